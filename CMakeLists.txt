cmake_minimum_required(VERSION 4.4)
project(Orbitone VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(ORBITONE_TESTS "Build the tests" ON)
option(ORBITONE_WERROR "Treat warnings as errors" OFF)

# Some libraries add it, and a precompiled header suits only sources that agree on it.
add_compile_options(-pthread)

# One translation unit for each module halves a full build. Turn it off for quicker rebuilds of single files.
option(CMAKE_UNITY_BUILD "Compile each module as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>) # it takes included sources for headers
endif()

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
add_subdirectory(third_party)
add_subdirectory(src)
add_subdirectory(bench)
include(cmake/Package.cmake)

if(ORBITONE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
