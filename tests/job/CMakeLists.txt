ws_test(job test_class_sets.cpp test_pages.cpp test_workbooks.cpp)
