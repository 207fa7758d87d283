find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_subdirectory(support)
# They measure time and memory with POSIX calls.
if(UNIX)
    add_subdirectory(benchmarks)
endif()

# Every other folder with a CMakeLists.txt holds one test program.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "^(support/|benchmarks/)?CMakeLists.txt$")
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
