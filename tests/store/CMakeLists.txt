ws_test(store test_fixtures.cpp test_store.cpp)
