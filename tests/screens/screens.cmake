# The test reads these files to learn which screens there are.
file(GLOB_RECURSE screen_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/client/screens/*.c)
list(JOIN screen_sources "\",\n\"" screen_sources)
file(CONFIGURE OUTPUT screens/screen_sources.h CONTENT "\"${screen_sources}\"\n")

add_library(screen_tour STATIC screens/proofreader.c screens/tour.c screens/tour_editor.c
                               screens/tour_matches.c screens/tour_menus.c screens/tour_rooms.c)
target_include_directories(screen_tour PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(screen_tour PUBLIC client_test_support)
caveman_tests(screens screen_tour)
