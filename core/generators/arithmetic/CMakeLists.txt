ws_module(arithmetic
    arithmetic.cpp settings.cpp
    deal/custom.cpp deal/decimals.cpp deal/fractions.cpp deal/page_fit.cpp deal/picker.cpp
    deal/pool.cpp deal/sections.cpp deal/shapes.cpp deal/skills.cpp deal/units.cpp
    deal/whole_numbers.cpp
    maths/expression.cpp maths/forms.cpp maths/lexer.cpp maths/number.cpp maths/problem.cpp
    maths/typed.cpp maths/working.cpp
    set/column_figure.cpp set/figures.cpp set/line_writer.cpp set/sheet_layout.cpp set/style.cpp)
