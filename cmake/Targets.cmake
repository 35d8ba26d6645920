function(orbitone_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
        -Wno-missing-field-initializers $<$<BOOL:${ORBITONE_WERROR}>:-Werror>)
endfunction()

# Makes a target whose precompiled header others reuse. Arguments are headers beside the standard library's.
function(orbitone_precompiled_header target)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <deque> <filesystem> <format>
        <fstream> <functional> <future> <map> <ranges> <set> <thread> <variant> <glm/glm.hpp> ${ARGN})
    orbitone_warnings(${target})
endfunction()

function(orbitone_reuse_header target header_target)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM ${header_target})
    endif()
endfunction()

# Makes the current directory of src/ one library: audio/io becomes orbitone_audio_io. Its files may include
# only the modules in USES and those that they use, which the build checks.
function(orbitone_module)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES;PUBLIC;PRIVATE")
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src OUTPUT_VARIABLE module)
    string(REPLACE / _ target orbitone_${module})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    orbitone_reuse_header(${target} source_header)
    orbitone_warnings(${target})

    set(allowed ${module})
    foreach(dependency IN LISTS arg_USES)
        string(REPLACE / _ dependency_target orbitone_${dependency})
        get_target_property(inherited ${dependency_target} ORBITONE_ALLOWED_MODULES)
        list(APPEND allowed ${inherited})
        target_link_libraries(${target} PUBLIC ${dependency_target})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES ORBITONE_ALLOWED_MODULES "${allowed}")

    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
    add_custom_command(OUTPUT includes_checked
        COMMAND ${CMAKE_COMMAND} -DMODULE=${module} "-DALLOWED=${allowed}" -DSOURCE_DIRECTORY=${PROJECT_SOURCE_DIR}/src
                -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch includes_checked
        DEPENDS ${sources} ${script} COMMENT "Checking the includes of ${module}" VERBATIM)
    add_custom_target(${target}_includes DEPENDS includes_checked)
    add_dependencies(check_includes ${target}_includes)
endfunction()

# Builds a library that has no hot code with little optimisation, which is much quicker.
function(orbitone_optimise_lightly target)
    target_compile_options(${target} PRIVATE -Og)
    orbitone_reuse_header(${target} light_header)
endfunction()

# Makes the current directory of tests/ one program: audio/io becomes audio_io_tests. Arguments are the
# libraries that it links.
function(orbitone_tests)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/tests OUTPUT_VARIABLE name)
    string(REPLACE / _ name ${name})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name}_tests PRIVATE ORBITONE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Test code builds several times faster unoptimised, and its time goes to the libraries anyway.
    target_compile_options(${name}_tests PRIVATE -O0)
    target_link_libraries(${name}_tests PRIVATE ${ARGN} test_support GTest::gmock GTest::gtest_main rapidcheck)
    orbitone_reuse_header(${name}_tests test_header)
    orbitone_warnings(${name}_tests)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

# Runs the tests of suite `name` that match `filter` again, with no compute shaders.
function(orbitone_test_on_opengl_33 name filter)
    add_test(NAME ${name}.OnOpenGl33 COMMAND ${name}_tests --gtest_filter=${filter})
    set_tests_properties(${name}.OnOpenGl33 PROPERTIES FAIL_REGULAR_EXPRESSION " 0 tests from" ENVIRONMENT
        "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;MESA_EXTENSION_OVERRIDE=-GL_ARB_compute_shader")
endfunction()

# The same on another driver, which gets the shaders without llvmpipe's workarounds.
function(orbitone_test_on_softpipe name filter)
    add_test(NAME ${name}.OnSoftpipe COMMAND ${name}_tests --gtest_filter=${filter})
    set_tests_properties(${name}.OnSoftpipe PROPERTIES FAIL_REGULAR_EXPRESSION " 0 tests from"
        ENVIRONMENT GALLIUM_DRIVER=softpipe)
endfunction()
