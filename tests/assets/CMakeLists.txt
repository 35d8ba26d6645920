orbitone_tests(orbitone_assets PkgConfig::libwebp PkgConfig::stb)
