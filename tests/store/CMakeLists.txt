ws_test(store test_store.cpp)
