ws_module(job class_set.cpp class_warnings.cpp dealing.cpp editing.cpp frame.cpp imposition.cpp
    job.cpp job_settings.cpp job_spec.cpp orders.cpp sheet_code.cpp test_page.cpp)
