orbitone_tests(orbitone_engine)
orbitone_test_on_opengl_33(sim Simulation.AgreesWith*:Emitters.*)
orbitone_test_on_softpipe(sim Simulation.AgreesWith*)
