<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>copybook</name>
    <message>
        <source>Character practice</source>
        <translation>生字练习</translation>
    </message>
    <message>
        <source>Stroke order practice</source>
        <translation>笔顺练习</translation>
    </message>
    <message>
        <source>Word practice</source>
        <translation>词语练习</translation>
    </message>
    <message>
        <source>Copy the passage</source>
        <translation>短文抄写</translation>
    </message>
    <message>
        <source>Copy the poem</source>
        <translation>古诗抄写</translation>
    </message>
    <message>
        <source>Read pinyin, write words</source>
        <translation>看拼音写词语</translation>
    </message>
    <message>
        <source>Read words, write pinyin</source>
        <translation>看字写拼音</translation>
    </message>
    <message>
        <source>Listen and write</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>Pinyin practice</source>
        <translation>拼音练习</translation>
    </message>
    <message>
        <source>Handwriting practice</source>
        <translation>书写练习</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>作文</translation>
    </message>
    <message>
        <source>Writing paper</source>
        <translation>练字纸</translation>
    </message>
    <message>
        <source>Copybook</source>
        <translation>字帖</translation>
    </message>
    <message>
        <source>Check the pinyin of these characters in pupils&apos; names: %1</source>
        <translation>请核对学生姓名中这些多音字的拼音：%1</translation>
    </message>
    <message>
        <source>There is no stroke data for these characters, so they come from a font and have no stroke order. Check their shapes: %1</source>
        <translation>这些字没有笔画数据，改用字体显示，也没有笔顺。请核对字形：%1</translation>
    </message>
    <message>
        <source>No pinyin is known for: %1. Type it like 长(zhang3).</source>
        <translation>查不到这些字的拼音：%1。请照这样注音：长(zhang3)。</translation>
    </message>
    <message>
        <source>Only Chinese characters go in the cells. Left out: %1</source>
        <translation>方格里只写汉字。已略去：%1</translation>
    </message>
    <message>
        <source>Pupils cannot tell these apart by their pinyin: %1</source>
        <translation>这些词拼音相同，学生无法区分：%1</translation>
    </message>
    <message>
        <source>The text has no English letters or digits, so the alphabet is shown.</source>
        <translation>内容里没有英文字母或数字，因此显示字母表。</translation>
    </message>
    <message>
        <source>Chinese does not go on four lines. Left out: %1</source>
        <translation>四线格里不写汉字。已略去：%1</translation>
    </message>
    <message>
        <source>The text has no Chinese characters, so it is written on four lines.</source>
        <translation>内容里没有汉字，因此改用四线格。</translation>
    </message>
    <message>
        <source>Type or paste some characters or words in Text.</source>
        <translation>请在“内容”里输入或粘贴要练的字词。</translation>
    </message>
    <message>
        <source>The lines are too far apart for this paper. Choose a smaller line spacing.</source>
        <translation>线距太大，这种纸放不下。请把线距调小。</translation>
    </message>
    <message>
        <source>The cells are too large for this paper. Choose a smaller cell size.</source>
        <translation>格子太大，这种纸放不下。请把格子调小。</translation>
    </message>
    <message>
        <source>This would take %1 pages, and the limit is %2. Shorten the text, or choose fewer rows or smaller cells.</source>
        <translation>这样要排 %1 页，而上限是 %2 页。请缩短内容，或减少行数、调小格子。</translation>
    </message>
    <message>
        <source>Handwriting</source>
        <translation>练字</translation>
    </message>
    <message>
        <source>With an answer key</source>
        <translation>带答案的练习</translation>
    </message>
    <message>
        <source>Letters and paper</source>
        <translation>字母与空白纸</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>生字描红</translation>
    </message>
    <message>
        <source>Stroke order</source>
        <translation>笔顺</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>短文</translation>
    </message>
    <message>
        <source>Poem</source>
        <translation>古诗</translation>
    </message>
    <message>
        <source>Pinyin letters</source>
        <translation>拼音</translation>
    </message>
    <message>
        <source>English and digits</source>
        <translation>英文与数字</translation>
    </message>
    <message>
        <source>Blank paper</source>
        <translation>空白纸</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What the pupils do with the text.</source>
        <translation>学生用这些内容做什么练习。</translation>
    </message>
    <message>
        <source>Type or paste characters, words or a passage</source>
        <translation>输入或粘贴生字、词语或短文</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Put spaces between words. To set a reading, write it like 长(zhang3). {name} stands for each pupil&apos;s name.</source>
        <translation>词语之间用空格隔开。要指定读音，请写成 长(zhang3)。{name} 代表每个学生的姓名。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Cells with pinyin lines</source>
        <translation>拼音格加方格</translation>
    </message>
    <message>
        <source>Composition paper</source>
        <translation>作文纸</translation>
    </message>
    <message>
        <source>Four-line paper</source>
        <translation>四线三格</translation>
    </message>
    <message>
        <source>Lined paper</source>
        <translation>横线纸</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸样</translation>
    </message>
    <message>
        <source>The kind of blank paper.</source>
        <translation>空白纸的样式。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页数</translation>
    </message>
    <message>
        <source>How many pages of blank paper.</source>
        <translation>要几页空白纸。</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>The guide lines inside each cell.</source>
        <translation>每个格子里的辅助线。</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>15 mm is usual, 18 to 20 mm before school and 10 to 12 mm for older pupils.</source>
        <translation>常用 15 毫米；学前用 18 至 20 毫米，中高年级用 10 至 12 毫米。</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>线距</translation>
    </message>
    <message>
        <source>From one of the four lines to the next: the height of a small letter.</source>
        <translation>四线格中相邻两条线的距离，也就是小写字母的高度。</translation>
    </message>
    <message>
        <source>Pinyin</source>
        <translation>拼音</translation>
    </message>
    <message>
        <source>Four lines for pinyin above the cells.</source>
        <translation>在方格上方加拼音格。</translation>
    </message>
    <message>
        <source>Changed tones of 一 and 不</source>
        <translation>“一”“不”标变调</translation>
    </message>
    <message>
        <source>Print them as they are spoken (yí gè, bú yòng), as the first years&apos; books do.</source>
        <translation>像低年级课本那样，按实际读音标注（yí gè、bú yòng）。</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>格线颜色</translation>
    </message>
    <message>
        <source>The colour of the cells and lines.</source>
        <translation>格子和线条的颜色。</translation>
    </message>
    <message>
        <source>To trace</source>
        <translation>描红数</translation>
    </message>
    <message>
        <source>How many cells, or copies on four lines, follow the model to be traced. The rest of the row is empty.</source>
        <translation>范字后面描红几格（四线格上是几遍），这一行其余留空。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描红</translation>
    </message>
    <message>
        <source>Trace, then copy below</source>
        <translation>描一行，写一行</translation>
    </message>
    <message>
        <source>Copy below a model</source>
        <translation>看一行，写一行</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练法</translation>
    </message>
    <message>
        <source>Whether each row is traced, or copied into an empty row.</source>
        <translation>每行是描红，还是在下面的空行里临写。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Rows for each</source>
        <translation>每个写几行</translation>
    </message>
    <message>
        <source>Rows for each character or word. Automatic gives a short text as many as fit on one page.</source>
        <translation>每个字或词写几行。选“自动”时，内容不多就尽量排满一页。</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>空心</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Tracing style</source>
        <translation>描红样式</translation>
    </message>
    <message>
        <source>A pale character, its outline, or dots along the middle of each stroke with a dot to start from.</source>
        <translation>浅色字、空心字，或带起笔点的笔画点线。</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>The line of the letters to be traced.</source>
        <translation>供描写的字母用什么线。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Start dots</source>
        <translation>起笔点</translation>
    </message>
    <message>
        <source>Dots and arrows</source>
        <translation>起笔点和箭头</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>运笔提示</translation>
    </message>
    <message>
        <source>Show where each stroke begins and which way it goes.</source>
        <translation>标出每一笔从哪里起笔、往哪个方向写。</translation>
    </message>
    <message>
        <source>Tracing depth</source>
        <translation>描红深浅</translation>
    </message>
    <message>
        <source>How dark the strokes to be traced are, in percent. Raise it if your printer loses them.</source>
        <translation>描红笔画的深浅（百分比）。打印出来太淡就调高一些。</translation>
    </message>
    <message>
        <source>Above the row</source>
        <translation>在格子上方</translation>
    </message>
    <message>
        <source>One in each cell</source>
        <translation>每格加一笔</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>笔顺位置</translation>
    </message>
    <message>
        <source>Where the character is built up stroke by stroke.</source>
        <translation>一笔一笔的书写过程显示在哪里。</translation>
    </message>
    <message>
        <source>Number of strokes</source>
        <translation>笔画数</translation>
    </message>
    <message>
        <source>Say how many strokes each character has.</source>
        <translation>注明每个字共有几画。</translation>
    </message>
    <message>
        <source>Blanks for words</source>
        <translation>组词</translation>
    </message>
    <message>
        <source>Room to write two words with the character.</source>
        <translation>留出空位，用这个字组两个词。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Each new sheet has the words in another order.</source>
        <translation>每换一份，词语的顺序都不同。</translation>
    </message>
    <message>
        <source>Skip repeats</source>
        <translation>去掉重复</translation>
    </message>
    <message>
        <source>Take each character or word only once.</source>
        <translation>相同的字或词只练一次。</translation>
    </message>
    <message>
        <source>Fill the last page</source>
        <translation>排满最后一页</translation>
    </message>
    <message>
        <source>Add empty rows down to the foot of the page.</source>
        <translation>用空行补到页底。</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 Chinese characters, and %2 characters of any kind. Split it into parts.</source>
        <translation>内容太长：最多 %1 个汉字，连同其他字符最多 %2 个。请分成几份。</translation>
    </message>
    <message>
        <source>1 stroke</source>
        <translation>共 1 画</translation>
    </message>
    <message>
        <source>%1 strokes</source>
        <translation>共 %1 画</translation>
    </message>
    <message>
        <source>Words:</source>
        <translation>组词：</translation>
    </message>
    <message>
        <source>Basic stroke practice</source>
        <translation>基本笔画练习</translation>
    </message>
</context>
</TS>
