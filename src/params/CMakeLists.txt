orbitone_module(USES core)
