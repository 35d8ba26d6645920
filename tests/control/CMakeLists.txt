orbitone_tests(orbitone_control orbitone_video_output PkgConfig::liblo glfw)
