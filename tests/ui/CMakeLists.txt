orbitone_tests(orbitone_ui dear_imgui glfw)
