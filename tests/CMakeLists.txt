include(GoogleTest)

orbitone_precompiled_header(test_header <gmock/gmock.h> <rapidcheck.h>)
target_link_libraries(test_header PRIVATE GTest::gmock rapidcheck)
target_compile_options(test_header PRIVATE -O0)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH directory)
    add_subdirectory(${directory})
endforeach()
