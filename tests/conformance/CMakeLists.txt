ws_test(conformance page_faults.cpp test_catalogue.cpp test_documents.cpp test_renderers.cpp
    test_translations.cpp trials.cpp)
target_link_libraries(test_conformance PRIVATE Qt6::Svg)
