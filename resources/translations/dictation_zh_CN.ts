<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>dictation</name>
    <message>
        <source>&quot;%1&quot; does not fit on a page. Shorten it or its meaning, or choose a smaller letter size or larger paper.</source>
        <translation>“%1”在一页上排不下。请缩短它或它的释义，或者调小字母、换用更大的纸。</translation>
    </message>
    <message>
        <source>(listen)</source>
        <translation>（听写）</translation>
    </message>
    <message>
        <source>More than one word fits a meaning: %1. Choose the task &quot;First letter given&quot;, or make the meanings differ.</source>
        <translation>同一个释义对应不止一个单词：%1。请改用“首字母提示”题型，或把释义区分开。</translation>
    </message>
    <message>
        <source>More than one word fits a meaning: %1. Make the meanings differ.</source>
        <translation>同一个释义对应不止一个单词：%1。请把释义区分开。</translation>
    </message>
    <message>
        <source>These words are in the list with more than one meaning, and either is right: %1</source>
        <translation>这些单词在词表里有不止一个释义，答哪个都对：%1</translation>
    </message>
    <message>
        <source>The list has no phonetics to show.</source>
        <translation>词表里没有音标可以显示。</translation>
    </message>
    <message>
        <source>Chinese characters are shown here as they are printed. For handwriting models in cells, use the Copybook.</source>
        <translation>这里的汉字是印刷字形。要在田字格里描规范的范字，请用“字帖”。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>Write the meanings</source>
        <translation>写出释义</translation>
    </message>
    <message>
        <source>Write the word or its meaning</source>
        <translation>单词互译</translation>
    </message>
    <message>
        <source>Listen and write the words</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>Finish the words</source>
        <translation>根据首字母写单词</translation>
    </message>
    <message>
        <source>Fill in the gaps</source>
        <translation>填一填，补完整</translation>
    </message>
    <message>
        <source>Put in order and write</source>
        <translation>排一排，写一写</translation>
    </message>
    <message>
        <source>Read and match</source>
        <translation>读一读，连一连</translation>
    </message>
    <message>
        <source>Trace and copy the words</source>
        <translation>描一描，写一写</translation>
    </message>
    <message>
        <source>Write the words</source>
        <translation>单词默写</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>单词默写</translation>
    </message>
    <message>
        <source>The blanks would be too short to write in. Choose fewer columns, a smaller letter size or larger paper.</source>
        <translation>留给书写的地方太短了。请减少栏数、调小字母，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>订正</translation>
    </message>
    <message>
        <source>These words have no meaning to match, and are left out: %1</source>
        <translation>这些单词没有释义，无法连线，已略去：%1</translation>
    </message>
    <message>
        <source>This task needs meanings, which the list lacks, so the sheet is for listening. Add meanings, or choose another task.</source>
        <translation>这种题型需要释义，而词表里没有，所以改成了听写。请补上释义，或换一种题型。</translation>
    </message>
    <message>
        <source>These words have no meaning, so their phonetics are given instead: %1</source>
        <translation>这些词没有释义，改用音标或拼音作提示：%1</translation>
    </message>
    <message>
        <source>These words have no meaning, so please read them out: %1</source>
        <translation>这些单词没有释义，请读给学生听：%1</translation>
    </message>
    <message>
        <source>These words cannot be scrambled, so their letters are not shown: %1</source>
        <translation>这些单词无法打乱，所以没有给出字母：%1</translation>
    </message>
    <message>
        <source>Matching needs at least two words.</source>
        <translation>连线至少需要两个单词。</translation>
    </message>
    <message>
        <source>You asked for %1 words, but the list has only %2.</source>
        <translation>要抽 %1 个单词，但词表里只有 %2 个。</translation>
    </message>
    <message>
        <source>Write the word</source>
        <translation>看释义写单词</translation>
    </message>
    <message>
        <source>Write the meaning</source>
        <translation>看单词写释义</translation>
    </message>
    <message>
        <source>Words and meanings</source>
        <translation>互译</translation>
    </message>
    <message>
        <source>Listen and write</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>First letter given</source>
        <translation>首字母提示</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>补全单词</translation>
    </message>
    <message>
        <source>Unscramble</source>
        <translation>字母排序、连词成句</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Trace and copy</source>
        <translation>描红抄写</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>What pupils do with each word. For listening, the key is your script.</source>
        <translation>每个单词怎么考。听写的答案页就是报词稿。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Ask every word, or this many picked at random.</source>
        <translation>考全部单词，或随机抽取这么多个。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Mix the order, so that each new sheet differs.</source>
        <translation>打乱单词的顺序，每换一份都不一样。</translation>
    </message>
    <message>
        <source>Four lines</source>
        <translation>四线三格</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>No lines</source>
        <translation>不画线</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>书写线</translation>
    </message>
    <message>
        <source>What words are written on. Meanings and Chinese never get four lines.</source>
        <translation>单词写在什么线上。释义和汉字不用四线三格。</translation>
    </message>
    <message>
        <source>Correction column</source>
        <translation>订正栏</translation>
    </message>
    <message>
        <source>Keeps room on the right for writing wrong words again.</source>
        <translation>在右侧留出一栏，用来订正写错的单词。</translation>
    </message>
    <message>
        <source>Show phonetics</source>
        <translation>显示音标</translation>
    </message>
    <message>
        <source>Prints the list&apos;s phonetics or pinyin as well.</source>
        <translation>同时印出词表里的音标或拼音。</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Letter size</source>
        <translation>字母大小</translation>
    </message>
    <message>
        <source>The height of a small letter: a third of the four lines. Print grows with it.</source>
        <translation>小写字母的高度，即四线三格中一格的高度。题目的字号随之变化。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>栏数</translation>
    </message>
    <message>
        <source>Words to a row. A long answer takes several columns.</source>
        <translation>每行排几个单词。较长的答案会占几栏。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the lines.</source>
        <translation>书写线的颜色。</translation>
    </message>
    <message>
        <source>Write the Chinese words</source>
        <translation>词语默写</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Letters to trace</source>
        <translation>描写样式</translation>
    </message>
    <message>
        <source>Dashes and dots photocopy better than pale grey.</source>
        <translation>虚线和点线比浅灰色更适合复印。</translation>
    </message>
</context>
</TS>
