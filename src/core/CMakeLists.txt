orbitone_module(PUBLIC Threads::Threads PRIVATE PkgConfig::libisal nlohmann_json::nlohmann_json)
set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
