ws_module(staff engraver.cpp heading.cpp notation.cpp plan.cpp settings.cpp staff.cpp system.cpp)
