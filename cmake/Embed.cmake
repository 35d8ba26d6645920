# orbitone_embed(TARGET FUNCTION DIRECTORY PATTERN...) compiles the files under DIRECTORY that match a
# PATTERN into TARGET, as `std::span<const EmbeddedFile> orbitone::FUNCTION()`, sorted by relative path.
function(orbitone_embed target function directory)
    list(TRANSFORM ARGN PREPEND ${directory}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE paths RELATIVE ${directory} CONFIGURE_DEPENDS ${patterns})
    foreach(path IN LISTS paths)
        string(MAKE_C_IDENTIFIER "data_${path}" array)
        string(APPEND arrays "const unsigned char ${array}[] = {\n#embed \"${directory}/${path}\"\n};\n")
        string(APPEND rows "{\"${path}\", {reinterpret_cast<const char*>(${array}), sizeof ${array}}},\n")
    endforeach()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embed_${function}.cpp)
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "core/embedded.hpp"
namespace orbitone {
@arrays@
std::span<const EmbeddedFile> @function@() {
static const EmbeddedFile kFiles[] = {
@rows@};
return kFiles;
}
}
]])
    target_sources(${target} PRIVATE ${output})
    # #embed is standard in C23, and an extension in C++23.
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS "-Wno-c++26-extensions;-Wno-c23-extensions"
        SKIP_PRECOMPILE_HEADERS ON)
endfunction()
