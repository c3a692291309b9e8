cmake_minimum_required(VERSION 3.21)
project(Caveman VERSION 1.1.0 DESCRIPTION "Two cavemen dodge falling rocks" LANGUAGES C)

option(CAVEMAN_CLIENT "Build the game itself, which needs SDL2" ON)
option(CAVEMAN_PAGE "Build the page for browsers, if its tools are there" ON)
option(CAVEMAN_WERROR "Treat compiler warnings as errors" OFF)
option(CAVEMAN_FUZZ "Link the fuzzers with libFuzzer; the fuzz preset sets the flags" OFF)
option(BUILD_TESTING "Build the tests, which need cmocka" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    $<$<BOOL:${CAVEMAN_WERROR}>:-Werror>)
# Whole-number constants are written as enums, which C makes plain ints; new clangs warn all the same.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>)
add_compile_definitions(CAVEMAN_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # each program keeps only the functions that it calls
  add_compile_options(-ffunction-sections -fdata-sections)
  add_link_options(LINKER:--gc-sections)
endif()

set(CAVEMAN_SYSTEM posix) # the folder that holds what differs between systems
if(WIN32)
  set(CAVEMAN_SYSTEM windows)
  include(cmake/windows.cmake)
endif()
include(cmake/targets.cmake)
include(cmake/version.cmake)
include(cmake/languages.cmake)
add_subdirectory(assets)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32") # see cmake/page.cmake
  add_subdirectory(client/web)
  return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
if(CAVEMAN_CLIENT)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.12 SDL2_ttf>=2.0.18)
  pkg_check_modules(SPNG REQUIRED IMPORTED_TARGET spng>=0.7)
  pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
  pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
endif()

include(cmake/page.cmake)
add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)
if(WIN32)
  include(cmake/windows_zip.cmake)
else()
  include(cmake/packages.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
