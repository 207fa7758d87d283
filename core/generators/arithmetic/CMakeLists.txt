ws_module(arithmetic
    arithmetic.cpp editing.cpp part.cpp settings.cpp
    deal/custom.cpp deal/decimals.cpp deal/fractions.cpp deal/page_fit.cpp deal/parts.cpp
    deal/picker.cpp deal/pool.cpp deal/shapes.cpp deal/similar.cpp deal/skills.cpp
    deal/units.cpp deal/whole_numbers.cpp
    maths/expression.cpp maths/forms.cpp maths/lexer.cpp maths/number.cpp maths/problem.cpp
    maths/saved.cpp maths/solving.cpp maths/traps.cpp maths/typed.cpp maths/unit.cpp
    maths/working.cpp maths/working_order.cpp
    read/answered.cpp read/items.cpp read/numbering.cpp read/pieces.cpp read/plain_line.cpp
    read/problem_list.cpp read/titles.cpp
    set/column_figure.cpp set/figures.cpp set/headings.cpp set/line_writer.cpp set/runs.cpp
    set/style.cpp set/transcripts.cpp)
