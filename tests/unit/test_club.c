/* The swing, struck rocks, and the club on the rival. */
#include "tests/support/check.h"

#include "tests/support/duel.h"
#include "tests/support/scene.h"

enum {
    SOONEST_TICKS = 54, /* 0.9 s */
};

static Pose pose(const Scene *scene, int seat) {
    return arena_posture(&scene->world, seat).pose;
}

static void run_seat(Scene *scene, int seat, int ticks, Input input) {
    scene_run_both(scene, ticks, seat == 0 ? input : 0, seat == 1 ? input : 0);
}

/* Swings so that the club comes round as the rock comes near. Returns the tick of the press. */
static int32_t swing_at(Scene *scene, int seat, const Rock *rock) {
    const Caveman *caveman = &scene->world.cavemen[seat];
    for (int i = 0; i < 200; i++) {
        Vector at = motion_position(&rock->motion, scene->world.tick + WIND_UP_TICKS + 2);
        if (at.y > caveman->y - 36 * SUBPIXELS && abs(at.x - caveman->x) < 30 * SUBPIXELS) {
            break;
        }
        scene_run(scene, 1, 0);
    }
    run_seat(scene, seat, 1, INPUT_C);
    return scene->world.tick;
}

static Rock *strike_pebble(Scene *scene) {
    Rock *rock = scene_drop(scene, ROCK_PEBBLE, SCENE_OPEN_X + 14);
    swing_at(scene, 0, rock);
    scene_run_until(scene, EVENT_STRIKE, 0);
    return rock;
}

static Rock *roll_boulder(Scene *scene, int32_t x, int32_t direction) {
    Rock *rock = scene_drop(scene, ROCK_BOULDER, x);
    rock->motion = (Motion){scene->world.tick, x * SUBPIXELS, direction * 84, GROUND_Y, 0, 0};
    return rock;
}

TEST(a_swing_winds_up_comes_round_and_then_leaves_him_open) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_run(&scene, 1, INPUT_C);
    assert_int_equal(pose(&scene, 0), POSE_WIND_UP);
    assert_int_equal(scene_run_until(&scene, EVENT_SWING, INPUT_LEFT), 12);
    assert_int_equal(scene.me->vx, -RUN_SPEED);
    assert_int_equal(scene_run_until(&scene, EVENT_MISS, INPUT_RIGHT), SWING_TICKS);
    assert_int_equal(scene.me->facing, -1);
    scene_run(&scene, 23, INPUT_LEFT | INPUT_UP);
    assert_true(pose(&scene, 0) == POSE_MISS && scene.me->vx == 0 && scene.me->y == GROUND_Y);
    scene_run(&scene, 1, INPUT_LEFT);
    assert_int_equal(pose(&scene, 0), POSE_RUN);
}

TEST(it_strikes_in_front_and_overhead_but_not_behind) {
    static const struct {
        int32_t offset, strikes;
    } cases[] = {{-16, 0}, {0, 1}, {14, 1}, {27, 1}, {29, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        swing_at(&scene, 0, scene_drop(&scene, ROCK_PEBBLE, SCENE_OPEN_X + cases[i].offset));
        scene_run(&scene, 30, 0);
        assert_int_equal(scene.counts[EVENT_STRIKE], cases[i].strikes);
        assert_int_equal(scene.counts[EVENT_MISS], !cases[i].strikes);
        assert_int_equal(scene.me->hearts, HEARTS_DEFAULT);
    }
}

TEST(on_contact_he_freezes_and_the_rock_hangs_while_the_clock_runs) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    Rock *rock = strike_pebble(&scene);
    Vector at = motion_position(&rock->motion, scene.world.tick);
    int32_t tick = scene.world.tick;
    assert_true(rock_owner(rock) == 0 && rock_is_hanging(rock, tick) &&
                !rock_is_warning(rock, tick));
    scene_run(&scene, FREEZE_TICKS, INPUT_RIGHT | INPUT_UP);
    assert_true(scene.me->x == SCENE_OPEN_X * SUBPIXELS && scene.me->y == GROUND_Y);
    scene_run(&scene, 1, INPUT_RIGHT | INPUT_UP);
    assert_true(scene.me->vx > 0 && scene.counts[EVENT_JUMP] == 1);
    scene_run_until(&scene, EVENT_LAUNCH, 0);
    assert_int_equal(scene.world.tick, tick + HANG_TICKS + 1);
    assert_true(motion_position(&rock->motion, scene.world.tick - 1).x == at.x);
}

TEST(a_struck_rock_finds_a_rival_who_stands_anywhere_but_never_within_0_9_s) {
    for (int32_t x = 8; x <= 312; x += 8) {
        for (int32_t rally = 0; rally <= 12; rally += 6) {
            Scene scene;
            scene_open(&scene, &versus_mode);
            bool on_ledge = x >= 48 && x <= 72;
            scene_place(scene.other, x, on_ledge ? SCENE_LEDGE_Y : ARENA_GROUND);
            scene.other->shove_tick = scene.world.tick + 100; /* so that the club spares him */
            Rock *rock = scene_drop(&scene, ROCK_PEBBLE, SCENE_OPEN_X + 14);
            rock->rally = rally;
            int32_t began = swing_at(&scene, 0, rock);
            scene_run_until(&scene, EVENT_HIT, 0);
            assert_in_range(scene.world.tick - began, SOONEST_TICKS, 2 * SOONEST_TICKS);
            assert_true(scene.last[EVENT_HIT].seat == 1 && scene.last[EVENT_HIT].id == 1);
            assert_int_equal(scene.me->hearts, HEARTS_DEFAULT);
            assert_int_equal(scene.me->statistics.hits_dealt, 1);
        }
    }
}

TEST(a_rally_quickens_with_each_return) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.other, 110, ARENA_GROUND);
    scene.other->facing = 1;
    Rock *rock = strike_pebble(&scene);
    scene.me->facing = -1;
    int32_t speed = 0;
    for (int32_t rally = 2; rally <= 5; rally++) {
        int seat = (rally - 1) % 2;
        swing_at(&scene, seat, rock);
        scene_run_until(&scene, EVENT_STRIKE, 0);
        assert_true(rock_owner(rock) == seat && scene.last[EVENT_STRIKE].value == rally);
        assert_true(abs(rock->motion.vx) > speed);
        speed = abs(rock->motion.vx);
    }
    assert_int_equal(scene.counts[EVENT_HIT], 0);
    assert_int_equal(scene.me->statistics.best_rally, 5);
}

TEST(a_rolling_boulder_turns_round_and_waits_if_the_rival_is_near) {
    for (int32_t gap = 30; gap <= 110; gap += 40) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        Rock *rock = roll_boulder(&scene, SCENE_OPEN_X + 50, -1);
        int32_t began = swing_at(&scene, 0, rock);
        scene_run(&scene, WIND_UP_TICKS - 1, 0);
        scene_place(scene.other, SCENE_OPEN_X + gap, ARENA_GROUND);
        scene_run_until(&scene, EVENT_STRIKE, 0);
        assert_true(rock_is_rolling(rock) && rock->motion.vx > 84);
        scene_run_until(&scene, EVENT_HIT, 0);
        assert_true(scene.world.tick - began >= SOONEST_TICKS && scene.last[EVENT_HIT].seat == 1);
    }
}

TEST(a_lava_bomb_cannot_be_struck_and_a_falling_boulder_only_with_the_great_club) {
    for (int i = 0; i < 4; i++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        RockKind kind = i % 2 ? ROCK_BOULDER : ROCK_LAVA_BOMB;
        scene.me->great_club_until = i / 2 ? scene.world.tick + GIFT_TICKS : 0;
        swing_at(&scene, 0, scene_drop(&scene, kind, SCENE_OPEN_X));
        scene_run(&scene, 30, 0);
        assert_int_equal(scene.counts[EVENT_STRIKE], i == 3);
        assert_int_equal(scene.counts[EVENT_HIT], i != 3);
    }
}

TEST(a_rock_between_two_clubs_is_crushed) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.other, SCENE_OPEN_X + 40, ARENA_GROUND);
    Rock *rock = scene_drop(&scene, ROCK_PEBBLE, SCENE_OPEN_X + 20);
    scene_run(&scene, 40, 0);
    scene_run_both(&scene, 30, INPUT_C, INPUT_C);
    assert_true(scene.counts[EVENT_STRIKE] == 2 && rock->kind == ROCK_NONE);
}

TEST(his_own_boulder_hurts_him_only_under_classic) {
    for (int32_t duel = 0; duel <= 1; duel++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene.world.duel = duel;
        scene_drop(&scene, ROCK_BOULDER, SCENE_OPEN_X)->caller = 1;
        scene_run(&scene, 90, 0);
        assert_int_equal(scene.me->hearts, HEARTS_DEFAULT - !duel);
        assert_int_equal(scene.last[EVENT_HIT].id, 0);
    }
}

TEST(the_club_makes_the_rival_totter_in_control_and_then_shoves_him_once) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.other, SCENE_OPEN_X + 16, ARENA_GROUND);
    scene_run_until(&scene, EVENT_TOTTER, INPUT_C);
    assert_int_equal(pose(&scene, 1), POSE_TOTTER);
    scene_run_both(&scene, 2, 0, INPUT_LEFT);
    assert_true(scene.other->vx < 0);
    assert_int_equal(scene_run_until(&scene, EVENT_SHOVE, 0), 27 - 2);
    scene_run(&scene, 30, 0);
    assert_in_range(scene.other->x / SUBPIXELS, SCENE_OPEN_X + 56, SCENE_OPEN_X + 80);
    assert_int_equal(scene.other->hearts, HEARTS_DEFAULT);
    scene_place(scene.other, SCENE_OPEN_X + 16, ARENA_GROUND);
    scene_run_until(&scene, EVENT_MISS, INPUT_C);
    assert_int_equal(scene.counts[EVENT_TOTTER], 1);
}

TEST(in_survival_it_smashes_the_rock_over_a_partner_and_spares_him) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    scene_place(scene.other, SCENE_OPEN_X + 14, ARENA_GROUND);
    assert_int_equal(strike_pebble(&scene)->kind, ROCK_NONE);
    scene_run(&scene, 60, 0);
    assert_true(scene.counts[EVENT_ROCK_SHATTER] == 1 && scene.counts[EVENT_HIT] == 0);
    assert_int_equal(scene.counts[EVENT_TOTTER], 0);
}

TEST(c_taunts_in_the_lobby_and_after_a_round) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_knock_out(&scene, 2);
    scene_run(&scene, 2, INPUT_C | INPUT_LEFT);
    assert_true(pose(&scene, 0) == POSE_TAUNT && scene.me->vx == 0);
    MatchSetup setup = duel_setup(1);
    setup.lobby = true;
    scene_restart(&scene, &setup);
    scene_run(&scene, 1, INPUT_C);
    assert_int_equal(pose(&scene, 0), POSE_TAUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swing_winds_up_comes_round_and_then_leaves_him_open),
        cmocka_unit_test(it_strikes_in_front_and_overhead_but_not_behind),
        cmocka_unit_test(on_contact_he_freezes_and_the_rock_hangs_while_the_clock_runs),
        cmocka_unit_test(a_struck_rock_finds_a_rival_who_stands_anywhere_but_never_within_0_9_s),
        cmocka_unit_test(a_rally_quickens_with_each_return),
        cmocka_unit_test(a_rolling_boulder_turns_round_and_waits_if_the_rival_is_near),
        cmocka_unit_test(
            a_lava_bomb_cannot_be_struck_and_a_falling_boulder_only_with_the_great_club),
        cmocka_unit_test(a_rock_between_two_clubs_is_crushed),
        cmocka_unit_test(his_own_boulder_hurts_him_only_under_classic),
        cmocka_unit_test(the_club_makes_the_rival_totter_in_control_and_then_shoves_him_once),
        cmocka_unit_test(in_survival_it_smashes_the_rock_over_a_partner_and_spares_him),
        cmocka_unit_test(c_taunts_in_the_lobby_and_after_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
