# Each fuzz_*.c in `folder` is one libFuzzer program in fuzz/. Without CAVEMAN_FUZZ it is only
# compiled, so that the compilers' warnings and clang-tidy still reach it.
function(caveman_fuzzers folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/fuzz_*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    if(CAVEMAN_FUZZ)
      add_executable(${name} EXCLUDE_FROM_ALL ${source})
      target_link_options(${name} PRIVATE -fsanitize=fuzzer)
      set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)
    else()
      add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
    endif()
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(fuzzers ${name})
  endforeach()
endfunction()

if(CAVEMAN_FUZZ)
  # libFuzzer watches comparisons to find their operands in the input. In these libraries the
  # operands are packed bits or computed values, and watching them took most of a run.
  foreach(library caveman_rules caveman_wire)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()

add_custom_target(fuzzers)
caveman_fuzzers(fuzz test_support)
if(CAVEMAN_CLIENT)
  caveman_fuzzers(fuzz/client client_test_support)
endif()
