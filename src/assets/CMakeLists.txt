orbitone_module(USES platform params PUBLIC glm::glm
    PRIVATE PkgConfig::stb PkgConfig::tinygltf meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json
        PkgConfig::libwebp PkgConfig::libwebpdemux PkgConfig::libexif)
