# The page: the game as WebAssembly, with what is in page/. Only cmake/wasm.cmake leads here.
# cmake/page.cmake passes on any error that reads "The page needs ...!".

# SIMD more than halves a frame's work, and the last browser to get it was Safari 16.4. clang 14
# crashes on bulk memory unless it is given the model of thread-local storage.
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -ftls-model=local-exec)
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")

# The system's libraries are for its own processor, so these are built from source.
set(CAVEMAN_SOURCES ${PROJECT_BINARY_DIR}/sources CACHE PATH "Has a folder for each library")
set(packages jansson qr-code-generator libspng zlib cgif)
set(jansson ${CAVEMAN_SOURCES}/jansson/src)
set(qrcodegen ${CAVEMAN_SOURCES}/qr-code-generator/c)
set(spng ${CAVEMAN_SOURCES}/libspng/spng)
set(zlib ${CAVEMAN_SOURCES}/zlib)
set(cgif ${CAVEMAN_SOURCES}/cgif)
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-sources ${CAVEMAN_SOURCES} ${packages})
foreach(package IN LISTS packages)
  if(NOT EXISTS ${CAVEMAN_SOURCES}/${package})
    message(FATAL_ERROR "The page needs the source of ${package} in ${CAVEMAN_SOURCES}!")
  endif()
endforeach()

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${jansson}/jansson_config.h.in include/jansson_config.h)
file(CONFIGURE OUTPUT include/jansson_private_config.h CONTENT "")
file(GLOB library_sources ${jansson}/*.c ${spng}/spng.c ${cgif}/src/cgif.c ${cgif}/src/cgif_raw.c
     ${zlib}/adler32.c ${zlib}/crc32.c ${zlib}/inf*.c ${zlib}/deflate.c ${zlib}/trees.c ${zlib}/zutil.c)
add_library(libraries STATIC ${library_sources} ${qrcodegen}/qrcodegen.c)
target_include_directories(libraries SYSTEM PUBLIC
                           ${jansson} ${qrcodegen} ${spng} ${zlib} ${cgif}/inc
                           ${CMAKE_CURRENT_BINARY_DIR}/include)
target_compile_definitions(libraries PRIVATE HAVE_STDINT_H HAVE_UNISTD_H DYNAMIC_CRC_TABLE
                           utf8_encode=jansson_utf8_encode) # the game has one too
target_compile_options(libraries PRIVATE -w)

# The desktop's font, as a glyph file.
if(NOT CAVEMAN_FONT MATCHES "\\.pcf(\\.gz)?$")
  unset(CAVEMAN_FONT CACHE)
  message(FATAL_ERROR "The page needs X11's font 6x10.pcf.gz!")
endif()
add_custom_command(OUTPUT font.bin
                   COMMAND Python3::Interpreter -B ${pack_glyphs} narrow font.bin ${CAVEMAN_FONT}
                   DEPENDS ${CAVEMAN_FONT} ${pack_glyphs} VERBATIM)
caveman_embed(glyph_assets ${CMAKE_CURRENT_BINARY_DIR}/font.bin)

# All the portable code. The linker drops what the page does not call.
set(top ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE sources RELATIVE ${top} CONFIGURE_DEPENDS
     ${top}/shared/*.c ${top}/server/*.c ${top}/client/*.c)
list(FILTER sources EXCLUDE REGEX
     "^(shared/(net/.*/|net/lookup|platform/(native|posix|windows)/)|server/(.*/|loop|main)|client/(connect/native/|desktop/|language/built_in|tools/))")
list(TRANSFORM sources PREPEND ${top}/)

# Every byte is a wait before the lobby, so only the busiest code is built for speed.
set(fast ${sources})
list(FILTER fast INCLUDE REGEX "/(client/(draw/|audio/|web/main)|modes/(arena/|village/land\\.c))")
set_source_files_properties(${fast} PROPERTIES COMPILE_OPTIONS -O2)

add_library(game OBJECT ${sources})
# The archives are read whole: without LLVM's ar, GNU's makes them, and it cannot index WebAssembly.
target_link_libraries(game PUBLIC -Wl,--whole-archive libraries build_version level_assets
                      village_assets solid_assets sprite_assets music_assets glyph_assets
                      language_list -Wl,--no-whole-archive)
# With the stack first in memory, overflowing it traps instead of overwriting data. At any level but
# -O0, clang would also run whichever wasm-opt it finds.
target_link_options(game INTERFACE -mexec-model=reactor -O0
                    LINKER:--strip-all,--stack-first,-z,stack-size=1048576)
add_executable(caveman.wasm)
target_link_libraries(caveman.wasm PRIVATE game)

# For a benchmark: the same game, which also tells what it has predicted.
if(BUILD_TESTING AND EXISTS ${top}/tests)
  add_executable(probed.wasm EXCLUDE_FROM_ALL ${top}/tests/browser/probe.c)
  target_link_libraries(probed.wasm PRIVATE game)
  target_link_options(probed.wasm PRIVATE LINKER:--wrap=app_update)
endif()

file(GLOB page CONFIGURE_DEPENDS page/*)
list(APPEND page ${top}/assets/packaging/icon-64.png ${CMAKE_CURRENT_BINARY_DIR}/caveman.wasm
     ${catalogues})
add_custom_command(
  OUTPUT page_assets.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DWEB=${PROJECT_BINARY_DIR}/web
          -DCOVER=${language_folder}/cover.json -DGLYPHS=${glyph_folder}
          -P ${top}/cmake/pack_page.cmake
  DEPENDS caveman.wasm ${page} ${top}/cmake/pack_page.cmake
  VERBATIM)
add_custom_target(page ALL DEPENDS page_assets.c)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/ready.txt CONTENT "@PROJECT_SOURCE_DIR@\n" @ONLY)
