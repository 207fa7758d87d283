# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL NSIS)
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
else()
    # Where the program finds this folder beside it, it keeps the teacher's work there.
    set(CPACK_INSTALLED_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/user-data" user-data)
endif()
