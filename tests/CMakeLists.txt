pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_compile_definitions(CAVEMAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
caveman_library(test_support NATIVE FOLDERS support
                USES caveman_bot caveman_store PkgConfig::CMOCKA m)
if(NOT APPLE) # see support/allocations.c
  target_compile_definitions(test_support PRIVATE CAVEMAN_COUNT_ALLOCATIONS)
  target_link_options(test_support INTERFACE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--undefined=allocations_so_far)
endif()

add_custom_target(unit_tests)
if(WIN32)
  include(windows/windows.cmake)
endif()

# Each test_*.c in `folder` is one cmocka program, linked to the libraries that follow.
function(caveman_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_test(NAME ${folder}/${name} COMMAND ${name})
    if(folder MATCHES "^unit")
      add_dependencies(unit_tests ${name})
    endif()
  endforeach()
endfunction()

# Each test_*.py in `folder` drives the real programs.
function(caveman_process_tests folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${folder}/${name} COMMAND Python3::Interpreter -B ${script})
    # They take longest, so COST starts them first.
    set_tests_properties(${folder}/${name} PROPERTIES COST 100 ENVIRONMENT
      "CAVEMAN_BIN=${PROJECT_BINARY_DIR}/bin;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/e2e"
      SKIP_REGULAR_EXPRESSION "SKIPPED: .*OK \\(skipped")
  endforeach()
endfunction()

# Stops if `target` links SDL, however indirectly. The linker then refuses any call to it.
function(caveman_forbid_sdl target)
  if(target MATCHES "SDL")
    message(FATAL_ERROR "The app must run without SDL, but it links ${target} through ${ARGN}")
  elseif(TARGET ${target})
    get_target_property(libraries ${target} INTERFACE_LINK_LIBRARIES)
    foreach(library IN LISTS libraries)
      caveman_forbid_sdl(${library} ${target})
    endforeach()
  endif()
endfunction()

caveman_tests(unit test_support)
caveman_tests(unit/${CAVEMAN_SYSTEM} test_support)
caveman_tests(match test_support)
caveman_process_tests(e2e)
if(CAVEMAN_CLIENT)
  add_library(app_test_support STATIC support/client/driver.c)
  target_link_libraries(app_test_support PUBLIC caveman_app test_support)
  caveman_forbid_sdl(app_test_support)
  caveman_tests(unit/app app_test_support)
  include(tiny_mode/tiny_mode.cmake)

  add_library(client_test_support STATIC support/client/studio.c support/client/village_studio.c)
  target_link_libraries(client_test_support PUBLIC caveman_desktop app_test_support)
  caveman_tests(unit/client client_test_support)
  include(screens/screens.cmake)
  caveman_process_tests(e2e/client)

  add_executable(play_seeded browser/play_seeded.c) # browser/run has the tests that use it
  target_link_libraries(play_seeded PRIVATE caveman_desktop)
endif()

if(NOT WIN32)
  include(bench/bench.cmake)
  include(fuzz/fuzz.cmake)
  include(mutants/mutants.cmake)
endif()
