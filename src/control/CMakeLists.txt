orbitone_module(USES editor tempo audio/io PRIVATE PkgConfig::rtmidi PkgConfig::liblo glfw)
orbitone_optimise_lightly(orbitone_control)
