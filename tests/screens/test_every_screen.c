/* Usage: test_every_screen [LANGUAGE [FOLDER]]
 *
 * Draws every screen in every language, or in one, and says what is wrong with its text. Given a
 * folder, it saves contact sheets there. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/screens/tour.h"

static const char *folder;

static void every_screen_reads_well(void **state) {
    static void (*const legs[])(void) = {tour_menus, tour_journey, tour_parties, tour_rooms,
                                         tour_arena, tour_village, tour_editor};
    tour_begin(*state, folder);
    for (int i = 0; i < COUNT_OF(legs); i++) {
        void *home = NULL;
        assert_int_equal(home_set_up(&home), 0);
        legs[i]();
        assert_int_equal(home_tear_down(&home), 0);
    }
    int faults = tour_count_unread_screens();
    for (Misprint kind = 0; kind < MISPRINT_KINDS; kind++) {
        faults += proofreader_count(kind);
    }
    tour_end();
    assert_int_equal(faults, 0);
}

int main(int argc, char **argv) {
    const Language *only = argc > 1 ? language_match(argv[1]) : NULL;
    if (argc > 1 && !only) {
        fprintf(stderr, "There is no language \"%s\" in po/.\n", argv[1]);
        return EXIT_FAILURE;
    }
    folder = argc > 2 ? argv[2] : NULL;
    int failed = 0;
    for (const Language *language = languages; language < languages + language_count; language++) {
        const struct CMUnitTest tests[] = {{.name = language->code,
                                            .test_func = every_screen_reads_well,
                                            .initial_state = (void *)language}};
        failed += !only || only == language ? cmocka_run_group_tests(tests, NULL, NULL) : 0;
    }
    return failed;
}
