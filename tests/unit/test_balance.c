/* The targets of docs/balance.md, over a few seeded matches on each arena. */
#include "tests/support/check.h"

#include "shared/modes/arena/terrain.h"
#include "tests/support/duel.h"
#include "tests/support/styles.h"

enum {
    MATCHES = 8 /* on each arena */
};

static const Duellist normal = {.skill = SKILL_NORMAL};

static int load_arenas(void **state) {
    Error error;
    LevelList all = {0};
    LevelList *arenas = *state = test_calloc(1, sizeof(LevelList));
    bool loaded = level_list_add_built_in(&all, &error);
    for (int i = 0; i < all.count; i++) {
        if (all.items[i]->kind == versus_mode.level_kind) {
            arenas->items[arenas->count++] = all.items[i];
        } else {
            level_free(all.items[i]);
        }
    }
    return loaded && arenas->count > 0 ? 0 : -1;
}

static int free_arenas(void **state) {
    level_list_free(*state);
    test_free(*state);
    return 0;
}

static int percent_won(const LevelList *arenas, Duellist first, Duellist second) {
    int wins = 0;
    for (int i = 0; i < arenas->count; i++) {
        wins += duel_series(&versus_mode, arenas->items[i], first, second, MATCHES).wins[0];
    }
    return 100 * wins / (MATCHES * arenas->count);
}

static void each_skill_beats_the_one_below(void **state) {
    for (Skill skill = SKILL_EASY; skill < SKILL_COUNT; skill += 3) {
        Duellist better = {.skill = skill};
        Duellist worse = {.skill = skill - 3};
        assert_in_range(percent_won(*state, better, worse), 75, 100);
    }
}

static void daring_beats_hiding(void **state) {
    assert_in_range(
        percent_won(*state,
                    (Duellist){.skill = SKILL_NORMAL, .style = style_only(TACTIC_DODGE, NULL)},
                    normal),
        0, 39);
    assert_in_range(percent_won(*state,
                                (Duellist){.skill = SKILL_NORMAL,
                                           .style = style_only(TACTIC_DODGE, haunt_shelter)},
                                normal),
                    0, 39);
}

static void rounds_last_25_to_60_seconds_and_either_seat_wins(void **state) {
    const LevelList *arenas = *state;
    for (int i = 0; i < arenas->count; i++) {
        DuelTally tally = duel_series(&versus_mode, arenas->items[i], normal, normal, MATCHES);
        assert_in_range(duel_round_seconds(&tally, 50), 25, 60);
        assert_in_range(duel_round_seconds(&tally, 100), 25, 90);
        assert_true(tally.wins[0] > 0 && tally.wins[1] > 0);
    }
}

static void no_spot_and_no_hole_stays_safe(void **state) {
    const LevelList *arenas = *state;
    for (int i = 0; i < arenas->count; i++) {
        const Level *level = arenas->items[i];
        const ArenaLevel *arena = arena_level(level);
        int32_t ledge = (arena->ledges[1].x + arena->ledges[1].width / 2) * SUBPIXELS;
        const Vector spots[] = {
            {8 * SUBPIXELS, GROUND_Y}, {8 * SUBPIXELS, 0}, {ledge, GROUND_Y}, {ledge, 0}};
        for (int j = 0; j < COUNT_OF(spots); j++) {
            assert_in_range(duel_count_campers_out(level, spots[j], 0, 40), 36, 40);
        }
        Vector hole = {(arena->soft.items[0].x + 20) * SUBPIXELS, GROUND_Y};
        assert_in_range(duel_count_campers_out(level, hole, INPUT_DOWN, 40), 36, 40);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_skill_beats_the_one_below),
        cmocka_unit_test(daring_beats_hiding),
        cmocka_unit_test(rounds_last_25_to_60_seconds_and_either_seat_wins),
        cmocka_unit_test(no_spot_and_no_hole_stays_safe),
    };
    return cmocka_run_group_tests(tests, load_arenas, free_arenas);
}
