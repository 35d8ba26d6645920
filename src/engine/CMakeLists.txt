orbitone_module(USES render platform)
