<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>sudoku</name>
    <message>
        <source>There are no %1×%1 puzzles of the level &quot;%2&quot;. Choose &quot;%3&quot; or a larger grid.</source>
        <translation>%1×%1 的数独没有“%2”难度。请选“%3”，或改用更大的盘面。</translation>
    </message>
    <message>
        <source>Symmetric %1×%1 puzzles of the level &quot;%2&quot; are too rare to make. Turn symmetry off.</source>
        <translation>对称的 %1×%1“%2”题太少，出不了题。请关闭对称。</translation>
    </message>
    <message>
        <source>%1×%1 puzzles of the level &quot;%2&quot; are rare. Ask for at most %3.</source>
        <translation>%1×%1 的“%2”题很少，一次最多出 %3 道。</translation>
    </message>
    <message>
        <source>A %1×%1 puzzle of the level &quot;%2&quot; can have %3 to %4 blanks.</source>
        <translation>%1×%1 的“%2”题可以有 %3 到 %4 个空格。</translation>
    </message>
    <message>
        <source>A symmetric %1×%1 puzzle of the level &quot;%2&quot; can have %3 to %4 blanks.</source>
        <translation>对称的 %1×%1“%2”题可以有 %3 到 %4 个空格。</translation>
    </message>
    <message>
        <source>A symmetric %1×%1 puzzle has an even number of blanks.</source>
        <translation>对称的 %1×%1 题目，空格数必须是双数。</translation>
    </message>
    <message>
        <source>No such puzzle was found. Change the number of blanks.</source>
        <translation>没有找到符合要求的题目。请调整空格数。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1、%2、%3</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>the shaded box</source>
        <translation>涂色的宫</translation>
    </message>
    <message>
        <source>Each of the %2 shaded rows needs its %1, in a framed cell. Those cells lie in just %2 columns, so each of these columns gets its %1 there. Cross out %1 in the rest of these columns.</source>
        <translation>涂色的 %2 行各需要一个“%1”，都只能填在方框里。这些方框正好在 %2 列上，所以这几列的“%1”一定在方框里。把这几列其他格子里的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>Each of the %2 shaded columns needs its %1, in a framed cell. Those cells lie in just %2 rows, so each of these rows gets its %1 there. Cross out %1 in the rest of these rows.</source>
        <translation>涂色的 %2 列各需要一个“%1”，都只能填在方框里。这些方框正好在 %2 行上，所以这几行的“%1”一定在方框里。把这几行其他格子里的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>Try each choice in the framed cell that has %1. Either way, one of the other two framed cells becomes %2. So cross out %2 where a cell shares a row, column or box with each of those two.</source>
        <translation>在写着“%1”的方框里挨个试一试：不管填哪个，另外两个方框里总有一个是“%2”。所以，和这两个方框都同行、同列或同宫的格子不能填“%2”，把它划掉吧。</translation>
    </message>
    <message>
        <source>Try each choice in the framed cell that has %1. Every time, one of the three framed cells becomes %2. So cross out %2 where a cell shares a row, column or box with each of the three.</source>
        <translation>在写着“%1”的方框里挨个试一试：不管填哪个，三个方框里总有一个是“%2”。所以，和这三个方框都同行、同列或同宫的格子不能填“%2”，把它划掉吧。</translation>
    </message>
    <message>
        <source>The last cell</source>
        <translation>最后一格</translation>
    </message>
    <message>
        <source>The only place in a box</source>
        <translation>宫内排除</translation>
    </message>
    <message>
        <source>The only place in a line</source>
        <translation>行列排除</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>唯一余数</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>宫区块排除</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>行列区块排除</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>数对</translation>
    </message>
    <message>
        <source>A hidden pair</source>
        <translation>隐性数对</translation>
    </message>
    <message>
        <source>A triple</source>
        <translation>三数组</translation>
    </message>
    <message>
        <source>A hidden triple</source>
        <translation>隐性三数组</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X 翼</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>剑鱼</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY 翼</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ 翼</translation>
    </message>
    <message>
        <source>Only one cell of %1 is still empty. Which one is missing there? It is %2.</source>
        <translation>%1只剩一个空格了。看看还缺什么？缺的是“%2”。</translation>
    </message>
    <message>
        <source>Where can %2 go in %1? Only in the framed cell: in any other empty cell it would clash.</source>
        <translation>%1里，“%2”能填在哪儿？填在别的空格都会重复，所以只能填在方框里。</translation>
    </message>
    <message>
        <source>Look at the row, column and box of the framed cell. Everything else would clash, so only %1 can go there.</source>
        <translation>看看方框所在的行、列和宫：填别的都会重复，所以这里只能填“%1”。</translation>
    </message>
    <message>
        <source>In the shaded box, %1 can only go in the framed cells, and they are all in %2. So cross out %1 in the rest of %2.</source>
        <translation>涂色的宫里，“%1”只能填在方框里，而这些方框都在%2。所以，把%2其他格子里的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>In %2, %1 can only go in the framed cells, and they are all in one box. So cross out %1 in the rest of that box.</source>
        <translation>%2里，“%1”只能填在方框里，而这些方框都在同一宫。所以，把这一宫其他格子里的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>The %3 framed cells can only hold %1, so they use them up. Cross out %1 in the rest of %2.</source>
        <translation>这 %3 个方框只能填“%1”，正好把它们用完。所以，把%2里其他格子的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>In %2, %1 can only go in the %3 framed cells, so they fill them up. Cross out everything else in these cells.</source>
        <translation>%2里，“%1”只能填在这 %3 个方框里，正好把方框占满。所以，把方框里其他的都划掉吧。</translation>
    </message>
    <message>
        <source>Its entries do not fit its puzzle.</source>
        <translation>其中填的内容与题目对不上。</translation>
    </message>
    <message>
        <source>A mistake first</source>
        <translation>先改一个错</translation>
    </message>
    <message>
        <source>The %1 in the framed cell is wrong: the ringed %1 is in the same row, column or box.</source>
        <translation>方框里的“%1”填错了：它和圈出的“%1”在同一行、同一列或同一宫。</translation>
    </message>
    <message>
        <source>The %1 in the framed cell is wrong. Nothing clashes with it yet, but the puzzle cannot be finished with it there.</source>
        <translation>方框里的“%1”填错了。现在虽然还没有重复，但这样填下去是做不完的。</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>帮你一把</translation>
    </message>
    <message>
        <source>There is no simple step here, so here is a gift: the framed cell is %1.</source>
        <translation>这里没有简单的办法了，送你一个答案：方框里填“%1”。</translation>
    </message>
    <message>
        <source>%1 Remember what you have crossed out.</source>
        <translation>%1别忘了已经划掉的那些。</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Beyond expert</source>
        <translation>超难</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a digit. Write . or 0 for a blank.</source>
        <translation>“%1”不是数字。空格请用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>A puzzle has 16, 36 or 81 cells, but this has %1. Write . or 0 for a blank.</source>
        <translation>一道题应有 16、36 或 81 格，这里却有 %1 格。空格请用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>A %1×%1 puzzle cannot hold a %2.</source>
        <translation>%1×%1 的题目里不能有 %2。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the row above has %3.</source>
        <translation>第 %1 行有 %2 格，上一行却有 %3 格。</translation>
    </message>
    <message>
        <source>The puzzle that starts on line %1 has %2 of its %3 rows.</source>
        <translation>从第 %1 行开始的题目应有 %3 行，现在只有 %2 行。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>It has no solution: the %1 in %2 clashes with the one in %3.</source>
        <translation>这道题无解：%2的 %1 与%3的重复了。</translation>
    </message>
    <message>
        <source>It has no solution. Check that each digit was copied correctly.</source>
        <translation>这道题无解。请检查每个数字是否抄对了。</translation>
    </message>
    <message>
        <source>It has several solutions: %1 can be %2 or %3. Is a clue missing?</source>
        <translation>这道题有多个解：%1可以填 %2，也可以填 %3。是不是漏了已知数？</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>无法使用 %1。%2</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>%1 The file is kept as %2.</source>
        <translation>%1该文件已保留为 %2。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>4×4 suits ages 4 to 6, 6×6 ages 6 to 8, and 9×9 the rest.</source>
        <translation>四宫（4×4）适合 4～6 岁，六宫（6×6）适合 6～8 岁，更大的孩子可以做九宫（9×9）。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>The hardest reasoning that a puzzle needs. Starter: a digit&apos;s only place in a box. Easy: its only place in a line, or a cell&apos;s only digit. Medium: a digit bound to one line of a box. Hard: pairs and triples. Expert: X-wings and the like. None needs a guess.</source>
        <translation>按解题必须用到的最难技巧分级。入门：宫内排除。初级：行列排除、唯一余数。中级：区块排除。高级：数对、三数组。专家：X 翼等。都不需要猜。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>How many puzzles each pupil gets.</source>
        <translation>每个学生做几道题。</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>The most puzzles on one page. Fewer leave more room to write.</source>
        <translation>每页最多排几道题。题越少，格子越大。</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>填写内容</translation>
    </message>
    <message>
        <source>Shapes suit children who do not write digits yet.</source>
        <translation>图形适合还不会写数字的孩子。</translation>
    </message>
    <message>
        <source>Paste a puzzle to check, print or play it. Write . or 0 for a blank.</source>
        <translation>粘贴题目，即可检查、打印或在屏幕上玩。空格用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>自己的题目</translation>
    </message>
    <message>
        <source>Puzzles from elsewhere, each on one line or a row a line. They are checked and graded, and take the place of new ones.</source>
        <translation>别处找来的题目，可以一行一题，也可以按盘面分行写。程序会检查并评定难度，用它们代替新出的题。</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Last level</source>
        <translation>末题难度</translation>
    </message>
    <message>
        <source>The puzzles climb step by step from the level above to this one.</source>
        <translation>题目从上面选的难度逐步过渡到这个难度。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>空格数</translation>
    </message>
    <message>
        <source>How many cells are left to fill. More blanks take longer, but the level stays the same.</source>
        <translation>留多少格给学生填。空格越多越费时间，但难度等级不变。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>About the centre</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Sets the clues in a pattern, as newspapers do.</source>
        <translation>像报纸上的数独那样，把已知数排成对称的图案。</translation>
    </message>
    <message>
        <source>Print the level</source>
        <translation>标注难度</translation>
    </message>
    <message>
        <source>Names its level above each puzzle.</source>
        <translation>在每道题上方注明难度。</translation>
    </message>
    <message>
        <source>Print the rule</source>
        <translation>印上规则</translation>
    </message>
    <message>
        <source>Says how to play at the top of each page.</source>
        <translation>在每页顶部说明怎么填。</translation>
    </message>
    <message>
        <source>The cells would be too small to write in. Put fewer puzzles on a page, or choose larger paper.</source>
        <translation>格子太小，写不下。请减少每页题数，或换大一些的纸。</translation>
    </message>
    <message>
        <source>Sudoku 4×4</source>
        <translation>四宫数独</translation>
    </message>
    <message>
        <source>Sudoku 6×6</source>
        <translation>六宫数独</translation>
    </message>
    <message>
        <source>Sudoku 9×9</source>
        <translation>九宫数独</translation>
    </message>
    <message>
        <source>Each row, column and box has each shape once:</source>
        <translation>画一画，使每行、每列、每宫都有这些图形：</translation>
    </message>
    <message>
        <source>Fill in the blanks so that each row, column and box has %1 to %2 once.</source>
        <translation>在空格里填上 %1～%2，使每行、每列、每宫都不重复。</translation>
    </message>
    <message>
        <source>There is no puzzle in this text. Write . or 0 for a blank.</source>
        <translation>这段文字里没有题目。空格请用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 puzzles.</source>
        <translation>一份练习最多 %1 道题。</translation>
    </message>
    <message>
        <source>It differs in size from the first. Print one size at a time.</source>
        <translation>它和第一题的盘面大小不同。一次只能印一种大小。</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>There are not enough different puzzles of this kind. Repeated: %1.</source>
        <translation>这类题目的数量不够，有 %1 道是重复的。</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Each shaded line needs its %1 in one of its two framed cells. Two framed cells, one in each line, are directly opposite. They cannot both be %1, so one of the other two is. Cross out %1 where a cell shares a row, column or box with each of those two.</source>
        <translation>每条涂色的行或列里，“%1”只能填在两个方框之一。两条线上各有一个方框正好相对，它们不能都填“%1”，所以另外两个方框里一定有“%1”。和那两个方框都同行、同列或同宫的格子不能填“%1”，把它划掉吧。</translation>
    </message>
</context>
</TS>
