orbitone_tests(take orbitone_app PkgConfig::stb)
