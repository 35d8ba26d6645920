orbitone_module(USES scene PUBLIC glad PRIVATE PkgConfig::egl)
orbitone_embed(orbitone_gpu getShaderFiles ${PROJECT_SOURCE_DIR}/shaders *)
