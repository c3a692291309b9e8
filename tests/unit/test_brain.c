/* Bots: what they may know, how fast they react, and that they play the whole game. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include <string.h>

#include "shared/rules/random.h"
#include "tests/support/allocations.h"
#include "tests/support/duel.h"
#include "tests/support/sandbox.h"
#include "tests/support/scratch.h"
#include "tests/support/styles.h"

static Input think(Brain *brain, const Sandbox *sandbox, const ArenaWorld *world) {
    View view = {.mode = sandbox->mode, .level = &sandbox->level, .current = world, .seat = 0};
    return brain_think(brain, &view);
}

/* Changes all that no player can see: the seed, the rival's fingers, and what free slots hold. */
static void change_the_unseen(ArenaWorld *world) {
    world->seed = (int32_t)(random_mix((uint32_t)world->tick) >> 1);
    world->bird.drop_tick = world->seed % 100;
    world->given_seed = seed_stored((uint32_t)world->seed);
    world->cavemen[1].buttons = world->seed & INPUT_BUTTONS;
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        if (world->rocks[i].kind == ROCK_NONE) {
            world->rocks[i] = world->rocks[0];
            world->rocks[i].kind = ROCK_NONE;
        }
    }
}

TEST(a_bot_decides_only_from_what_can_be_seen_and_allocates_nothing) {
    for (int i = 0; i < 6; i++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, mode_at(i % 2));
        sandbox.rain = true;
        Brain *brain = brain_new((Skill)(SKILL_EASY + i / 2 * 3), 7);
        Brain *twin = brain_new((Skill)(SKILL_EASY + i / 2 * 3), 7);
        long allocations = allocations_so_far();
        int busy_ticks = 0;
        for (int tick = 0; tick < 3000; tick++) {
            ArenaWorld disguised = sandbox.world;
            change_the_unseen(&disguised);
            Input input = think(brain, &sandbox, &sandbox.world);
            assert_int_equal(think(twin, &sandbox, &disguised), input);
            busy_ticks += input != 0;
            sandbox_run(&sandbox, 1, input);
        }
        assert_true(busy_ticks > 200);
        assert_int_equal(allocations_so_far(), allocations);
        brain_free(brain);
        brain_free(twin);
    }
}

/* Ticks from when a slow boulder appears just overhead to the first move of a bot that is content
 * where it stands. */
static int reaction(Skill skill, uint32_t seed) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, SCREEN_WIDTH / 2, ARENA_GROUND);
    Motion *motion = &sandbox_drop(&sandbox, ROCK_BOULDER, SCREEN_WIDTH / 2)->motion;
    *motion = (Motion){sandbox.world.tick, motion->x, 0, 170 * SUBPIXELS, 0, 1};
    ArenaBrain brain = arena_brain_start(skill, (Style){.haunt = haunt_middle}, seed);
    for (int ticks = 0; ticks < 100; ticks++) {
        Sight sight;
        sight_take(&sight, &sandbox.world, &sandbox.arena, 0);
        if (arena_brain_think(&brain, &sight) != 0) {
            return ticks;
        }
        sandbox_run(&sandbox, 1, 0);
    }
    return 100;
}

TEST(skills_react_in_human_times_and_easy_takes_over_half_a_second) {
    int quickest[SKILL_COUNT];
    for (int skill = SKILL_LOWEST; skill < SKILL_COUNT; skill++) {
        quickest[skill] = 100;
        for (uint32_t seed = 0; seed < 20; seed++) {
            quickest[skill] = min_int(quickest[skill], reaction((Skill)skill, seed));
        }
    }
    assert_in_range(quickest[SKILL_EASY], 31, 50);
    assert_in_range(quickest[SKILL_NORMAL], 18, 30);
    assert_in_range(quickest[SKILL_HARD], 12, 17);
}

TEST(a_bot_climbs_two_ledges_for_meat) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.arena.ledges[sandbox.arena.ledge_count++] = (Ledge){125, 136, 50, 0};
    sandbox.me->hearts = 1;
    sandbox_lay(&sandbox, ITEM_MEAT, 160, 136);
    Brain *brain = brain_new(SKILL_NORMAL, 1);
    for (int tick = 0; tick < 300; tick++) {
        sandbox_run(&sandbox, 1, think(brain, &sandbox, &sandbox.world));
    }
    assert_int_equal(sandbox.me->hearts, 2);
    brain_free(brain);
}

static void expect_events(const Mode *mode, const EventKind *kinds, int count) {
    Level *level = levels_open("volcano");
    for (Skill skill = SKILL_EASY; skill < SKILL_COUNT; skill += 3) {
        Duellist bot = {.skill = skill};
        DuelTally tally = duel_series(mode, level, bot, bot, 4);
        for (int i = 0; i < count; i++) {
            if (tally.events[kinds[i]] == 0) {
                fail_msg("no event %d for %s in %s", kinds[i], skill_name(skill), mode->name);
            }
        }
    }
    level_free(level);
}

TEST(every_skill_uses_the_whole_game) {
    const EventKind versus[] = {EVENT_JUMP,     EVENT_DIG,       EVENT_PICK_UP_STONE, EVENT_DAZE,
                                EVENT_BIRD_HIT, EVENT_EAT_FRUIT, EVENT_EAT_MEAT,      EVENT_CALL,
                                EVENT_TAUNT,    EVENT_NEAR_MISS, EVENT_STRIKE,        EVENT_MISS,
                                EVENT_SHOVE,    EVENT_GIFT};
    const EventKind survival[] = {EVENT_REVIVE, EVENT_WHISTLE, EVENT_BIRD_HIT, EVENT_WAVE_CLEAR,
                                  EVENT_STRIKE};
    expect_events(&versus_mode, versus, COUNT_OF(versus));
    expect_events(&survival_mode, survival, COUNT_OF(survival));
}

TEST(a_spectator_or_a_bot_in_an_unknown_mode_presses_nothing) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, 8, ARENA_GROUND); /* from where a bot walks away */
    Brain *brain = brain_new(SKILL_HARD, 1);
    Mode unknown = versus_mode;
    View view = {.mode = &unknown, .level = &sandbox.level, .current = &sandbox.world};
    assert_int_equal(brain_think(brain, &view), 0);
    view.mode = &versus_mode;
    assert_int_equal(brain_think(brain, &view), INPUT_RIGHT);
    view.seat = NO_SEAT;
    assert_int_equal(brain_think(brain, &view), 0);
    brain_free(brain);
}

TEST(skills_are_found_by_name_however_it_is_typed) {
    Skill skill = SKILL_IDLE;
    Error error;
    assert_true(skill_parse(" Hard ", &skill, &error));
    assert_string_equal(skill_name(skill), "hard");
    assert_true(skill_parse("1", &skill, &error) && skill == SKILL_LOWEST);
    assert_string_equal(skill_name(skill), "1");
    assert_true(skill_parse(" 10", &skill, &error) && skill == SKILL_HIGHEST);
    assert_false(skill_parse("0", &skill, &error) || skill_parse("11", &skill, &error));
    assert_false(skill_parse("godlike", &skill, &error));
    assert_text_contains(error.text, "godlike");
    assert_text_contains(error.text, "idle, easy, normal or hard");
}

TEST(no_step_stands_about_for_long) {
    Level *level = levels_open("volcano");
    for (Skill skill = SKILL_LOWEST; skill < SKILL_COUNT; skill++) {
        Duel duel;
        duel_start(&duel, &versus_mode, level, (Duellist){.skill = skill},
                   (Duellist){.skill = skill}, 1);
        for (int still = 0; duel_step(&duel);) {
            bool idle = duel.world.phase == PHASE_PLAYING &&
                        arena_posture(&duel.world, 0).pose == POSE_IDLE;
            still = idle ? still + 1 : 0;
            assert_in_range(still, 0, 3 * TICKS_PER_SECOND); /* it may wait out a fire */
        }
    }
    level_free(level);
}

TEST(a_bot_climbs_out_of_the_lavas_way) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.world.twist = TWIST_LAVA;
    sandbox.world.round_tick -= LAVA_PERIOD - LAVA_TIDE_TICKS - LAVA_WARNING_TICKS;
    sandbox.world.tick += LAVA_PERIOD;
    sandbox.world.round_tick += LAVA_PERIOD;
    sandbox.rain = true;
    sandbox.other->safe_until = MATCH_MAX_TICKS;
    Brain *brain = brain_new(SKILL_NORMAL, 1);
    for (int tick = 0; tick < LAVA_WARNING_TICKS + LAVA_TIDE_TICKS; tick++) {
        memset(sandbox.world.rocks, 0, sizeof sandbox.world.rocks);
        sandbox_run(&sandbox, 1, think(brain, &sandbox, &sandbox.world));
    }
    assert_true(sandbox.other->y == GROUND_Y && sandbox.counts[EVENT_HIT] == 0);
    assert_int_equal(sandbox.me->y, SANDBOX_LEDGE_Y * SUBPIXELS);
    brain_free(brain);
}

TEST(match_me_moves_a_step_at_a_time_and_a_brain_follows_without_allocating) {
    assert_true(skill_match(SKILL_EASY, true) == SKILL_EASY + 1 &&
                skill_match(SKILL_EASY, false) == SKILL_EASY - 1);
    assert_true(skill_match(SKILL_LOWEST, false) == SKILL_LOWEST &&
                skill_match(SKILL_HIGHEST, true) == SKILL_HIGHEST);
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, 8, ARENA_GROUND);
    Brain *brain = brain_new(SKILL_IDLE, 1);
    long allocations = allocations_so_far();
    assert_int_equal(think(brain, &sandbox, &sandbox.world), 0);
    brain_set_skill(brain, SKILL_LOWEST);
    assert_int_equal(think(brain, &sandbox, &sandbox.world), INPUT_RIGHT);
    assert_int_equal(allocations_so_far(), allocations);
    brain_free(brain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_decides_only_from_what_can_be_seen_and_allocates_nothing),
        cmocka_unit_test(skills_react_in_human_times_and_easy_takes_over_half_a_second),
        cmocka_unit_test(a_bot_climbs_two_ledges_for_meat),
        cmocka_unit_test(every_skill_uses_the_whole_game),
        cmocka_unit_test(a_spectator_or_a_bot_in_an_unknown_mode_presses_nothing),
        cmocka_unit_test(skills_are_found_by_name_however_it_is_typed),
        cmocka_unit_test(no_step_stands_about_for_long),
        cmocka_unit_test(a_bot_climbs_out_of_the_lavas_way),
        cmocka_unit_test(match_me_moves_a_step_at_a_time_and_a_brain_follows_without_allocating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
