<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>wordsearch</name>
    <message>
        <source>These have no meaning in the list, so the word itself is the clue: %1</source>
        <translation>这些词没有释义，所以直接用词本身作提示：%1</translation>
    </message>
    <message>
        <source>Whatever fills the grid spells one of the words a second time. Take out some of the shortest words.</source>
        <translation>空格里无论填什么，都会让某个词再出现一次。请去掉几个最短的词。</translation>
    </message>
    <message>
        <source>Size %1 would hold them all.</source>
        <translation>把大小改为 %1 就能全部放下。</translation>
    </message>
    <message>
        <source>Use fewer or shorter words, smaller print or larger paper.</source>
        <translation>请减少词数、换用短一些的词、不用大字，或换更大的纸。</translation>
    </message>
    <message>
        <source>No size holds them all, so use fewer words.</source>
        <translation>再大的方格也放不下，请减少词数。</translation>
    </message>
    <message>
        <source>None of the words can be hidden. %1</source>
        <translation>没有可以藏进方格的词。%1</translation>
    </message>
    <message>
        <source>The list has %1 words, and a grid holds at most %2. Tick fewer units, or set how many words to hide.</source>
        <translation>词表有 %1 个词，一张方格最多藏 %2 个。请少选几个单元，或设置“藏几个词”。</translation>
    </message>
    <message>
        <source>These words do not fit in %1 × %1: %2. %3</source>
        <translation>这些词在 %1 × %1 的方格里放不下：%2。%3</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>藏几个词</translation>
    </message>
    <message>
        <source>All of the list, or this many taken at random.</source>
        <translation>用词表里全部的词，或随机抽取这么多个。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>方格大小</translation>
    </message>
    <message>
        <source>The number of letters across and down.</source>
        <translation>每行、每列的格数。</translation>
    </message>
    <message>
        <source>Across, down</source>
        <translation>横、竖</translation>
    </message>
    <message>
        <source>Diagonals too</source>
        <translation>加斜向</translation>
    </message>
    <message>
        <source>Backwards too</source>
        <translation>加倒序</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The ways in which words run. More ways are harder.</source>
        <translation>词可以朝哪些方向排列。方向越多越难。</translation>
    </message>
    <message>
        <source>The words</source>
        <translation>给出词语</translation>
    </message>
    <message>
        <source>Words and meanings</source>
        <translation>词语和释义</translation>
    </message>
    <message>
        <source>Meanings only</source>
        <translation>只给释义</translation>
    </message>
    <message>
        <source>First letters</source>
        <translation>只给首字母（首字）</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>What the pupil is told about the hidden words.</source>
        <translation>告诉学生关于这些词的哪些信息。</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>大写</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>小写</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Beginners find small letters easier to match.</source>
        <translation>初学者更容易认出小写字母。</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大字</translation>
    </message>
    <message>
        <source>Bold letters of at least 18 points, and larger clues.</source>
        <translation>字母加粗且不小于 18 磅，提示也更大。</translation>
    </message>
    <message>
        <source>Lines between letters</source>
        <translation>显示格线</translation>
    </message>
    <message>
        <source>Puts each letter in a square of its own.</source>
        <translation>每个字母或汉字占一个小方格。</translation>
    </message>
    <message>
        <source>All letters on the key</source>
        <translation>答案显示全部字母</translation>
    </message>
    <message>
        <source>Without this, the key shows only the letters of the hidden words.</source>
        <translation>关闭后，答案页只显示要找的词。</translation>
    </message>
    <message>
        <source>Write the word for each clue, then find it and ring it.</source>
        <translation>根据提示写出词语，再在方格中找到并圈出来。</translation>
    </message>
    <message>
        <source>Find the words that start like this, and ring them.</source>
        <translation>根据开头的提示，在方格中找到词语并圈出来。</translation>
    </message>
    <message>
        <source>Find these words in the grid and ring them.</source>
        <translation>在方格中找到下列词语，并圈出来。</translation>
    </message>
    <message>
        <source>A clue is too long for this paper. Shorten it, or use larger paper.</source>
        <translation>有一条提示太长，这张纸放不下。请缩短它，或换更大的纸。</translation>
    </message>
    <message>
        <source>Left out, since a word needs at least two letters or characters: %1</source>
        <translation>以下各项不足两个字母或汉字，未放入：%1</translation>
    </message>
    <message>
        <source>Left out, since they are longer than the largest grid: %1</source>
        <translation>以下各项比最大的方格还长，未放入：%1</translation>
    </message>
    <message>
        <source>Left out, since the fonts lack their letters: %1</source>
        <translation>字体缺少以下各项的字母，未放入：%1</translation>
    </message>
    <message>
        <source>Hidden only once, since their letters are the same: %1</source>
        <translation>以下各项字母相同，只藏了一次：%1</translation>
    </message>
    <message>
        <source>Hidden without the part in brackets: %1</source>
        <translation>以下各项括号里的部分没有放入：%1</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the words of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>找词游戏</translation>
    </message>
    <message>
        <source>Word search: %1</source>
        <translation>找词游戏：%1</translation>
    </message>
    <message>
        <source>In large print, this paper has room for a grid size of at most %1. Choose a smaller size, larger paper or ordinary print.</source>
        <translation>用大字时，这张纸上的方格大小最多为 %1。请把方格改小、换更大的纸，或不用大字。</translation>
    </message>
    <message>
        <source>This paper has room for a grid size of at most %1. Choose a smaller size or larger paper.</source>
        <translation>这张纸上的方格大小最多为 %1。请把方格改小，或换更大的纸。</translation>
    </message>
</context>
</TS>
