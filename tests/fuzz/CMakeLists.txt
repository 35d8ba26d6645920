# Always compiled, so that it never falls behind the source. scripts/sanitize links it with libFuzzer.
add_library(fuzz_readers OBJECT readers.cpp)
target_link_libraries(fuzz_readers PUBLIC orbitone_control orbitone_take)
target_compile_options(fuzz_readers PRIVATE -O0)
orbitone_warnings(fuzz_readers)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_readers -fsanitize=fuzzer)
endif()
