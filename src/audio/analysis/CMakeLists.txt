orbitone_module(USES core PRIVATE PkgConfig::kissfft-float)
orbitone_embed(orbitone_audio_analysis getEmbeddedWeights ${CMAKE_CURRENT_SOURCE_DIR}/weights *.txt)
