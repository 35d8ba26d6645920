orbitone_tests(core orbitone_core)
