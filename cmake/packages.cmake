# What `cmake --install` installs, and the packages that CPack makes of it: a .deb for each of the
# components `game` and `server`. scripts/build-linux packs the same files for any other Linux.

include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/assets/packaging)
set(CPACK_PACKAGE_VENDOR "The Caveman authors")
# Debian wants an address and the project has none, so this is one that cannot exist.
set(CPACK_PACKAGE_CONTACT "The Caveman authors <nobody@caveman.invalid>"
    CACHE STRING "The maintainer named in packages")

# Installs the programs that follow with their man pages, and the manual, the licence and the
# glyph files of `package`.
function(caveman_install component package)
  foreach(program IN LISTS ARGN)
    install(TARGETS ${program} COMPONENT ${component})
    install(FILES ${packaging}/${program}.6
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
  endforeach()

  set(made ${PROJECT_BINARY_DIR}/packaging/${package})
  file(READ ${PROJECT_SOURCE_DIR}/LICENSE copyright)
  file(READ ${packaging}/font-credit.txt credit)
  file(WRITE ${made}/copyright "${copyright}\n${credit}See also /usr/share/common-licenses/GPL-2.\n")
  configure_file(${packaging}/changelog ${made}/changelog @ONLY)
  file(GLOB manual ${PROJECT_SOURCE_DIR}/docs/*.md)
  install(FILES ${made}/copyright ${made}/changelog ${manual}
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package} COMPONENT ${component})
  install(FILES ${PROJECT_SOURCE_DIR}/assets/schema/level.schema.json
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${package} COMPONENT ${component})
  install(DIRECTORY ${glyph_folder}
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${package} COMPONENT ${component})
endfunction()

caveman_install(server caveman-server caveman-server caveman-bot caveman-replay)
install(FILES ${packaging}/caveman-server.service DESTINATION lib/systemd/system COMPONENT server)

if(CAVEMAN_CLIENT)
  set(share ${CMAKE_INSTALL_DATAROOTDIR})
  caveman_install(game caveman caveman)
  list(TRANSFORM po_files REPLACE ".*/|\\.po$" "" OUTPUT_VARIABLE linguas)
  list(JOIN linguas "\n" linguas)
  file(WRITE ${PROJECT_BINARY_DIR}/packaging/po/LINGUAS "${linguas}\n") # msgfmt wants it beside them
  add_custom_command(
    OUTPUT packaging/caveman.desktop
    COMMAND ${CMAKE_COMMAND} -E copy ${po_files} packaging/po
    COMMAND ${MSGFMT} --desktop -d packaging/po --template ${packaging}/caveman.desktop
            --keyword= --keyword=GenericName --keyword=Comment --keyword=Keywords
            -o packaging/caveman.desktop
    DEPENDS ${packaging}/caveman.desktop ${po_files}
    VERBATIM)
  add_custom_target(desktop_entry DEPENDS packaging/caveman.desktop)
  add_dependencies(caveman desktop_entry)
  install(FILES ${PROJECT_BINARY_DIR}/packaging/caveman.desktop
          DESTINATION ${share}/applications COMPONENT game)
  install(FILES ${packaging}/local.caveman.Caveman.metainfo.xml
          DESTINATION ${share}/metainfo COMPONENT game)
  foreach(size 64 256)
    install(FILES ${packaging}/icon-${size}.png RENAME caveman.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps COMPONENT game)
  endforeach()
endif()

set(CPACK_GENERATOR DEB)
# Left to itself, CPack would not treat a lone component as one.
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
set(CPACK_PACKAGE_NAME caveman)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress_docs.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Debian's section "games" is for programs in /usr/games, which is not on every user's PATH.
set(CPACK_DEBIAN_GAME_PACKAGE_NAME caveman)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "caveman-server, fonts-noto-cjk")
set(CPACK_DEBIAN_GAME_DESCRIPTION
"A volcano rains rocks on two cavemen, who run, jump, dig and throw to be
the last one standing, face ever harder waves together, or build towers to
defend their village. Play at one keyboard, over a network, or with a bot.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME caveman-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${packaging}/prerm)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
"The dedicated server of the arcade game Caveman, with its bot and its replay
reader. They need no display. The systemd unit is off until you enable it.")

include(CPack)
