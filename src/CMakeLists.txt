orbitone_precompiled_header(source_header)
orbitone_precompiled_header(light_header)
target_compile_options(light_header PRIVATE -Og)

add_custom_target(check_includes ALL)

# Each module comes after those that it uses.
foreach(module IN ITEMS core platform params assets audio/analysis audio/io tempo audio/pipeline preset scene
        gpu sim render engine video/output take editor control window ui runner live offline cli)
    add_subdirectory(${module})
endforeach()
add_dependencies(orbitone check_includes)
