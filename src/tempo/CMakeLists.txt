orbitone_module(USES audio/analysis)
