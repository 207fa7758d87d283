add_library(ws_test_support STATIC extent.cpp jobs.cpp main.cpp measure.cpp sheets.cpp
    thread_sanitizer.cpp tools.cpp)
target_link_libraries(ws_test_support PUBLIC ws_core Qt6::Test Qt6::Widgets)

# A file beside the programs, since a compiled-in path would defeat the compiler cache.
file(RELATIVE_PATH source_dir "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${PROJECT_SOURCE_DIR}")
file(WRITE "${PROJECT_BINARY_DIR}/source_dir.txt" "${source_dir}")

if(CMAKE_CROSSCOMPILING)
    file(COPY "${QT6_INSTALL_PREFIX}/bin/Qt6Test.dll" DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endif()
