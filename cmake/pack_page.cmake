# Gathers FILES into the folder WEB, and writes page_assets.c, which holds each of them gzipped.

file(REMOVE_RECURSE ${WEB} packed)
file(COPY ${FILES} DESTINATION ${WEB})
file(COPY ${FILES} DESTINATION packed)
file(GLOB plain packed/*)
execute_process(COMMAND gzip -9n ${plain} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB FILES packed/*)
set(NAME page_assets)
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)
