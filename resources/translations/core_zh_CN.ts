<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>core</name>
    <message>
        <source>The program&apos;s file %1 is missing. Install Worksheet Studio again.</source>
        <translation>缺少程序文件 %1。请重新安装本程序。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB.</source>
        <translation>%1 太大，上限是 %2 MB。</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的生成器。可选：%2。</translation>
    </message>
    <message>
        <source>Sam</source>
        <extracomment>Stands for a pupil&apos;s name until a class list is chosen.</extracomment>
        <translation>小明</translation>
    </message>
    <message>
        <source>%1 takes no input file, so %2 cannot be used.</source>
        <translation>%1不需要导入文件，无法使用 %2。</translation>
    </message>
    <message>
        <source>No pupil is ticked. Tick at least one in the class list.</source>
        <translation>没有勾选任何学生。请在班级名单中至少勾选一人。</translation>
    </message>
    <message>
        <source>The workbook is empty. Add a sheet to it from any tab.</source>
        <translation>练习册还是空的。请在任一标签页点击“加入练习册”。</translation>
    </message>
    <message>
        <source>The margins and header leave no room on this paper. Choose a larger paper or a smaller margin.</source>
        <translation>去掉页边距和页眉后，这张纸已没有空间。请换大一些的纸，或减小页边距。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Some sheets are alike, because these settings allow no more.</source>
        <translation>按现在的设置出不了更多不同的题，有些练习纸是一样的。</translation>
    </message>
    <message>
        <source>Sheet %1 (%2): %3</source>
        <translation>第 %1 项（%2）：%3</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>班级：</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>Time:</source>
        <translation>用时：</translation>
    </message>
    <message>
        <source>Score:</source>
        <translation>得分：</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 卷</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date pattern, as in QDate::toString().</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>第 %1 天</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A date pattern, as in QDate::toString().</extracomment>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 · Answers</source>
        <translation>%1 · 答案</translation>
    </message>
    <message>
        <source>%1K</source>
        <translation>%1开</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>自定义尺寸</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>The pupil&apos;s name.</source>
        <translation>学生的姓名。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>The pupil&apos;s number, printed after the name.</source>
        <translation>学生的学号，印在姓名后面。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>The pupil&apos;s class.</source>
        <translation>学生所在的班级。</translation>
    </message>
    <message>
        <source>Gets a sheet</source>
        <translation>发给该生</translation>
    </message>
    <message>
        <source>Leaving a pupil out changes no one else&apos;s sheet.</source>
        <translation>去掉一名学生，不会改变其他人的题目。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The heading. Left empty, it names the exercise. {name} stands for the pupil&apos;s name.</source>
        <translation>留空时按练习内容自动命名。{name} 代表学生的姓名。</translation>
    </message>
    <message>
        <source>Print the title</source>
        <translation>打印标题</translation>
    </message>
    <message>
        <source>Without it the exercise has more room.</source>
        <translation>不印标题，题目的空间更大。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Blanks to fill in</source>
        <translation>填写栏</translation>
    </message>
    <message>
        <source>The lines under the title.</source>
        <translation>标题下方留给学生填写的横线。</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Whether the sheet stands upright or on its side.</source>
        <translation>练习纸竖放还是横放。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>页边距</translation>
    </message>
    <message>
        <source>The empty border. Some printers cut off what is nearer than 13 mm to the edge.</source>
        <translation>四周的空白。有些打印机印不到离纸边 13 mm 以内的地方。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The paper in the printer.</source>
        <translation>打印机里放的纸。</translation>
    </message>
    <message>
        <source>Paper width</source>
        <translation>纸宽</translation>
    </message>
    <message>
        <source>The short side of a custom paper.</source>
        <translation>自定义纸张的短边。</translation>
    </message>
    <message>
        <source>Paper height</source>
        <translation>纸高</translation>
    </message>
    <message>
        <source>The long side of a custom paper.</source>
        <translation>自定义纸张的长边。</translation>
    </message>
    <message>
        <source>Two sheets on one leaf</source>
        <translation>一张纸印两份（对裁）</translation>
    </message>
    <message>
        <source>Two half-size sheets with a line to cut along: A5 on A4, A4 on A3, 16K on 8K. Nothing is shrunk.</source>
        <translation>并排印两份，中间有裁切线：A4 印两份 A5，A3 印两份 A4，8开印两份 16开。尺寸不会缩小。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Duplicator (black only)</source>
        <translation>速印（纯黑）</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>For a duplicator, pale lines become dots and outlines.</source>
        <translation>速印时，浅色线条会改为点线和空心字。</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Printed where there is more than one page.</source>
        <translation>不止一页时才会印出。</translation>
    </message>
    <message>
        <source>Code for finding the key</source>
        <translation>页脚印编号，便于查答案</translation>
    </message>
    <message>
        <source>A short code at the foot of the page. Type it into History to get the key.</source>
        <translation>印在页脚的短编号。在“历史记录”中输入它，就能找到答案。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不印答案</translation>
    </message>
    <message>
        <source>After the sheets</source>
        <translation>附在题目后面</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>只印答案</translation>
    </message>
    <message>
        <source>In a file of their own</source>
        <translation>另存一个文件</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Whether answer keys are printed or exported.</source>
        <translation>打印或导出时是否带答案。</translation>
    </message>
    <message>
        <source>Keys on a page</source>
        <translation>每页答案份数</translation>
    </message>
    <message>
        <source>Smaller keys save paper.</source>
        <translation>把答案缩小，可以省纸。</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>全班同一份</translation>
    </message>
    <message>
        <source>A and B for neighbours</source>
        <translation>A、B 卷（同桌不同）</translation>
    </message>
    <message>
        <source>Several versions</source>
        <translation>多套轮换</translation>
    </message>
    <message>
        <source>A different one each</source>
        <translation>每人不同</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>出题方式</translation>
    </message>
    <message>
        <source>Who gets which exercise. All are equally difficult.</source>
        <translation>谁做哪一份。各份难度相同。</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>套数</translation>
    </message>
    <message>
        <source>How many different sheets are made.</source>
        <translation>一共出几套不同的题。</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Each pupil gets a sheet with their name on it.</source>
        <translation>每名学生的练习纸上都印好姓名。</translation>
    </message>
    <message>
        <source>Printed in the header, in place of the list&apos;s own.</source>
        <translation>印在页眉，代替名单里的班级。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many of each sheet. The key comes once.</source>
        <translation>每张练习纸印几份。答案只印一份。</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>双面打印</translation>
    </message>
    <message>
        <source>Each pupil starts on a new leaf, and no key lands on the back of a sheet.</source>
        <translation>每名学生从新的一张纸开始，答案不会印在题目背面。</translation>
    </message>
    <message>
        <source>That makes %1 pages, and the limit is %2. Ask for fewer sheets, days or copies.</source>
        <translation>这样一共有 %1 页，上限是 %2 页。请减少套数、天数或份数。</translation>
    </message>
    <message>
        <source>Printer test page</source>
        <translation>打印机测试页</translation>
    </message>
    <message>
        <source>Hold a ruler to this page. The top ruler should measure %1 mm, and the left one %2 mm.
If they are shorter, the printer is shrinking the page: turn off &quot;fit to page&quot;, and choose the paper that is really in the tray.
All the lines below should show.</source>
        <translation>请用直尺量一量：上方的标尺应为 %1 mm，左侧的应为 %2 mm。
如果偏短，说明打印机缩小了页面：请关闭“适合页面”，并选择纸盒里实际放的纸张。
下面的每一条线都应该看得见。</translation>
    </message>
    <message>
        <source>My workbook</source>
        <translation>我的练习册</translation>
    </message>
    <message>
        <source>The name on the cover.</source>
        <translation>印在封面上的名称。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Each day has all the sheets, with new exercises.</source>
        <translation>每天都包含全部练习，题目天天不同。</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>A date such as 2027-01-25 puts each day&apos;s date in its header.</source>
        <translation>设定日期（如 2027-01-25）后，每天的页眉都会印上日期。</translation>
    </message>
    <message>
        <source>Skip weekends</source>
        <translation>跳过周末</translation>
    </message>
    <message>
        <source>Dates pass over Saturday and Sunday.</source>
        <translation>排日期时跳过星期六和星期日。</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>A first page with the title and the pupil&apos;s name.</source>
        <translation>第一页印标题和学生姓名。</translation>
    </message>
    <message>
        <source>The first day (first_date) cannot be &quot;%1&quot;. Write it as year-month-day, such as 2027-01-25.</source>
        <translation>开始日期（first_date）不能是“%1”。请写成“年-月-日”，如 2027-01-25。</translation>
    </message>
    <message>
        <source>Its sheets or settings are missing.</source>
        <translation>文件中缺少练习或设置。</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 sheets.</source>
        <translation>一本练习册最多有 %1 项练习。</translation>
    </message>
    <message>
        <source>A sheet can repeat 1 to %1 times.</source>
        <translation>每项练习可以重复 1 到 %1 次。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The name %1 must end in .pdf, .svg, .png or .json.</source>
        <translation>文件名 %1 必须以 .pdf、.svg、.png 或 .json 结尾。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>a folder or device has that name.</source>
        <translation>已有同名的文件夹或设备。</translation>
    </message>
    <message>
        <source>the file is read-only.</source>
        <translation>文件是只读的。</translation>
    </message>
    <message>
        <source>This sheet has no answer key. Set Answers to None.</source>
        <translation>这份练习没有答案。请把“答案”设为“不印答案”。</translation>
    </message>
    <message>
        <source>The pages run from 1 to %1 only.</source>
        <translation>页码范围只有 1 到 %1。</translation>
    </message>
    <message>
        <source>the disk may be full.</source>
        <translation>磁盘可能已满。</translation>
    </message>
    <message>
        <source>There is no printer &quot;%1&quot;: none is set up.</source>
        <translation>找不到打印机“%1”：这台电脑还没有添加打印机。</translation>
    </message>
    <message>
        <source>There is no printer &quot;%1&quot;. The printers are: %2.</source>
        <translation>找不到打印机“%1”。现有的打印机：%2。</translation>
    </message>
    <message>
        <source>The printer %1 cannot print within %2 mm of the edge, so part of the sheet may be cut off. Set the margin to %3 mm or more.</source>
        <translation>打印机 %1 印不到离纸边 %2 mm 以内的地方，部分内容可能缺失。请把页边距设为 %3 mm 以上。</translation>
    </message>
    <message>
        <source>%1 does not take paper of %2 × %3 mm. Choose another paper.</source>
        <translation>%1 不支持 %2 × %3 mm 的纸。请换一种纸张。</translation>
    </message>
    <message>
        <source>Cannot print to %1.</source>
        <translation>无法打印到 %1。</translation>
    </message>
    <message>
        <source>Cannot prepare the PDF in %1: %2</source>
        <translation>无法在 %1 中生成 PDF：%2</translation>
    </message>
    <message>
        <source>No font has these characters, so they are left blank: %1</source>
        <translation>字体中没有这些字符，已留空：%1</translation>
    </message>
    <message>
        <source>%1… (%2 characters)</source>
        <translation>%1…（共 %2 个字符）</translation>
    </message>
    <message>
        <source>%1 (%2) cannot be &quot;%3&quot;. It takes: %4.</source>
        <translation>%1（%2）不能是“%3”。允许的范围：%4。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>没有“%1”这项设置。现有的设置：%2。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the number after &quot;%2&quot; must be from 0 to %3.</source>
        <translation>在“%1”中，“%2”后面的序号必须在 0 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>text of up to %1 characters</source>
        <translation>不超过 %1 个字符的文字</translation>
    </message>
    <message>
        <source>one or more of %1</source>
        <translation>%1 中的一个或多个</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>%1 中的任意几个</translation>
    </message>
    <message>
        <source>a list of %1 to %2 entries</source>
        <translation>有 %1 到 %2 项的列表</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>有 %1 项的列表</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a file of Worksheet Studio (%2).</source>
        <translation>%1 已损坏，或者不是本程序的文件（%2）。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Worksheet Studio (format %2). Update the program to open it.</source>
        <translation>%1 来自更新版本的程序（格式 %2）。请升级程序后再打开。</translation>
    </message>
    <message>
        <source>%1 is not a file of Worksheet Studio.</source>
        <translation>%1 不是本程序的文件。</translation>
    </message>
    <message>
        <source>%1 is a file of another kind (%2), and cannot be opened here.</source>
        <translation>%1 是另一类文件（%2），不能在这里打开。</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 无法使用。%2</translation>
    </message>
    <message>
        <source>Cannot delete the folder %1.</source>
        <translation>无法删除文件夹 %1。</translation>
    </message>
    <message>
        <source>The program&apos;s file %1 is damaged. Install Worksheet Studio again.</source>
        <translation>程序文件 %1 已损坏。请重新安装本程序。</translation>
    </message>
    <message>
        <source>It is a preset for %1.</source>
        <translation>它是%1的预设。</translation>
    </message>
    <message>
        <source>%1 has no preset &quot;%2&quot;. The command &quot;list&quot; shows them all.</source>
        <translation>%1 没有名为“%2”的预设。用 list 命令可以查看全部预设。</translation>
    </message>
    <message>
        <source>A name needs 1 to %1 characters.</source>
        <translation>名称需要 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>Nothing is saved under the name &quot;%1&quot;.</source>
        <translation>没有以“%1”为名保存的内容。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation>名称“%1”已被使用。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>%1 It is kept as %2.</source>
        <translation>%1原文件已另存为 %2。</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Answers to page %1</source>
        <translation>第 %1 页的答案</translation>
    </message>
    <message>
        <source>Answers to pages %1–%2</source>
        <translation>第 %1–%2 页的答案</translation>
    </message>
    <message>
        <source>Older files with a like name do not belong to these sheets: %1</source>
        <translation>这些名字相近的旧文件不属于本次导出，请勿混用：%1</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there and try again, or choose another name.</source>
        <translation>它正在另一个程序中打开。请先在那里关闭它再试，或者换一个文件名。</translation>
    </message>
    <message>
        <source>The font %1 is missing. Install Worksheet Studio again, or put the file in %2.</source>
        <translation>缺少字体 %1。请重新安装练习纸工坊，或把字体文件放到 %2。</translation>
    </message>
</context>
</TS>
