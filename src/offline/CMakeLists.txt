orbitone_module(USES runner take)
