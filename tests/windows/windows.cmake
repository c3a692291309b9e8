# The unit tests are written for POSIX. posix.h, which each of them gets unasked, bridges the gap.

add_library(test_posix STATIC windows/posix.c)
target_link_libraries(test_posix PRIVATE caveman_platform PkgConfig::CMOCKA)
target_compile_options(test_posix INTERFACE "SHELL:-include ${CMAKE_CURRENT_LIST_DIR}/posix.h")
target_include_directories(test_posix INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)

# Like the programs, they need the manifest to name files in UTF-8.
add_library(test_resources OBJECT)
caveman_resources(test_resources)
target_link_libraries(test_support PUBLIC test_posix INTERFACE $<TARGET_OBJECTS:test_resources>)

# A bot for test_programs.py.
add_executable(example_bot windows/example_bot.c)
add_dependencies(unit_tests example_bot)
