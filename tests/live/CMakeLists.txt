orbitone_tests(orbitone_live glfw)
