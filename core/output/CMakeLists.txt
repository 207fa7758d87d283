ws_core_module(output canvas.cpp export.cpp file_writer.cpp job_pages.cpp page_painter.cpp
    printing.cpp svg_writer.cpp)
ws_system_source(ws_output system)
if(WIN32)
    target_link_libraries(ws_output PRIVATE Qt6::PrintSupportPrivate)
endif()
