/* The targets of docs/balance.md, over a few seeded matches on each arena. */
#include "tests/support/check.h"

#include "shared/modes/arena/terrain.h"
#include "tests/support/duel.h"
#include "tests/support/styles.h"

enum {
    MATCHES = 5 /* on each arena */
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

/* Over all the arenas. */
static DuelTally play(const LevelList *arenas, Duellist first, Duellist second, int matches) {
    DuelTally total = {0};
    for (int i = 0; i < arenas->count; i++) {
        DuelTally tally = duel_series(&versus_mode, arenas->items[i], first, second, matches);
        duel_add(&total, &tally);
    }
    return total;
}

static int percent_won(const LevelList *arenas, Duellist first, Duellist second) {
    DuelTally tally = play(arenas, first, second, MATCHES);
    return (int)duel_percent_won(&tally);
}

/* One step's edge is too slight to measure in a few matches, so this holds their mean. */
static void each_step_takes_about_two_rounds_in_three_from_the_one_below(void **state) {
    DuelTally total = {0};
    for (Skill skill = SKILL_LOWEST + 1; skill <= SKILL_HIGHEST; skill++) {
        DuelTally tally =
            play(*state, (Duellist){.skill = skill}, (Duellist){.skill = skill - 1}, 2);
        duel_add(&total, &tally);
    }
    assert_in_range(duel_percent_of_rounds(&total), 58, 75);
}

static void each_named_skill_beats_the_one_below(void **state) {
    Duellist easy = {.skill = SKILL_EASY};
    assert_in_range(percent_won(*state, easy, (Duellist){.skill = SKILL_IDLE}), 75, 100);
    assert_in_range(percent_won(*state, normal, easy), 75, 100);
    assert_in_range(percent_won(*state, (Duellist){.skill = SKILL_HARD}, normal), 75, 100);
}

static void the_manuals_bot_beats_step_1_however_late_it_answers(void **state) {
    Duellist example = {.script = SCRIPT_EXAMPLE, .delay_ms = 500};
    assert_in_range(percent_won(*state, example, (Duellist){.skill = SKILL_LOWEST}), 60, 100);
}

static void match_me_gives_quick_and_slow_players_close_rounds(void **state) {
    const LevelList *arenas = *state;
    double steps[2];
    for (int i = 0; i < 2; i++) {
        Duellist person = {.script = SCRIPT_PERSON, .delay_ms = i ? 600 : 200};
        DuelTally tally = duel_match_me(arenas->items[0], person, 20, &steps[i]);
        assert_in_range(duel_percent_of_rounds(&tally), 35, 65);
    }
    assert_true(steps[0] > steps[1]);
}

static int percent_won_by(const LevelList *arenas, Style style) {
    return percent_won(arenas, (Duellist){.skill = SKILL_NORMAL, .style = style}, normal);
}

static void all_round_play_beats_one_sided_play(void **state) {
    assert_in_range(percent_won_by(*state, (Style){TACTICS_ATTACK, NULL}), 0, 24);
    assert_in_range(percent_won_by(*state, style_only(TACTICS_SWING, NULL)), 0, 39);
    assert_in_range(percent_won_by(*state, style_only(TACTIC_DODGE | TACTIC_SHOVE, haunt_rival)), 0,
                    39);
    assert_in_range(percent_won_by(*state, style_only(TACTIC_DODGE, haunt_shelter)), 0, 39);
}

static void equals_take_half_of_each_others_hearts_in_rounds_of_25_to_50_seconds(void **state) {
    DuelTally tally = play(*state, normal, normal, MATCHES);
    assert_in_range(duel_percent_by_rival(&tally), 40, 60);
    assert_in_range(duel_round_seconds(&tally, 50), 25, 50);
    assert_in_range(duel_round_seconds(&tally, 100), 25, 90);
    assert_true(tally.wins[0] > 0 && tally.wins[1] > 0);
    assert_true(tally.returns > tally.rounds && tally.longest_rally >= 4);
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
        cmocka_unit_test(each_step_takes_about_two_rounds_in_three_from_the_one_below),
        cmocka_unit_test(each_named_skill_beats_the_one_below),
        cmocka_unit_test(the_manuals_bot_beats_step_1_however_late_it_answers),
        cmocka_unit_test(match_me_gives_quick_and_slow_players_close_rounds),
        cmocka_unit_test(all_round_play_beats_one_sided_play),
        cmocka_unit_test(equals_take_half_of_each_others_hearts_in_rounds_of_25_to_50_seconds),
        cmocka_unit_test(no_spot_and_no_hole_stays_safe),
    };
    return cmocka_run_group_tests(tests, load_arenas, free_arenas);
}
