# The three kinds of target that the project is made of.

# A library of the C files in FOLDERS, and at any depth in TREES, less any main.c. USES says whose
# code it may call. Unless it is NATIVE, the C library offers it only ISO C.
function(caveman_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NATIVE" "" "FOLDERS;TREES;USES")
  list(TRANSFORM arg_FOLDERS APPEND "/*.c")
  list(TRANSFORM arg_TREES APPEND "/*.c")
  set(sources "")
  foreach(pattern IN LISTS arg_FOLDERS)
    file(GLOB found CONFIGURE_DEPENDS ${pattern})
    list(APPEND sources ${found})
  endforeach()
  foreach(pattern IN LISTS arg_TREES)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${pattern})
    list(APPEND sources ${found})
  endforeach()
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_USES})
  set_target_properties(${name} PROPERTIES C_EXTENSIONS ${arg_NATIVE})
endfunction()

# A program in bin/, from one main.c and the libraries that follow.
function(caveman_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(WIN32)
    caveman_resources(${name})
  endif()
endfunction()

# A library that holds the given files, as `const AssetList <name>`.
function(caveman_embed name)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${ARGN}" -P ${script}
    DEPENDS ${ARGN} ${script}
    VERBATIM)
  add_library(${name} STATIC ${name}.c)
endfunction()

# The same for the files that match the given patterns.
function(caveman_assets name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  caveman_embed(${name} ${files})
endfunction()

# The same with each file gzipped, under its own name. See shared/base/unzip.h.
function(caveman_zipped_assets name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/zipped)
  set(copies "")
  foreach(file IN LISTS files)
    get_filename_component(file_name ${file} NAME)
    set(copy ${CMAKE_CURRENT_BINARY_DIR}/zipped/${file_name})
    add_custom_command(OUTPUT ${copy} COMMAND gzip -9nc ${file} > ${copy} DEPENDS ${file} VERBATIM)
    list(APPEND copies ${copy})
  endforeach()
  caveman_embed(${name} ${copies})
endfunction()

# Sets the cache variable `name` to the X11 font in that file, which may be gzipped.
function(caveman_find_font name description file)
  find_file(${name} NAMES ${file}.gz ${file}
            PATHS /usr/share/fonts/X11/misc /usr/share/X11/fonts/misc /usr/share/fonts/misc
                  /usr/local/share/fonts/misc /opt/X11/share/fonts/misc
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "${description}, or OFF for none")
endfunction()
