orbitone_module(USES scene audio/io)
