<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>tracing</name>
    <message>
        <source>Dot to dot</source>
        <translation>点点连线</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>小山坡</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>城墙线</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯线</translation>
    </message>
    <message>
        <source>Arches</source>
        <translation>拱桥线</translation>
    </message>
    <message>
        <source>Cups</source>
        <translation>下弧线</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪线</translation>
    </message>
    <message>
        <source>Loops up</source>
        <translation>上绕圈</translation>
    </message>
    <message>
        <source>Loops down</source>
        <translation>下绕圈</translation>
    </message>
    <message>
        <source>Saw teeth</source>
        <translation>锯齿线</translation>
    </message>
    <message>
        <source>Breakers</source>
        <translation>浪花线</translation>
    </message>
    <message>
        <source>Meanders</source>
        <translation>蛇形线</translation>
    </message>
    <message>
        <source>Growing waves</source>
        <translation>渐变波浪</translation>
    </message>
    <message>
        <source>Growing zigzag</source>
        <translation>渐变折线</translation>
    </message>
    <message>
        <source>Loops both ways</source>
        <translation>上下绕圈</translation>
    </message>
    <message>
        <source>Key border</source>
        <translation>回纹线</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>竖排线</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>横排线</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Slanting crosses</source>
        <translation>交叉线</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Spirals to the right</source>
        <translation>顺时针螺旋</translation>
    </message>
    <message>
        <source>Spirals to the left</source>
        <translation>逆时针螺旋</translation>
    </message>
    <message>
        <source>Square spirals</source>
        <translation>回字螺旋</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>五角星</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>斜排线</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>来回线</translation>
    </message>
    <message>
        <source>Stroke héng</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Stroke shù</source>
        <translation>竖</translation>
    </message>
    <message>
        <source>Stroke piě</source>
        <translation>撇</translation>
    </message>
    <message>
        <source>Stroke nà</source>
        <translation>捺</translation>
    </message>
    <message>
        <source>Stroke diǎn</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Stroke tí</source>
        <translation>提</translation>
    </message>
    <message>
        <source>Stroke héng zhé</source>
        <translation>横折</translation>
    </message>
    <message>
        <source>Stroke shù gōu</source>
        <translation>竖钩</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Straight road</source>
        <translation>直路</translation>
    </message>
    <message>
        <source>Hilly road</source>
        <translation>小坡路</translation>
    </message>
    <message>
        <source>Mountain road</source>
        <translation>山路</translation>
    </message>
    <message>
        <source>Wavy road</source>
        <translation>波浪路</translation>
    </message>
    <message>
        <source>Zigzag road</source>
        <translation>折线路</translation>
    </message>
    <message>
        <source>Castle road</source>
        <translation>城墙路</translation>
    </message>
    <message>
        <source>Stair road</source>
        <translation>楼梯路</translation>
    </message>
    <message>
        <source>River</source>
        <translation>小河</translation>
    </message>
    <message>
        <source>Winding path</source>
        <translation>弯弯的小路</translation>
    </message>
    <message>
        <source>Trail of patterns</source>
        <translation>花样小路</translation>
    </message>
    <message>
        <source>Path with corners</source>
        <translation>直角小路</translation>
    </message>
    <message>
        <source>Spiral path</source>
        <translation>蜗牛小路</translation>
    </message>
    <message>
        <source>Shapes in cells</source>
        <translation>格子图形</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Full-page path</source>
        <translation>整页路径</translation>
    </message>
    <message>
        <source>Rows of lines</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>To suit the level</source>
        <translation>随难度而定</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 毫米</translation>
    </message>
    <message>
        <source>1 · Age 3–4</source>
        <translation>1 · 小班（3–4 岁）</translation>
    </message>
    <message>
        <source>2 · Age 4–5</source>
        <translation>2 · 中班（4–5 岁）</translation>
    </message>
    <message>
        <source>3 · Age 5–6</source>
        <translation>3 · 大班（5–6 岁）</translation>
    </message>
    <message>
        <source>4 · Starting school</source>
        <translation>4 · 幼小衔接</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Higher levels have harder patterns, lower rows and narrower corridors.</source>
        <translation>难度越高，图案越复杂，行越矮，轨道越窄。</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>综合练习</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习内容</translation>
    </message>
    <message>
        <source>The kind of pattern that fills the page.</source>
        <translation>用哪一类图案排满页面。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页数</translation>
    </message>
    <message>
        <source>How many pages a sheet has. More are added if the ticked patterns need them.</source>
        <translation>每份有几页。勾选的图案排不下时会自动加页。</translation>
    </message>
    <message>
        <source>Row height</source>
        <translation>行高</translation>
    </message>
    <message>
        <source>Small hands need high rows. Corridors widen with them.</source>
        <translation>孩子越小，行应越高。轨道会随行高变宽。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Tick the patterns you want, or none to get a fresh choice for the level.</source>
        <translation>勾选想练的图案；不勾选时，按难度随机挑选。</translation>
    </message>
    <message>
        <source>Dashes, dots, then empty</source>
        <translation>虚线、点线到空白</translation>
    </message>
    <message>
        <source>Dashes all the way</source>
        <translation>全部虚线</translation>
    </message>
    <message>
        <source>Dots all the way</source>
        <translation>全部点线</translation>
    </message>
    <message>
        <source>A pale line</source>
        <translation>浅色实线</translation>
    </message>
    <message>
        <source>Line to trace</source>
        <translation>描线样式</translation>
    </message>
    <message>
        <source>What follows the solid model at the start.</source>
        <translation>开头的实线示范之后用什么线。</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Line weight</source>
        <translation>线条粗细</translation>
    </message>
    <message>
        <source>A heavier line is easier to follow with a crayon.</source>
        <translation>用蜡笔描时，粗一些的线更好描。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of cells, guide lines and corridors.</source>
        <translation>格子、辅助线和轨道的颜色。</translation>
    </message>
    <message>
        <source>Pictures by corridors</source>
        <translation>轨道两端配图</translation>
    </message>
    <message>
        <source>Each row of corridor leads one small picture to another.</source>
        <translation>每行轨道从一幅小图通向另一幅。</translation>
    </message>
    <message>
        <source>Rows of %1 mm are too high for this page. Choose a row height of at most %2 mm, or larger paper.</source>
        <translation>%1 毫米的行高在这一页上排不下。请选择不超过 %2 毫米的行高，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Pen control practice</source>
        <translation>控笔练习</translation>
    </message>
    <message>
        <source>Pen control</source>
        <translation>控笔</translation>
    </message>
    <message>
        <source>Down lines</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Across lines</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>Rainbows</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Smiles</source>
        <translation>笑脸弧</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>泡泡</translation>
    </message>
    <message>
        <source>Slants to the left</source>
        <translation>左斜线</translation>
    </message>
    <message>
        <source>Slants to the right</source>
        <translation>右斜线</translation>
    </message>
    <message>
        <source>Umbrella handles</source>
        <translation>伞柄</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>同心圆</translation>
    </message>
</context>
</TS>
