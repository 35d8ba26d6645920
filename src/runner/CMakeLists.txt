orbitone_module(USES audio/pipeline engine video/output)
