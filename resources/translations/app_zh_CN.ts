<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>app</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Range: %1. Default: %2</source>
        <translation>范围：%1。默认值：%2</translation>
    </message>
    <message>
        <source>| Key | Range | Default | Meaning |</source>
        <translation>| 键 | 范围 | 默认值 | 含义 |</translation>
    </message>
    <message>
        <source>See worksheet-studio --help.</source>
        <translation>请参阅 worksheet-studio --help。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Name a generator.</source>
        <translation>请指定一个生成器。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>--lang takes en or zh_CN, not &quot;%1&quot;.</source>
        <translation>--lang 只能是 en 或 zh_CN，不能是“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See worksheet-studio --help.</source>
        <translation>“%1”既不是命令，也不是文件。请参阅 worksheet-studio --help。</translation>
    </message>
    <message>
        <source>There is no display for the window. See worksheet-studio --help.</source>
        <translation>没有可用于显示窗口的图形环境。请参阅 worksheet-studio --help。</translation>
    </message>
    <message>
        <source>--preset goes with a generator, not with a file.</source>
        <translation>--preset 只能与生成器一起使用，不能与文件一起使用。</translation>
    </message>
    <message>
        <source>A workbook holds its own lists, and takes no --input.</source>
        <translation>练习册自带词表和文字，不能使用 --input。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not &quot;%1&quot;.</source>
        <translation>--set 的写法是“键=值”，不能是“%1”。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--seed 必须是 0 到 %1 的整数，不能是“%2”。</translation>
    </message>
    <message>
        <source>Give only one of -o, --printer and --each-pupil.</source>
        <translation>-o、--printer 和 --each-pupil 只能选用一个。</translation>
    </message>
    <message>
        <source>Say where the sheets go: -o FILE or --printer NAME.</source>
        <translation>请指定输出位置：-o 文件，或 --printer 名称。</translation>
    </message>
    <message>
        <source>--printer needs a printer&apos;s name.</source>
        <translation>--printer 后面需要打印机的名称。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Lines that hold no puzzle: %1.</source>
        <translation>有 %1 行不是数独。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>%1 has no effect with the other settings as they are.</source>
        <translation>在其余设置不变的情况下，%1 不起作用。</translation>
    </message>
    <message>
        <source>These settings need other questions than the saved ones.</source>
        <translation>这些设置需要重新出题，题目已与保存的不同。</translation>
    </message>
    <message>
        <source>%1 takes the numbers of questions, such as 3,7, and not &quot;%2&quot;.</source>
        <translation>%1 后面应是题目的序号，如 3,7，而不是“%2”。</translation>
    </message>
    <message>
        <source>That would overwrite %1, which holds your own settings or list. Give the output another name.</source>
        <translation>这会覆盖 %1，里面是您自己的设置或名单。请给输出文件另起一个名字。</translation>
    </message>
    <message>
        <source>The edges of the puzzle are not clear. It is read as %1.</source>
        <translation>这道数独的边界不明确，已按 %1 处理。</translation>
    </message>
    <message>
        <source>The line is far too long for a puzzle.</source>
        <translation>这一行太长，不可能是数独。</translation>
    </message>
    <message>
        <source>%1 is too large. Save it as plain text in UTF-8.</source>
        <translation>%1 太大。请另存为 UTF-8 纯文本。</translation>
    </message>
    <message>
        <source>Usage:
  worksheet-studio [FILE]              open the window, on a saved file if given
  worksheet-studio list [--json]       generators and their built-in presets
  worksheet-studio describe GENERATOR  its settings: key, range, default, help
  worksheet-studio make GENERATOR|FILE [options] (-o OUT | --printer NAME | --each-pupil FOLDER)
  worksheet-studio mark FILE.wssheet (--pupil NAME | --whole-class) --wrong N,N|none
  worksheet-studio review [--pupil NAME | --each] [--similar N] [--most N] -o OUT
  worksheet-studio mistakes [--pupil NAME] [-o FILE.csv]
  worksheet-studio solve [FILE]        solve and grade one sudoku a line
  worksheet-studio --help | --version

Options of make:
  --preset ID          start from a built-in or saved preset
  --set KEY=VALUE      one setting; may be repeated
  --input FILE         a text, a word list, sums or sudoku puzzles
  --seed N             repeatable output
  --versions N         N different sheets
  --roster FILE        a sheet for each pupil in the file
  --encoding NAME      of --input and --roster, such as gbk, if the guess is wrong
  --answers WHERE      none, after, only or separate
  --replace N,N        other questions in these places of a saved sheet
  --remove N,N         no questions in these places
  --save-preset FILE   write the settings in use
  --lang en|zh_CN      language of the sheet and messages
  -o OUT               .pdf, .docx, .svg, .png or .json; - is JSON on standard output;
                       .wssheet saves the exact questions, for make FILE
  --printer NAME       send the sheets to a printer
  --each-pupil FOLDER  one PDF for each pupil

Options of mark, review and mistakes:
  --class NAME         which class, if the records hold several
  --sheet N            mark: which sheet of a pupil&apos;s workbook
  --paper N            mark: which version, where no class list tells

Exit status: 0 done, 2 bad usage or a setting out of range, 1 anything else.
</source>
        <translation>用法：
  worksheet-studio [文件]              打开窗口，可同时打开已保存的文件
  worksheet-studio list [--json]       列出生成器及其内置预设
  worksheet-studio describe 生成器     列出设置：键、范围、默认值、说明
  worksheet-studio make 生成器|文件 [选项] (-o 输出 | --printer 名称 | --each-pupil 文件夹)
  worksheet-studio mark 文件.wssheet (--pupil 姓名 | --whole-class) --wrong N,N|none
  worksheet-studio review [--pupil 姓名 | --each] [--similar N] [--most N] -o 输出
  worksheet-studio mistakes [--pupil 姓名] [-o 文件.csv]
  worksheet-studio solve [文件]        求解并评级数独，每行一题
  worksheet-studio --help | --version

make 的选项：
  --preset ID          从内置或已保存的预设开始
  --set 键=值          一项设置，可重复使用
  --input 文件         课文、单词表、算式或数独题
  --seed N             使输出可重现
  --versions N         N 套不同的题
  --roster 文件        名单中每名学生一份
  --encoding 编码      --input 和 --roster 文件的编码，如 gbk；自动识别有误时使用
  --answers 位置       none、after、only 或 separate
  --replace N,N        把已保存练习里的这几题换成别的题
  --remove N,N         删去这几题
  --save-preset 文件   保存所用的设置
  --lang en|zh_CN      练习纸和提示信息的语言
  -o 输出              .pdf、.docx、.svg、.png 或 .json；- 表示把 JSON 写到标准输出；
                       .wssheet 保存原题，可再用 make 文件 输出
  --printer 名称       发送到打印机
  --each-pupil 文件夹  每名学生一个 PDF

mark、review 和 mistakes 的选项：
  --class 名称         记录里有多个班时，指定哪个班
  --sheet N            mark：学生练习册里的第几份
  --paper N            mark：没有名单可查时，指定第几套题

退出状态：0 完成，2 用法错误或设置超出范围，1 其他错误。
</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 应是 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 holds settings and no questions. Mark the .wssheet file that was printed.</source>
        <translation>%1 里只有设置，没有题目。请批改打印时保存的 .wssheet 文件。</translation>
    </message>
    <message>
        <source>No pupil called %1 got this sheet.</source>
        <translation>拿到这份练习的学生里没有叫%1的。</translation>
    </message>
    <message>
        <source>Several pupils are called %1. Give the name as it is printed, such as &quot;%2&quot;.</source>
        <translation>有多名学生叫%1。请按练习纸上印的写法给出姓名，如“%2”。</translation>
    </message>
    <message>
        <source>There are %1 different papers. Say which with --paper N.</source>
        <translation>共有 %1 套不同的题。请用 --paper N 指明是哪一套。</translation>
    </message>
    <message>
        <source>No pupil got paper %1.</source>
        <translation>没有学生拿到第 %1 套题。</translation>
    </message>
    <message>
        <source>No sheet has been marked yet.</source>
        <translation>还没有批改过任何练习。</translation>
    </message>
    <message>
        <source>There are no records of the class %1. The classes are: %2</source>
        <translation>没有%1的记录。已有的班级：%2</translation>
    </message>
    <message>
        <source>This is for %1, which was marked last. --class chooses another.</source>
        <translation>这是最近批改过的%1。要换一个班，请用 --class。</translation>
    </message>
    <message>
        <source>Give --pupil NAME or --whole-class, and --wrong N,N or --wrong none.</source>
        <translation>请给出 --pupil 姓名 或 --whole-class，以及 --wrong N,N 或 --wrong none。</translation>
    </message>
    <message>
        <source>%1 has no mistakes to review, and gets fresh practice.</source>
        <translation>%1没有需要复习的错题，改为出新题练习。</translation>
    </message>
    <message>
        <source>The name %1 must end in .csv.</source>
        <translation>文件名 %1 必须以 .csv 结尾。</translation>
    </message>
</context>
</TS>
