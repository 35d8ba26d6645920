orbitone_tests()
add_dependencies(e2e_tests orbitone)
target_compile_definitions(e2e_tests PRIVATE
    ORBITONE_PROGRAM="$<TARGET_FILE:orbitone>" ORBITONE_BINARY_DIR="${PROJECT_BINARY_DIR}")

file(GLOB scenarios CONFIGURE_DEPENDS *.sh)
foreach(scenario IN LISTS scenarios)
    cmake_path(GET scenario STEM name)
    add_test(NAME live.${name}
        COMMAND ${PROJECT_SOURCE_DIR}/tests/support/rig/with-virtual-audio ${scenario} $<TARGET_FILE:orbitone>)
    set_tests_properties(live.${name} PROPERTIES TIMEOUT 300)
endforeach()
