orbitone_module(USES platform
    PRIVATE PkgConfig::portaudio-2.0 PkgConfig::jack PkgConfig::sndfile PkgConfig::samplerate PkgConfig::libmpg123
        PkgConfig::libpulse)
