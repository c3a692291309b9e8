# CPack runs this on the files that it is about to pack. Debian wants these ones compressed.

if(CPACK_GENERATOR STREQUAL "DEB")
  file(GLOB_RECURSE files "${CPACK_TEMPORARY_DIRECTORY}/*.6" "${CPACK_TEMPORARY_DIRECTORY}/*/changelog")
  execute_process(COMMAND gzip -9n ${files} COMMAND_ERROR_IS_FATAL ANY)
endif()
