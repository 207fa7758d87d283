ws_core_module(output canvas.cpp export.cpp file_writer.cpp job_pages.cpp page_painter.cpp
    printing.cpp svg_writer.cpp)
