# Gathers the page into the folder WEB, and writes page_assets.c, which holds each of its FILES
# gzipped. The folder GLYPHS is not among them: a server reads that from its disk.

file(REMOVE_RECURSE ${WEB} packed)
file(COPY ${FILES} DESTINATION ${WEB})
file(READ ${COVER} COVER_WORDS)
configure_file(${WEB}/index.html ${WEB}/index.html @ONLY)

file(COPY ${WEB}/ DESTINATION packed)
file(COPY ${GLYPHS} DESTINATION ${WEB})
file(GLOB plain packed/*)
execute_process(COMMAND gzip -9n ${plain} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB FILES packed/*)
set(NAME page_assets)
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)
