/* What each rock does. */
#include "tests/support/check.h"
#include "tests/support/rig.h"

#include "tests/support/duel.h"
#include "tests/support/sandbox.h"

static int count_rocks(const ArenaWorld *world, RockKind kind) {
    int count = 0;
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        count += world->rocks[i].kind == (int32_t)kind;
    }
    return count;
}

TEST(a_hit_costs_a_heart_knocks_back_and_gives_90_ticks_of_safety) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X - 2);
    sandbox_run_until(&sandbox, EVENT_HIT, 0);
    int32_t hit_tick = sandbox.world.tick;
    assert_int_equal(sandbox.me->hearts, 2);
    assert_int_equal(sandbox.me->statistics.hits_taken, 1);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_HURT);
    sandbox_run(&sandbox, HURT_TICKS - 1, INPUT_LEFT);
    assert_true(sandbox.me->x > (SANDBOX_OPEN_X + 15) * SUBPIXELS);
    sandbox_run(&sandbox, 40, 0);
    sandbox.world.fires[0] = (Fire){hit_tick + 200, sandbox.me->x, GROUND_Y};
    sandbox_run_until(&sandbox, EVENT_HIT, 0);
    assert_int_equal(sandbox.world.tick - hit_tick, 90);
    assert_int_equal(sandbox.counts[EVENT_NEAR_MISS], 0);
}

TEST(a_ledge_shelters_from_pebbles_and_some_leave_a_stone) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, SANDBOX_LEDGE_X, ARENA_GROUND);
    int stones = 0;
    for (int i = 0; i < 100; i++) {
        sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_LEDGE_X);
        sandbox_run_until(&sandbox, EVENT_ROCK_LAND, 0);
        assert_int_equal(sandbox.last[EVENT_ROCK_LAND].y, SANDBOX_LEDGE_Y);
        stones += sandbox.world.items[0].kind == ITEM_STONE;
        sandbox.world.items[0].kind = ITEM_NONE;
    }
    assert_in_range(stones, 12, 40);
    assert_int_equal(sandbox.me->hearts, 3);
}

TEST(a_boulder_breaks_a_ledge_for_a_while_and_all_on_it_falls) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, 42, SANDBOX_LEDGE_Y);
    Item *fruit = sandbox_lay(&sandbox, ITEM_FRUIT, 80, SANDBOX_LEDGE_Y);
    sandbox.world.fires[0] = (Fire){9999, 80 * SUBPIXELS, SANDBOX_LEDGE_Y * SUBPIXELS};
    sandbox_drop(&sandbox, ROCK_BOULDER, 90);
    sandbox_run_until(&sandbox, EVENT_LEDGE_BREAK, 0);
    assert_int_equal(count_rocks(&sandbox.world, ROCK_BOULDER), 0);
    sandbox_run(&sandbox, 40, 0);
    assert_true(arena_ledge_is_broken(&sandbox.world, 0));
    assert_int_equal(sandbox.me->y, GROUND_Y);
    assert_int_equal(item_position(fruit, sandbox.world.tick).y, GROUND_Y);
    assert_false(fire_is_burning(&sandbox.world.fires[0], sandbox.world.tick));
    assert_int_equal(40 + sandbox_run_until(&sandbox, EVENT_LEDGE_MEND, 0), LEDGE_BROKEN_TICKS);
    assert_false(arena_ledge_is_broken(&sandbox.world, 0));
}

TEST(a_boulder_rolls_the_long_way_and_off_the_screen) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    Rock *boulder = sandbox_drop(&sandbox, ROCK_BOULDER, 120);
    sandbox_run_until(&sandbox, EVENT_HIT, 0);
    assert_true(rock_is_rolling(boulder));
    assert_int_equal(sandbox.last[EVENT_HIT].seat, 0);
    sandbox_run(&sandbox, 150, 0);
    assert_int_equal(boulder->kind, ROCK_NONE);
    assert_int_equal(sandbox.other->hearts, 3);
}

TEST(a_boulder_called_on_the_very_middle_still_rolls) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, SCREEN_WIDTH / 2, ARENA_GROUND);
    sandbox.me->meter = METER_FULL;
    sandbox_run_until(&sandbox, EVENT_ROCK_LAND, INPUT_B);
    assert_int_equal(sandbox.world.rocks[0].kind, ROCK_BOULDER);
    assert_true(sandbox.world.rocks[0].motion.vx != 0);
}

TEST(a_rolling_boulder_can_be_jumped_from_a_standstill_with_time_to_spare) {
    int good_moments = 0;
    for (int wait = 0; wait < 60; wait++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox_drop(&sandbox, ROCK_BOULDER, 120);
        sandbox_run_until(&sandbox, EVENT_ROCK_LAND, 0);
        sandbox_run(&sandbox, wait, 0);
        sandbox_run(&sandbox, 120, INPUT_UP);
        good_moments += sandbox.me->hearts == 3;
    }
    assert_in_range(good_moments, 15, 35);
}

TEST(a_splitter_bursts_into_two_shards_that_bounce_and_hurt) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_drop(&sandbox, ROCK_SPLITTER, SANDBOX_OPEN_X - 50);
    sandbox_run_until(&sandbox, EVENT_ROCK_SPLIT, 0);
    const Rock *rocks = sandbox.world.rocks;
    assert_int_equal(count_rocks(&sandbox.world, ROCK_SHARD), 2);
    assert_true(rocks[0].motion.vx != 0 && rocks[1].motion.vx == -rocks[0].motion.vx);
    assert_int_not_equal(rocks[0].id, rocks[1].id);
    sandbox_run(&sandbox, 100, 0);
    assert_int_equal(sandbox.counts[EVENT_ROCK_LAND], 4);
    assert_int_equal(count_rocks(&sandbox.world, ROCK_SHARD), 0);
    assert_int_equal(sandbox.me->hearts, 2);
}

TEST(a_lava_bomb_leaves_a_short_fire) {
    for (int wait = 0; wait <= FIRE_TICKS; wait += FIRE_TICKS) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox_drop(&sandbox, ROCK_LAVA_BOMB, SANDBOX_OPEN_X + 30);
        sandbox_run_until(&sandbox, EVENT_FIRE, 0);
        sandbox_run(&sandbox, wait, 0);
        sandbox_run(&sandbox, 30, INPUT_RIGHT);
        assert_int_equal(sandbox.me->hearts, wait ? 3 : 2);
    }
}

static void brush_past(Sandbox *sandbox, int32_t distance) {
    sandbox_drop(sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X + distance);
    sandbox_run_until(sandbox, EVENT_ROCK_LAND, 0);
}

TEST(near_misses_score_more_in_a_streak_that_lapses) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    brush_past(&sandbox, 25);
    assert_int_equal(sandbox.me->score, 0);
    brush_past(&sandbox, 12);
    brush_past(&sandbox, -12);
    brush_past(&sandbox, 12);
    assert_int_equal(sandbox.last[EVENT_NEAR_MISS].value, 3);
    assert_int_equal(sandbox.me->score, 10 + 20 + 30);
    assert_true(sandbox.me->meter > 0);
    sandbox_run(&sandbox, STREAK_TICKS, 0);
    brush_past(&sandbox, 12);
    assert_int_equal(sandbox.me->streak, 1);
    assert_int_equal(sandbox.me->statistics.near_misses, 4);
    assert_int_equal(sandbox.me->statistics.best_streak, 3);
    brush_past(&sandbox, 0);
    assert_int_equal(sandbox.me->streak, 0);
}

/* Follows each rock of a real match from its announcement to its first landing. */
static void check_announcements(const Level *level, int seen[ROCK_KIND_COUNT]) {
    Duel duel;
    Duellist bot = {.skill = SKILL_NORMAL};
    duel_start(&duel, &versus_mode, level, bot, bot, 3);
    while (duel_step(&duel)) {
        const ArenaWorld *world = &duel.world;
        for (const Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
            bool is_new = rock->kind == ROCK_SHARD ? rock->motion.tick == world->tick
                                                   : rock->id / ROCK_SOURCE_COUNT == world->tick;
            if (rock->kind == ROCK_NONE || !is_new) {
                continue;
            }
            seen[rock->kind]++;
            if (rock->kind != ROCK_SHARD) {
                assert_true(rock->motion.tick - world->tick >= TICKS_PER_SECOND / 2);
                assert_in_range(rock->motion.x, 0, ARENA_WIDTH);
                assert_true(arena_level(level)->wind ||
                            (rock->motion.vx != 0) == (rock->kind == ROCK_LAVA_BOMB));
            }
            Landing shadow = arena_rock_landing(world, arena_level(level), rock);
            Terrain terrain = terrain_of(world, arena_level(level));
            Rock copy = *rock;
            Flight flight = {0};
            int32_t tick = rock->motion.tick;
            while (copy.kind != ROCK_NONE &&
                   (!flight.landed || (copy.caller && flight.ledge != NO_LEDGE))) {
                flight = rock_fly(&copy, &terrain, ++tick);
            }
            if (flight.landed) {
                assert_int_equal(tick, shadow.tick);
                assert_memory_equal(&flight.to, &shadow.at, sizeof shadow.at);
            }
        }
    }
}

TEST(every_rock_is_announced_half_a_second_ahead_and_lands_on_its_shadow) {
    const LevelList *levels = rig_levels();
    int seen[ROCK_KIND_COUNT] = {0};
    for (int i = 0; i < levels->count; i++) {
        if (levels->items[i]->kind == &arena_level_kind) {
            check_announcements(levels->items[i], seen);
        }
    }
    for (int kind = ROCK_PEBBLE; kind < ROCK_KIND_COUNT; kind++) {
        assert_true(seen[kind] > 20);
    }
}

TEST(stones_never_crowd_out_food) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    for (int i = 0; i < 100; i++) {
        sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_LEDGE_X);
        sandbox_run(&sandbox, 4, 0);
    }
    int stones = 0;
    for (int i = 0; i < ITEM_CAPACITY; i++) {
        stones += sandbox.world.items[i].kind == ITEM_STONE;
    }
    assert_int_equal(stones, 4);
}

TEST(a_rock_is_a_near_miss_only_once) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    Motion *hovering = &sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X + 12)->motion;
    *hovering = (Motion){sandbox.world.tick, hovering->x, 0, 200 * SUBPIXELS, 0, 0};
    for (int i = 0; i < 3; i++) {
        sandbox_place(sandbox.me, SANDBOX_OPEN_X, ARENA_GROUND);
        sandbox_run(&sandbox, 15, INPUT_LEFT);
    }
    assert_int_equal(sandbox.counts[EVENT_NEAR_MISS], 1);
}

TEST(the_sky_sends_volleys_fruit_and_birds) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.rain = true;
    sandbox.me->safe_until = sandbox.other->safe_until = MATCH_MAX_TICKS;
    int sources[ROCK_SOURCE_COUNT] = {0};
    int fruit = 0;
    int birds = 0;
    for (int tick = 0; tick < 16 * TICKS_PER_SECOND; tick++) {
        sandbox_run(&sandbox, 1, 0);
        const ArenaWorld *world = &sandbox.world;
        for (const Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
            sources[rock->id % ROCK_SOURCE_COUNT] += rock->id / ROCK_SOURCE_COUNT == world->tick;
        }
        for (const Item *item = world->items; item < world->items + ITEM_CAPACITY; item++) {
            fruit += item->kind == ITEM_FRUIT && item->tick == world->tick &&
                     item->from_y == ARENA_TOP * SUBPIXELS;
        }
        birds += world->bird.flying && world->bird.motion.tick == world->tick;
    }
    assert_int_equal(sources[SOURCE_VOLLEY], 6);
    assert_int_equal(sources[SOURCE_FRUIT], 4);
    assert_int_equal(fruit, 4);
    assert_int_equal(birds, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_costs_a_heart_knocks_back_and_gives_90_ticks_of_safety),
        cmocka_unit_test(a_ledge_shelters_from_pebbles_and_some_leave_a_stone),
        cmocka_unit_test(a_boulder_breaks_a_ledge_for_a_while_and_all_on_it_falls),
        cmocka_unit_test(a_boulder_rolls_the_long_way_and_off_the_screen),
        cmocka_unit_test(a_boulder_called_on_the_very_middle_still_rolls),
        cmocka_unit_test(a_rolling_boulder_can_be_jumped_from_a_standstill_with_time_to_spare),
        cmocka_unit_test(a_splitter_bursts_into_two_shards_that_bounce_and_hurt),
        cmocka_unit_test(a_lava_bomb_leaves_a_short_fire),
        cmocka_unit_test(near_misses_score_more_in_a_streak_that_lapses),
        cmocka_unit_test(every_rock_is_announced_half_a_second_ahead_and_lands_on_its_shadow),
        cmocka_unit_test(stones_never_crowd_out_food),
        cmocka_unit_test(a_rock_is_a_near_miss_only_once),
        cmocka_unit_test(the_sky_sends_volleys_fruit_and_birds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
