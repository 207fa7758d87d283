ws_core_module(job class_set.cpp frame.cpp imposition.cpp job.cpp job_settings.cpp job_spec.cpp
    sheet_code.cpp test_page.cpp workbook.cpp)
