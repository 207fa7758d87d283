# The layers. Each is compiled against a tree that holds only its own headers and those of the
# layers before it, so an include that runs upward is not found.

# Makes ws_layer_NAME, for the folder's own modules and for the layers after it.
function(ws_layer folder)
    cmake_path(GET folder FILENAME name)
    set(link "${PROJECT_BINARY_DIR}/layers/${name}/${folder}")
    cmake_path(GET link PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${link}" RESULT failure SYMBOLIC)

    add_library(ws_layer_${name} INTERFACE)
    # Windows may refuse to make links, and then the rule goes unchecked.
    target_include_directories(ws_layer_${name} INTERFACE
        "$<IF:$<BOOL:${failure}>,${PROJECT_SOURCE_DIR},${PROJECT_BINARY_DIR}/layers/${name}>")
    list(TRANSFORM ARGN PREPEND ws_layer_ OUTPUT_VARIABLE earlier)
    target_link_libraries(ws_layer_${name} INTERFACE ws_options Qt6::Gui ${earlier})
endfunction()

ws_layer(core/base)
ws_layer(core/page base)
ws_layer(core/settings page)
ws_layer(core/files settings)
ws_layer(core/writing files)
ws_layer(core/lists writing)
ws_layer(core/generators lists)
ws_layer(core/job generators)
ws_layer(core/output job)
ws_layer(core/store output)
ws_layer(ui store)
ws_layer(app ui)
target_link_libraries(ws_layer_output INTERFACE Qt6::PrintSupport)
target_link_libraries(ws_layer_ui INTERFACE Qt6::Widgets Qt6::SvgWidgets)

# One folder of the core library, in the layer that it lies in. Each is a target of its own, and so
# one unit of a unity build.
function(ws_module name)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/core" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REGEX MATCH "^[a-z]+" layer "${folder}")
    add_library(ws_${name} OBJECT ${ARGN})
    target_link_libraries(ws_${name} PRIVATE ws_layer_${layer})
    target_sources(ws_core PRIVATE $<TARGET_OBJECTS:ws_${name}>)
endfunction()

# One folder of the window.
function(ws_ui_module name)
    add_library(ws_ui_${name} OBJECT ${ARGN})
    set_target_properties(ws_ui_${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(ws_ui_${name} PRIVATE ws_layer_ui)
    target_sources(ws_ui PRIVATE $<TARGET_OBJECTS:ws_ui_${name}>)
endfunction()
