orbitone_module(USES gpu)
