ws_module(tracing
    deal/dealer.cpp deal/plan.cpp deal/walk.cpp
    set/beats.cpp set/blocks.cpp set/fade.cpp set/path.cpp set/routes.cpp set/rows.cpp
    figures.cpp patterns.cpp settings.cpp sizes.cpp task.cpp tracing.cpp)
