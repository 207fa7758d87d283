ws_module(tracing
    beats.cpp fade.cpp figures.cpp path_page.cpp patterns.cpp plan.cpp routes.cpp rows.cpp
    settings.cpp tracing.cpp)
