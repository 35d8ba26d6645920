orbitone_tests(orbitone_engine)
orbitone_test_on_opengl_33(render Instances.*:Points.*:PostProcessing.*)
orbitone_test_on_softpipe(render Points.SoftPoint*:PostProcessing.Bloom*:Instances.RingAndItsShadow*)
