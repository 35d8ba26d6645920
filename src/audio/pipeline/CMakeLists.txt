orbitone_module(USES audio/analysis audio/io tempo)
