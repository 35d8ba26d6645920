orbitone_module(USES scene audio/io PRIVATE nlohmann_json::nlohmann_json)
orbitone_optimise_lightly(orbitone_editor)
# They run rarely, and optimising their library's templates would double their build time.
set_source_files_properties(lenient_json.cpp settings_json.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
