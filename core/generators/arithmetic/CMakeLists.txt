ws_core_module(arithmetic
    arithmetic.cpp settings.cpp sections.cpp custom.cpp skills.cpp typed.cpp lexer.cpp
    number.cpp problem.cpp expression.cpp forms.cpp working.cpp
    page_fit.cpp picker.cpp pool.cpp shapes.cpp whole_numbers.cpp decimals.cpp fractions.cpp units.cpp
    style.cpp line_writer.cpp figures.cpp column_figure.cpp sheet_layout.cpp)
