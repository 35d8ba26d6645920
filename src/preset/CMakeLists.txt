orbitone_module(USES platform params assets audio/analysis PRIVATE tomlplusplus::tomlplusplus)
orbitone_embed(orbitone_preset getFactoryPresetFiles ${PROJECT_SOURCE_DIR}/presets *.toml)
