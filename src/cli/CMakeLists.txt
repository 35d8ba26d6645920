orbitone_module(USES live offline PRIVATE CLI11::CLI11)
orbitone_optimise_lightly(orbitone_cli)
# This code runs once, and optimising CLI11's templates would double its build time.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(orbitone_cli PRIVATE ORBITONE_VERSION="${PROJECT_VERSION}")

add_executable(orbitone main.cpp)
target_link_libraries(orbitone PRIVATE orbitone_cli)
orbitone_warnings(orbitone)
# Debian 12 lacks the runtime of GCC 16, so libstdc++ and libgcc's arithmetic are linked statically. The unwinder
# stays shared: with -static-libgcc, an exception from a system library such as toml++ aborts the program.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    target_link_options(orbitone PRIVATE -static-libstdc++)
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -l:libstdc++.a -lgcc")
endif()
install(TARGETS orbitone)
# conda-forge's compiler writes its own directory as the RPATH.
install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/orbitone\")")

# Runs the program with the remaining arguments, and installs its output as `name` in `directory`.
function(install_program_output name directory)
    add_custom_command(TARGET orbitone POST_BUILD COMMAND orbitone ${ARGN} > ${name} BYPRODUCTS ${name} VERBATIM)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${directory})
endfunction()
install_program_output(orbitone.1 ${CMAKE_INSTALL_MANDIR}/man1 man)
install_program_output(orbitone.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
install_program_output(_orbitone ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions completion zsh)
install_program_output(orbitone.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completion fish)
