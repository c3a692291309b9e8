pkg_check_modules(QRCODEGEN REQUIRED IMPORTED_TARGET GLOBAL qrcodegen)
pkg_check_modules(WEB REQUIRED IMPORTED_TARGET GLOBAL libwebsockets>=4.1 usrsctp openssl>=3)
pkg_check_modules(UPNP REQUIRED IMPORTED_TARGET GLOBAL miniupnpc)
find_library(NATPMP_LIBRARY natpmp REQUIRED) # it has no file for pkg-config

caveman_library(caveman_base FOLDERS base USES build_version PkgConfig::JANSSON PkgConfig::QRCODEGEN)
caveman_library(caveman_platform NATIVE FOLDERS platform platform/native platform/${CAVEMAN_SYSTEM}
                USES caveman_base Threads::Threads ${CAVEMAN_WINDOWS_LIBRARIES})
caveman_library(caveman_rules FOLDERS rules TREES modes
                USES caveman_base level_assets village_assets solid_assets)
caveman_library(caveman_wire FOLDERS wire USES caveman_rules)
caveman_library(caveman_replay FOLDERS replay USES caveman_wire caveman_platform)
caveman_library(caveman_net NATIVE TREES net
                USES caveman_wire caveman_platform PkgConfig::ENET PkgConfig::WEB
                     ${NATPMP_LIBRARY} PkgConfig::UPNP)
