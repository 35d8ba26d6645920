orbitone_tests(orbitone_engine)
orbitone_test_on_opengl_33(gpu GlErrors.*)
orbitone_test_on_softpipe(gpu UniformsToVaryings.*)
