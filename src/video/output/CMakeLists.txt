orbitone_module(USES audio/io)
# Headers only: png.cpp compiles its own stb_image_write, because the hooks are set at compile time.
target_include_directories(orbitone_video_output SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
