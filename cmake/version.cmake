# The library `build_version`: see shared/base/version.h.
#
# The digest is of the sources themselves, so a checkout and an archive of it agree, on every
# platform, and neither needs git. An edit recompiles one small file for it, and a commit none.

if(CMAKE_SCRIPT_MODE_FILE)
  set(digests "")
  foreach(file IN LISTS FILES)
    file(SHA256 "${ROOT}/${file}" digest)
    string(APPEND digests "${digest} ${file}\n")
  endforeach()
  string(SHA256 digest "${digests}")
  string(SUBSTRING ${digest} 0 8 digest)
  file(WRITE build_version.c "const char build_version[] = \"${RELEASE}+${digest}\";\n")
  return()
endif()

function(caveman_version)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE files RELATIVE ${root} CONFIGURE_DEPENDS
       ${root}/assets/* ${root}/client/* ${root}/server/* ${root}/shared/*)
  list(FILTER files EXCLUDE REGEX "/[.#]|~$") # what editors leave
  list(TRANSFORM files PREPEND ${root}/ OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT build_version.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DRELEASE=${PROJECT_VERSION} "-DFILES=${files}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  add_library(build_version STATIC build_version.c)
endfunction()

caveman_version()
