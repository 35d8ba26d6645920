orbitone_module(USES core)

# Each subdirectory implements the headers for one operating system, and only the target's is built.
get_target_property(sources orbitone_platform SOURCES)
list(FILTER sources EXCLUDE REGEX "/src/platform/[^/]+/[^/]+$")
set_target_properties(orbitone_platform PROPERTIES SOURCES "${sources}")

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
if(NOT IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${system})
    message(FATAL_ERROR "Orbitone has no port to ${CMAKE_SYSTEM_NAME}: src/platform/${system} does not exist")
endif()
add_subdirectory(${system})
