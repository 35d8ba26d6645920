file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(orbitone_platform PRIVATE ${sources})
target_link_libraries(orbitone_platform PRIVATE PkgConfig::alsa PkgConfig::dbus-1 PkgConfig::x11 PkgConfig::xrandr glfw)

# Xlib defines macros with common names, which must not reach other files.
file(GLOB x11_sources *_x11.cpp)
set_source_files_properties(${x11_sources} TARGET_DIRECTORY orbitone_platform PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
