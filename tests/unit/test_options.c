/* The modes' options, and the characters. */
#include "tests/support/check.h"

#include "shared/base/memory.h"
#include "shared/modes/arena/world.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

TEST(a_value_is_read_by_its_name_and_a_mistake_lists_the_names) {
    int value = 0;
    Error error;
    assert_true(option_parse(&twist_option, " Lava ", &value, &error) && value == TWIST_LAVA);
    assert_true(option_parse(&rounds_option, "7", &value, &error) && value == 7);
    assert_false(option_parse(&rules_option, "1", &value, &error));
    assert_text_contains(error.text, "duel, classic");
}

static MatchStatus status_at_start(const Mode *mode, const MatchSetup *setup) {
    int index = 0;
    while (rig_levels()->items[index]->kind != mode->level_kind) {
        index++;
    }
    void *world = memory_alloc(1, fields_size(mode->fields));
    mode->start(world, rig_levels()->items[index], setup);
    MatchStatus status = mode->status(world);
    free(world);
    return status;
}

TEST(every_mode_keeps_its_seed_and_each_seats_look) {
    for (int i = 0; i < mode_count(); i++) {
        MatchSetup setup = {.seed = UINT32_MAX - 1, .present = {true, true}};
        MatchStatus usual = status_at_start(mode_at(i), &setup);
        assert_true(usual.seats[0].look == 0 && usual.seats[1].look == 1);
        assert_true(usual.seed == UINT32_MAX - 1);
        for (int look = 0; look < LOOK_COUNT; look++) {
            option_set(&setup.options, &look_option, NO_SEAT, look);
            MatchStatus twins = status_at_start(mode_at(i), &setup);
            assert_true(twins.seats[0].look == look && twins.seats[1].look == look);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_read_by_its_name_and_a_mistake_lists_the_names),
        cmocka_unit_test(every_mode_keeps_its_seed_and_each_seats_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
