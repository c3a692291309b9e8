/* A temporary home folder, with a space and Chinese in its name, for tests of the user's files. */
#pragma once

#include <stdbool.h>

/* Lists a test that runs with a new, empty $HOME. */
#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, home_set_up, home_tear_down)

int home_set_up(void **state);
int home_tear_down(void **state);

/* Names are paths below the home. Folders are made as needed. */
void home_write(const char *name, const char *text);
void home_copy_fixture(const char *name, const char *fixture);
bool home_has(const char *name);

/* Fails the test unless the file holds `part`. */
void home_expect(const char *name, const char *part);
