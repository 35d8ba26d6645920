orbitone_tests(orbitone_engine orbitone_audio_pipeline)
orbitone_test_on_opengl_33(engine FactoryPresets*:ParticleLayers.Both*)
orbitone_test_on_softpipe(engine *GoldenImage*/orbit:*GoldenImage*/crowd)
