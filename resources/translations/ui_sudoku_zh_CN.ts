<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ui_sudoku</name>
    <message>
        <source>Sudoku board</source>
        <translation>数独盘面</translation>
    </message>
    <message>
        <source>Choose a cell with the arrow keys.</source>
        <translation>用方向键选择格子。</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1：空格</translation>
    </message>
    <message>
        <source>%1: clue %2</source>
        <translation>%1：已知 %2</translation>
    </message>
    <message>
        <source>%1: %2, wrong</source>
        <translation>%1：%2，填错了</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>There is no puzzle to play yet. Go back to the sheet and check its settings.</source>
        <translation>还没有可以玩的题目。请回到练习纸，检查一下设置。</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>还没做完</translation>
    </message>
    <message>
        <source>No mistakes so far. Cells left to fill: %1.</source>
        <translation>到现在都没有错，还剩 %1 格。</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>有填错的</translation>
    </message>
    <message>
        <source>Wrong cells: %1. They are marked in red. Try them again.</source>
        <translation>有 %1 格填错了，已经用红色标出。再想一想吧。</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>擦掉它</translation>
    </message>
    <message>
        <source>Cross them out</source>
        <translation>帮我划掉</translation>
    </message>
    <message>
        <source>Fill it in</source>
        <translation>帮我填上</translation>
    </message>
    <message>
        <source>Your time: %1.</source>
        <translation>用时 %1。</translation>
    </message>
    <message>
        <source>Solved. Well done!</source>
        <translation>全对了，真棒！</translation>
    </message>
    <message>
        <source>Every cell is filled, but not all are right. Look again, or press Check.</source>
        <translation>格子都填满了，但还有不对的。再看一看，或者点“检查”。</translation>
    </message>
    <message>
        <source>Tap an empty cell and choose what goes in it. Nothing may come twice in a row, a column or a box.</source>
        <translation>点一个空格，再选要填的内容。每行、每列、每宫里都不能重复。</translation>
    </message>
    <message>
        <source>The game is not saved. %1</source>
        <translation>这一局没能保存。%1</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>数字键盘</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>换题</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>The puzzles of the sheet</source>
        <translation>这份练习里的题目</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>快捷键：%1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩一玩</translation>
    </message>
    <message>
        <source>The sheet has only this puzzle. For new ones, go back to it and empty &quot;Your own puzzles&quot;.</source>
        <translation>练习纸上只有这一道题。想要新题，请回到练习纸，清空“自己的题目”。</translation>
    </message>
    <message>
        <source>Your unfinished game</source>
        <translation>上次没做完的题</translation>
    </message>
    <message>
        <source>Carry on, or press New puzzle for the one on the sheet.</source>
        <translation>可以接着做，也可以点“换题”，改做练习纸上的题。</translation>
    </message>
    <message>
        <source>This puzzle is not finished. Leave it, and lose what you have filled in?</source>
        <translation>这道题还没做完。换题后，已经填的内容就没有了。要换题吗？</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着做</translation>
    </message>
    <message>
        <source>Puzzle %1 · %2</source>
        <translation>第 %1 题 · %2</translation>
    </message>
    <message>
        <source>Saved game · %1</source>
        <translation>上次的题 · %1</translation>
    </message>
</context>
</TS>
