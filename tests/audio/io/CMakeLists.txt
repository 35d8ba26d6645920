orbitone_tests(orbitone_audio_io PkgConfig::sndfile)
