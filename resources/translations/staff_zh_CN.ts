<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>staff</name>
    <message>
        <source>Words</source>
        <translation>作词</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>作曲</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Single staff</source>
        <translation>单行谱表</translation>
    </message>
    <message>
        <source>Grand staff (piano)</source>
        <translation>大谱表（钢琴）</translation>
    </message>
    <message>
        <source>Voice and piano</source>
        <translation>声乐与钢琴</translation>
    </message>
    <message>
        <source>Four-part choir</source>
        <translation>四部合唱</translation>
    </message>
    <message>
        <source>Guitar tablature</source>
        <translation>吉他六线谱</translation>
    </message>
    <message>
        <source>Ukulele tablature</source>
        <translation>尤克里里四线谱</translation>
    </message>
    <message>
        <source>Staff and guitar tab</source>
        <translation>五线谱加吉他六线谱</translation>
    </message>
    <message>
        <source>Staff and ukulele tab</source>
        <translation>五线谱加四线谱</translation>
    </message>
    <message>
        <source>One-line rhythm</source>
        <translation>单线节奏谱</translation>
    </message>
    <message>
        <source>Numbered notation</source>
        <translation>简谱</translation>
    </message>
    <message>
        <source>Treble</source>
        <translation>高音谱号</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>低音谱号</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>中音谱号</translation>
    </message>
    <message>
        <source>Tenor</source>
        <translation>次中音谱号</translation>
    </message>
    <message>
        <source>Percussion</source>
        <translation>打击乐谱号</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>C major, A minor</source>
        <translation>C 大调 / a 小调</translation>
    </message>
    <message>
        <source>G major, E minor (1♯)</source>
        <translation>G 大调 / e 小调（1♯）</translation>
    </message>
    <message>
        <source>D major, B minor (2♯)</source>
        <translation>D 大调 / b 小调（2♯）</translation>
    </message>
    <message>
        <source>A major, F♯ minor (3♯)</source>
        <translation>A 大调 / 升 f 小调（3♯）</translation>
    </message>
    <message>
        <source>E major, C♯ minor (4♯)</source>
        <translation>E 大调 / 升 c 小调（4♯）</translation>
    </message>
    <message>
        <source>B major, G♯ minor (5♯)</source>
        <translation>B 大调 / 升 g 小调（5♯）</translation>
    </message>
    <message>
        <source>F♯ major, D♯ minor (6♯)</source>
        <translation>升 F 大调 / 升 d 小调（6♯）</translation>
    </message>
    <message>
        <source>C♯ major, A♯ minor (7♯)</source>
        <translation>升 C 大调 / 升 a 小调（7♯）</translation>
    </message>
    <message>
        <source>F major, D minor (1♭)</source>
        <translation>F 大调 / d 小调（1♭）</translation>
    </message>
    <message>
        <source>B♭ major, G minor (2♭)</source>
        <translation>降 B 大调 / g 小调（2♭）</translation>
    </message>
    <message>
        <source>E♭ major, C minor (3♭)</source>
        <translation>降 E 大调 / c 小调（3♭）</translation>
    </message>
    <message>
        <source>A♭ major, F minor (4♭)</source>
        <translation>降 A 大调 / f 小调（4♭）</translation>
    </message>
    <message>
        <source>D♭ major, B♭ minor (5♭)</source>
        <translation>降 D 大调 / 降 b 小调（5♭）</translation>
    </message>
    <message>
        <source>G♭ major, E♭ minor (6♭)</source>
        <translation>降 G 大调 / 降 e 小调（6♭）</translation>
    </message>
    <message>
        <source>C♭ major, A♭ minor (7♭)</source>
        <translation>降 C 大调 / 降 a 小调（7♭）</translation>
    </message>
    <message>
        <source>Common time (C)</source>
        <translation>四四拍（记作 C）</translation>
    </message>
    <message>
        <source>Cut time</source>
        <translation>二二拍（C 加竖线）</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>谱表</translation>
    </message>
    <message>
        <source>The staves that make up one system, or line of music.</source>
        <translation>每一行乐谱由哪些谱表组成。</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Staff height</source>
        <translation>谱表高度</translation>
    </message>
    <message>
        <source>From the top line of a five-line staff to its bottom line: 7 mm is ordinary, and small children need 12 to 20. Tablature is spaced half as wide again.</source>
        <translation>五线谱第一线到第五线的距离：常规为 7 毫米，幼儿宜用 12 至 20 毫米。六线谱、四线谱的线距是五线谱的 1.5 倍。</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>排满一页</translation>
    </message>
    <message>
        <source>Systems a page</source>
        <translation>每页行数</translation>
    </message>
    <message>
        <source>Lines of music on each page. If they do not fit, the staves shrink.</source>
        <translation>每页排几行乐谱。排不下时，谱表会自动缩小。</translation>
    </message>
    <message>
        <source>No bar lines</source>
        <translation>不画小节线</translation>
    </message>
    <message>
        <source>Bars a system</source>
        <translation>每行小节数</translation>
    </message>
    <message>
        <source>How many equal bars each line of music has.</source>
        <translation>每行乐谱平均分成几个小节。</translation>
    </message>
    <message>
        <source>Clef</source>
        <translation>谱号</translation>
    </message>
    <message>
        <source>The clef at the start of each staff.</source>
        <translation>印在每行开头的谱号。</translation>
    </message>
    <message>
        <source>Print clefs</source>
        <translation>印出谱号</translation>
    </message>
    <message>
        <source>Turn this off for pupils to draw the clefs.</source>
        <translation>关闭后可让学生自己画谱号。</translation>
    </message>
    <message>
        <source>Key signature</source>
        <translation>调号</translation>
    </message>
    <message>
        <source>Printed after each clef, or at the head of numbered notation.</source>
        <translation>印在每个谱号之后；简谱则印在曲首。</translation>
    </message>
    <message>
        <source>Time signature</source>
        <translation>拍号</translation>
    </message>
    <message>
        <source>Printed at the start, and again after each final bar line.</source>
        <translation>印在曲首，每条终止线之后再印一次。</translation>
    </message>
    <message>
        <source>On the last system</source>
        <translation>仅最后一行</translation>
    </message>
    <message>
        <source>On each system</source>
        <translation>每行都有</translation>
    </message>
    <message>
        <source>Final bar line</source>
        <translation>终止线</translation>
    </message>
    <message>
        <source>The thin and thick lines that end a piece.</source>
        <translation>表示乐曲结束的一细一粗两条竖线。</translation>
    </message>
    <message>
        <source>On each bar</source>
        <translation>每小节都有</translation>
    </message>
    <message>
        <source>Bar numbers</source>
        <translation>小节号</translation>
    </message>
    <message>
        <source>Small numbers that run on from page to page.</source>
        <translation>用小号数字标出小节序号，跨页连续编号。</translation>
    </message>
    <message>
        <source>Lines for lyrics</source>
        <translation>歌词行数</translation>
    </message>
    <message>
        <source>Lines to write words on, under each voice.</source>
        <translation>在每个声部下方留出写歌词的横线。</translation>
    </message>
    <message>
        <source>Title block</source>
        <translation>曲名栏</translation>
    </message>
    <message>
        <source>Blanks on the first page for the piece&apos;s title, tempo and authors.</source>
        <translation>在第一页留出填写曲名、速度和词曲作者的位置。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页数</translation>
    </message>
    <message>
        <source>How many pages the piece runs over.</source>
        <translation>这首乐曲一共用几页。</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>节奏练习</translation>
    </message>
    <message>
        <source>Staff paper</source>
        <translation>五线谱</translation>
    </message>
    <message>
        <source>The staves shrank from %1 mm to %2 mm to fit the page. For the full size, choose fewer systems or bars, or larger paper.</source>
        <translation>为了排进一页，谱表高度已从 %1 毫米缩小到 %2 毫米。如需原大小，请减少行数或小节数，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>曲名</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>稍大</translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>Small child</source>
        <translation>幼儿</translation>
    </message>
    <message>
        <source>Giant</source>
        <translation>特大</translation>
    </message>
</context>
</TS>
