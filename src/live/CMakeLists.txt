orbitone_module(USES runner take ui)
orbitone_optimise_lightly(orbitone_live)
