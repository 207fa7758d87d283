# What `cmake --install` puts where, and the packages that CPack makes of it.

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME worksheet-studio)
set(CPACK_PACKAGE_VENDOR "The Worksheet Studio authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "printable worksheets for primary school")
set(CPACK_STRIP_FILES ON)

if(WIN32)
    include(windows/package.cmake)
else()
    include(debian/package.cmake)
endif()

include(CPack)
