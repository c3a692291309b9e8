# Its lists.c defines both lists, so the linker leaves the real ones in their libraries.
add_executable(test_tiny_mode tiny_mode/test_tiny_mode.c tiny_mode/lists.c tiny_mode/rules/tug.c
                              tiny_mode/view/tug_view.c)
target_link_libraries(test_tiny_mode PRIVATE app_test_support)
add_test(NAME tiny_mode/test_tiny_mode COMMAND test_tiny_mode)
