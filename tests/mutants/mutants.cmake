# Builds with one constant of the wire changed. Each must have another fingerprint than the real one.
add_executable(print_fingerprint mutants/print_fingerprint.c)
target_link_libraries(print_fingerprint PRIVATE caveman_wire)

# The changed copy of `file` is linked in place of the library's.
function(caveman_mutant name file old new)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
  file(READ ${PROJECT_SOURCE_DIR}/${file} text)
  string(REPLACE "${old}" "${new}" text "${text}")
  file(CONFIGURE OUTPUT ${name}.c CONTENT "${text}" @ONLY)
  add_executable(${name} mutants/print_fingerprint.c ${name}.c)
  target_link_libraries(${name} PRIVATE caveman_wire)
  add_test(NAME mutants/${name} COMMAND sh -ec [[real=$("$0"); changed=$("$1"); [ "$real" != "$changed" ] ]]
           $<TARGET_FILE:print_fingerprint> $<TARGET_FILE:${name}>)
endfunction()

caveman_mutant(wider_ticks shared/wire/messages.c "TICK_BITS = " "TICK_BITS = 1 + ")
caveman_mutant(wider_steps shared/wire/snapshot.c "STEP_BITS = " "STEP_BITS = 1 + ")
