# The page, as the native build sees it: `page_assets` for the server, and web/ for any other host.
#
# CMake has one compiler to a build folder, so the WebAssembly is built in a folder of its own,
# which several builds may share. client/web/CMakeLists.txt says how.

set(CAVEMAN_PAGE_BUILD ${PROJECT_BINARY_DIR}/page CACHE PATH "Where to build the WebAssembly")

# Sets `missing` to what is in the way, if anything.
function(caveman_configure_page missing)
  set(${missing} "" PARENT_SCOPE)
  set(ready ${CAVEMAN_PAGE_BUILD}/ready.txt)
  if(EXISTS ${ready})
    file(READ ${ready} configured_from)
    if(configured_from STREQUAL "${PROJECT_SOURCE_DIR}\n")
      return()
    endif()
  endif()

  file(REMOVE ${CAVEMAN_PAGE_BUILD}/CMakeCache.txt)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=LDFLAGS
            ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${CAVEMAN_PAGE_BUILD} -G ${CMAKE_GENERATOR}
            --toolchain ${PROJECT_SOURCE_DIR}/cmake/wasm.cmake
            -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER}
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE errors)
  string(REGEX REPLACE "[ \n]+" " " errors "${errors}")
  if(failed AND errors MATCHES "The page needs ([^!]*)!")
    set(${missing} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  elseif(failed)
    set(${missing} "clang, lld, wasi-libc and clang's runtime for wasm32" PARENT_SCOPE)
  endif()
endfunction()

set(missing "")
if(CAVEMAN_PAGE)
  caveman_configure_page(missing)
endif()
if(missing AND NOT missing STREQUAL CAVEMAN_PAGE_MISSING)
  message(NOTICE "Building without the page for browsers, which needs ${missing}.")
endif()
set(CAVEMAN_PAGE_MISSING "${missing}" CACHE INTERNAL "")
if(missing OR NOT CAVEMAN_PAGE)
  caveman_embed(page_assets)
  caveman_embed(catalogue_assets ${zipped_catalogues})
  add_dependencies(catalogue_assets language_list)
  target_compile_definitions(catalogue_assets INTERFACE CATALOGUE_ASSETS=catalogue_assets)
  return()
endif()

# If that folder is deleted, this one is configured again.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CAVEMAN_PAGE_BUILD}/ready.txt)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     assets/* client/* cmake/* po/*.po scripts/pack_*.py server/* shared/*)
include(ProcessorCount)
ProcessorCount(cores)
add_custom_command(
  OUTPUT page_assets.c
  COMMAND ${CMAKE_COMMAND} --build ${CAVEMAN_PAGE_BUILD} --parallel ${cores}
  COMMAND ${CMAKE_COMMAND} -E rm -rf web
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CAVEMAN_PAGE_BUILD}/web web
  COMMAND ${CMAKE_COMMAND} -E copy ${CAVEMAN_PAGE_BUILD}/client/web/page_assets.c page_assets.c
  DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/CMakeLists.txt
  COMMENT "Building the page"
  USES_TERMINAL VERBATIM)
add_library(page_assets STATIC page_assets.c)
add_dependencies(page_assets language_list) # which also makes the glyph files that it fetches

# The catalogues are among the page's files, and the game does not hold them twice.
add_library(catalogue_assets INTERFACE)
target_link_libraries(catalogue_assets INTERFACE page_assets)
target_compile_definitions(catalogue_assets INTERFACE CATALOGUE_ASSETS=page_assets)
