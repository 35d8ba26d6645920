install(FILES packaging/orbitone.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/orbitone.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/orbitone)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs presets DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Code or data from these packages is inside the binary, so their notices travel with it. Installing fails
# if one is absent.
set(ORBITONE_NOTICE_DIRECTORY /usr/share/doc CACHE PATH "Holds PACKAGE/copyright for each package in the binary")
set(notices ${CMAKE_INSTALL_DOCDIR}/licences)
foreach(package IN ITEMS fonts-inter libcli11-dev libglm-dev libimgui-dev libstb-dev libtinygltf-dev
        libtomlplusplus-dev nlohmann-json3-dev python3-glad)
    install(FILES ${ORBITONE_NOTICE_DIRECTORY}/${package}/copyright DESTINATION ${notices} RENAME ${package})
endforeach()
install(FILES packaging/gcc-runtime.txt packaging/shared-libraries.txt scripts/train/CREDITS.md DESTINATION ${notices})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME orbitone)
set(CPACK_PACKAGE_CONTACT "The Orbitone authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "instrument for live visuals that turns sound into particles")
set(CPACK_PACKAGE_DESCRIPTION "Plays particles to a microphone or line-in, with MIDI and OSC control,\nand renders PNG sequences and video.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION video)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded while running, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libasound2-plugins, librsvg2-bin")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
