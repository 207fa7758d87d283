<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>maze</name>
    <message>
        <source>There is too little room for this maze and its marks. Choose fewer mazes a page, arrows for marks, or larger paper.</source>
        <translation>位置太小，放不下迷宫和出入口标记。请减少每页个数、改用箭头标记，或换用更大的纸。</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; has nothing to make a maze of. Type a letter, a digit or a Chinese character.</source>
        <translation>文字“%1”无法做成迷宫。请输入字母、数字或汉字。</translation>
    </message>
    <message>
        <source>Cells across (size) must be from %1 to %2, or 0 for automatic.</source>
        <translation>横向格数（size）应为 %1 至 %2，或填 0 表示自动。</translation>
    </message>
    <message>
        <source>At size %1 the corridors would be %2 mm wide, and a pencil needs %3 mm. Choose a size of at most %4, thinner walls, fewer mazes a page or larger paper.</source>
        <translation>格数为 %1 时通道只有 %2 毫米宽，而铅笔至少需要 %3 毫米。请把格数改为不超过 %4，或调细墙线、减少每页个数、换用更大的纸。</translation>
    </message>
    <message>
        <source>At size %1 the shape could not be recognised. Choose more cells across, or Automatic.</source>
        <translation>格数为 %1 时看不出形状。请增加横向格数，或选择“自动”。</translation>
    </message>
    <message>
        <source>The corridors are %1 mm wide, not %2 mm: wider ones would leave too few cells for this maze.</source>
        <translation>通道宽度为 %1 毫米，而不是 %2 毫米：再宽的话，格子太少，排不出这个迷宫。</translation>
    </message>
    <message>
        <source>The shape may be hard to recognise. More cells across, shorter text or larger paper would make it clearer.</source>
        <translation>形状可能不易辨认。增加横向格数、缩短文字或换用更大的纸会更清楚。</translation>
    </message>
    <message>
        <source>This shape needs more cells across than %1.</source>
        <translation>这个形状的横向格数必须大于 %1。</translation>
    </message>
    <message>
        <source>Find the way through</source>
        <translation>走迷宫</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 mazes as large as these. Choose fewer.</source>
        <translation>这么大的迷宫，每份最多 %1 个。请减少个数。</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>铺满整页</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>输入文字</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>五角星</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>What the maze is built from. Rings make a round maze.</source>
        <translation>迷宫由哪种格子组成。选“圆环”可得到圆形迷宫。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>The outline of the whole maze.</source>
        <translation>整个迷宫的轮廓。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Letters, digits or Chinese characters; a few work best. {name} stands for each pupil&apos;s name.</source>
        <translation>字母、数字或汉字，字数少一些效果更好。{name} 代表每个学生的姓名。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>A harder maze of the same size has a longer way through, with more forks.</source>
        <translation>大小相同时，难度越高，路线越长，岔路越多。</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>通道宽度</translation>
    </message>
    <message>
        <source>The room between the walls: about 18 mm for a small child&apos;s crayon, 8 mm for a pupil&apos;s pencil. Narrower corridors make a bigger puzzle.</source>
        <translation>两道墙之间的净宽：幼儿用蜡笔约 18 毫米，小学生用铅笔约 8 毫米。通道越窄，迷宫越复杂。</translation>
    </message>
    <message>
        <source>Mazes a page</source>
        <translation>每页个数</translation>
    </message>
    <message>
        <source>How many mazes share one page.</source>
        <translation>一页上排几个迷宫。</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>排满一页</translation>
    </message>
    <message>
        <source>Mazes in all</source>
        <translation>迷宫总数</translation>
    </message>
    <message>
        <source>How many mazes a sheet holds, over all its pages.</source>
        <translation>每份练习一共有几个迷宫，可以排成多页。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>横向格数</translation>
    </message>
    <message>
        <source>From 3 cells across, or 2 rings for a round maze. Automatic follows the corridor width and the shape.</source>
        <translation>至少 3 格；圆形迷宫指环数，至少 2 环。选“自动”时按通道宽度和外形决定。</translation>
    </message>
    <message>
        <source>Long winding corridors</source>
        <translation>又长又绕的通道</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>长短适中</translation>
    </message>
    <message>
        <source>Many short dead ends</source>
        <translation>许多短的死胡同</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>通道样式</translation>
    </message>
    <message>
        <source>How the corridors twist and branch.</source>
        <translation>通道如何转弯和分岔。</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>从一角到对角</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Into the centre</source>
        <translation>走到中心</translation>
    </message>
    <message>
        <source>The longest way</source>
        <translation>路线最长的两端</translation>
    </message>
    <message>
        <source>Way in and out</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>Where the entrance and the exit are.</source>
        <translation>入口和出口的位置。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>小图画</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>出入口标记</translation>
    </message>
    <message>
        <source>What shows the entrance and the exit, such as a mouse and its cheese.</source>
        <translation>用什么标出入口和出口，例如小老鼠和奶酪。</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>墙线粗细</translation>
    </message>
    <message>
        <source>Thicker walls survive a tired copier. A shape&apos;s outline is a little heavier.</source>
        <translation>墙线粗一些，复印后更清楚。图案迷宫的外轮廓会再略粗一点。</translation>
    </message>
    <message>
        <source>Tint the shape</source>
        <translation>图案加底色</translation>
    </message>
    <message>
        <source>A pale ground makes a shape or text easier to see. Turn it off to save ink.</source>
        <translation>浅浅的底色让图案或文字更好认。关闭可以省墨。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read as a maze this small. Choose shorter text, thinner walls, fewer mazes a page or larger paper.</source>
        <translation>迷宫太小，看不清“%1”。请缩短文字、调细墙线、减少每页个数，或换用更大的纸。</translation>
    </message>
</context>
</TS>
