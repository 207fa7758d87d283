ws_core_module(generators catalogue.cpp generator.cpp)

