orbitone_module(USES preset)
