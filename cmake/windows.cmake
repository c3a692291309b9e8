# What differs when the programs are for Windows. scripts/build-windows leads here.

enable_language(RC)
add_compile_definitions(WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 __USE_MINGW_ANSI_STDIO=1)
# mingw's printf is a whole C99 one, but gcc would check our own formats against Microsoft's.
add_compile_options(-Wno-format)
# No DLL of our own, and as much stack as Linux gives.
add_link_options(-static -s LINKER:--gc-sections,--stack,8388608)

# The options with which shared/platform/windows must be linked.
set(CAVEMAN_WINDOWS_LIBRARIES
    -Wl,--undefined=windows_start
    bcrypt crypt32 iphlpapi winmm ws2_32)

# Gives a target an icon, a version and the manifest. Its description is its name, spelt as prose.
function(caveman_resources name)
  string(REPLACE "-" " " description ${name})
  string(REPLACE caveman Caveman description ${description})
  set(folder ${PROJECT_SOURCE_DIR}/shared/platform/windows)
  configure_file(${folder}/program.rc.in ${name}.rc @ONLY)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.rc PROPERTIES OBJECT_DEPENDS
                              ${folder}/program.manifest)
  target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
endfunction()
