orbitone_module(USES window PRIVATE dear_imgui glfw ${CMAKE_DL_LIBS})
# Dear ImGui and the GL driver dominate the run time, so a higher optimisation level would only slow the build.
orbitone_optimise_lightly(orbitone_ui)
set_source_files_properties(dirty_tile_renderer.cpp thumbnails.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

orbitone_embed(orbitone_ui getFontFiles ${INTER_FOLDER} Inter-Regular.otf Inter-SemiBold.otf)
orbitone_embed(orbitone_ui getGalleryFiles ${PROJECT_SOURCE_DIR}/docs/gallery *.jpg)
