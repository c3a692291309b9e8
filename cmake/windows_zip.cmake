# The zip for Windows: the programs, the manual, and the licence of all that is linked into them.

install(TARGETS caveman caveman-server caveman-bot caveman-replay DESTINATION .)
install(FILES LICENSE RENAME LICENSE.txt DESTINATION .)
install(FILES assets/packaging/windows-readme.txt RENAME README.txt DESTINATION .)
install(DIRECTORY docs DESTINATION .)
install(FILES assets/schema/level.schema.json DESTINATION docs)

function(caveman_licence name file)
  install(FILES ${file} RENAME ${name}.txt DESTINATION licences)
endfunction()

set(sources ${CAVEMAN_LIBRARIES}/sources)
caveman_licence(ENet ${sources}/enet/LICENSE)
caveman_licence(FreeType ${sources}/freetype/docs/FTL.TXT)
caveman_licence(Jansson ${sources}/jansson/LICENSE)
caveman_licence(libnatpmp ${sources}/libnatpmp/LICENSE)
caveman_licence(libwebsockets ${sources}/libwebsockets/LICENSE)
caveman_licence(MiniUPnP ${sources}/miniupnpc/LICENSE)
caveman_licence(OpenSSL ${sources}/openssl/LICENSE.txt)
caveman_licence(QR-Code-generator ${sources}/qr-code-generator/Readme.markdown)
caveman_licence(SDL ${sources}/libsdl2/LICENSE.txt)
caveman_licence(SDL_ttf ${sources}/libsdl2-ttf/LICENSE.txt)
caveman_licence(usrsctp ${sources}/libusrsctp/LICENSE.md)
caveman_licence(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
caveman_licence(wasi-libc /usr/share/doc/wasi-libc/copyright) # in the page
caveman_licence(font assets/packaging/font-credit.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME caveman-${PROJECT_VERSION}-Windows-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
include(CPack)
