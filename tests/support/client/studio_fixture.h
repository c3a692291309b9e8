/* Gives a test a Versus studio at the volcano, as `*state`. */
#pragma once

#include "tests/support/client/studio.h"

static inline int open_studio(void **state) {
    *state = studio_open(&versus_mode, "volcano");
    return 0;
}

static inline int close_studio(void **state) {
    studio_close(*state);
    return 0;
}

#define STUDIO_TEST(name) cmocka_unit_test_setup_teardown(name, open_studio, close_studio)
