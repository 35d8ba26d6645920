orbitone_module(USES platform gpu control PRIVATE glfw)
orbitone_optimise_lightly(orbitone_window)
