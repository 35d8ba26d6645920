orbitone_module(USES sim)
