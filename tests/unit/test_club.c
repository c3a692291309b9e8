/* The swing, struck rocks, and the club on the rival. */
#include "tests/support/check.h"

#include "tests/support/duel.h"
#include "tests/support/sandbox.h"

enum {
    SOONEST_TICKS = 54, /* 0.9 s */
};

static void run_seat(Sandbox *sandbox, int seat, int ticks, Input input) {
    sandbox_run_both(sandbox, ticks, seat == 0 ? input : 0, seat == 1 ? input : 0);
}

/* Swings so that the club comes round as the rock comes near. Returns the tick of the press. */
static int32_t swing_at(Sandbox *sandbox, int seat, const Rock *rock) {
    const Caveman *caveman = &sandbox->world.cavemen[seat];
    for (int i = 0; i < 200; i++) {
        Vector at = motion_position(&rock->motion, sandbox->world.tick + WIND_UP_TICKS + 2);
        if (at.y > caveman->y - 36 * SUBPIXELS && abs(at.x - caveman->x) < 30 * SUBPIXELS) {
            break;
        }
        sandbox_run(sandbox, 1, 0);
    }
    run_seat(sandbox, seat, 1, INPUT_C);
    return sandbox->world.tick;
}

static Rock *strike_pebble(Sandbox *sandbox) {
    Rock *rock = sandbox_drop(sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X + 14);
    swing_at(sandbox, 0, rock);
    sandbox_run_until(sandbox, EVENT_STRIKE, 0);
    return rock;
}

static Rock *roll_boulder(Sandbox *sandbox, int32_t x, int32_t direction) {
    Rock *rock = sandbox_drop(sandbox, ROCK_BOULDER, x);
    rock->motion = (Motion){sandbox->world.tick, x * SUBPIXELS, direction * 84, GROUND_Y, 0, 0};
    return rock;
}

TEST(a_swing_winds_up_comes_round_and_then_leaves_him_open) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_run(&sandbox, 1, INPUT_C);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_WIND_UP);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_SWING, INPUT_LEFT), 12);
    assert_int_equal(sandbox.me->vx, -RUN_SPEED);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_MISS, INPUT_RIGHT), SWING_TICKS);
    assert_int_equal(sandbox.me->facing, -1);
    sandbox_run(&sandbox, 23, INPUT_LEFT | INPUT_UP);
    assert_true(sandbox_pose(&sandbox, 0) == POSE_MISS && sandbox.me->vx == 0 &&
                sandbox.me->y == GROUND_Y);
    sandbox_run(&sandbox, 1, INPUT_LEFT);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_RUN);
}

TEST(it_strikes_in_front_and_overhead_but_not_behind) {
    static const struct {
        int32_t offset, strikes;
    } cases[] = {{-16, 0}, {0, 1}, {14, 1}, {27, 1}, {29, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        swing_at(&sandbox, 0,
                 sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X + cases[i].offset));
        sandbox_run(&sandbox, 30, 0);
        assert_int_equal(sandbox.counts[EVENT_STRIKE], cases[i].strikes);
        assert_int_equal(sandbox.counts[EVENT_MISS], !cases[i].strikes);
        assert_int_equal(sandbox.me->hearts, HEARTS_DEFAULT);
    }
}

TEST(on_contact_he_freezes_and_the_rock_hangs_while_the_clock_runs) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    Rock *rock = strike_pebble(&sandbox);
    Vector at = motion_position(&rock->motion, sandbox.world.tick);
    int32_t tick = sandbox.world.tick;
    assert_true(rock_owner(rock) == 0 && rock_is_hanging(rock, tick) &&
                !rock_is_warning(rock, tick));
    sandbox_run(&sandbox, FREEZE_TICKS, INPUT_RIGHT | INPUT_UP);
    assert_true(sandbox.me->x == SANDBOX_OPEN_X * SUBPIXELS && sandbox.me->y == GROUND_Y);
    sandbox_run(&sandbox, 1, INPUT_RIGHT | INPUT_UP);
    assert_true(sandbox.me->vx > 0 && sandbox.counts[EVENT_JUMP] == 1);
    sandbox_run_until(&sandbox, EVENT_LAUNCH, 0);
    assert_int_equal(sandbox.world.tick, tick + HANG_TICKS + 1);
    assert_true(motion_position(&rock->motion, sandbox.world.tick - 1).x == at.x);
}

TEST(a_struck_rock_finds_a_rival_who_stands_anywhere_but_never_within_0_9_s) {
    for (int32_t x = 8; x <= 312; x += 8) {
        for (int32_t rally = 0; rally <= 12; rally += 6) {
            Sandbox sandbox;
            sandbox_open(&sandbox, &versus_mode);
            bool on_ledge = x >= 48 && x <= 72;
            sandbox_place(sandbox.other, x, on_ledge ? SANDBOX_LEDGE_Y : ARENA_GROUND);
            sandbox.other->shove_tick = sandbox.world.tick + 100; /* so that the club spares him */
            Rock *rock = sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X + 14);
            rock->rally = rally;
            int32_t began = swing_at(&sandbox, 0, rock);
            sandbox_run_until(&sandbox, EVENT_HIT, 0);
            assert_in_range(sandbox.world.tick - began, SOONEST_TICKS, 2 * SOONEST_TICKS);
            assert_true(sandbox.last[EVENT_HIT].seat == 1 && sandbox.last[EVENT_HIT].id == 1);
            assert_int_equal(sandbox.me->hearts, HEARTS_DEFAULT);
            assert_int_equal(sandbox.me->statistics.hits_dealt, 1);
        }
    }
}

TEST(a_rally_quickens_with_each_return) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, 110, ARENA_GROUND);
    sandbox.other->facing = 1;
    Rock *rock = strike_pebble(&sandbox);
    sandbox.me->facing = -1;
    int32_t speed = 0;
    for (int32_t rally = 2; rally <= 5; rally++) {
        int seat = (rally - 1) % 2;
        swing_at(&sandbox, seat, rock);
        sandbox_run_until(&sandbox, EVENT_STRIKE, 0);
        assert_true(rock_owner(rock) == seat && sandbox.last[EVENT_STRIKE].value == rally);
        assert_true(abs(rock->motion.vx) > speed);
        speed = abs(rock->motion.vx);
    }
    assert_int_equal(sandbox.counts[EVENT_HIT], 0);
    assert_int_equal(sandbox.me->statistics.best_rally, 5);
}

TEST(a_rolling_boulder_turns_round_and_waits_if_the_rival_is_near) {
    for (int32_t gap = 30; gap <= 110; gap += 40) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        Rock *rock = roll_boulder(&sandbox, SANDBOX_OPEN_X + 50, -1);
        int32_t began = swing_at(&sandbox, 0, rock);
        sandbox_run(&sandbox, WIND_UP_TICKS - 1, 0);
        sandbox_place(sandbox.other, SANDBOX_OPEN_X + gap, ARENA_GROUND);
        sandbox_run_until(&sandbox, EVENT_STRIKE, 0);
        assert_true(rock_is_rolling(rock) && rock->motion.vx > 84);
        sandbox_run_until(&sandbox, EVENT_HIT, 0);
        assert_true(sandbox.world.tick - began >= SOONEST_TICKS &&
                    sandbox.last[EVENT_HIT].seat == 1);
    }
}

TEST(a_lava_bomb_cannot_be_struck_and_a_falling_boulder_only_with_the_great_club) {
    for (int i = 0; i < 4; i++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        RockKind kind = i % 2 ? ROCK_BOULDER : ROCK_LAVA_BOMB;
        sandbox.me->great_club_until = i / 2 ? sandbox.world.tick + GIFT_TICKS : 0;
        swing_at(&sandbox, 0, sandbox_drop(&sandbox, kind, SANDBOX_OPEN_X));
        sandbox_run(&sandbox, 30, 0);
        assert_int_equal(sandbox.counts[EVENT_STRIKE], i == 3);
        assert_int_equal(sandbox.counts[EVENT_HIT], i != 3);
    }
}

TEST(a_rock_between_two_clubs_is_crushed) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, SANDBOX_OPEN_X + 40, ARENA_GROUND);
    Rock *rock = sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X + 20);
    sandbox_run(&sandbox, 40, 0);
    sandbox_run_both(&sandbox, 30, INPUT_C, INPUT_C);
    assert_true(sandbox.counts[EVENT_STRIKE] == 2 && rock->kind == ROCK_NONE);
}

TEST(his_own_boulder_hurts_him_only_under_classic) {
    for (int32_t duel = 0; duel <= 1; duel++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox.world.duel = duel;
        sandbox_drop(&sandbox, ROCK_BOULDER, SANDBOX_OPEN_X)->caller = 1;
        sandbox_run(&sandbox, 90, 0);
        assert_int_equal(sandbox.me->hearts, HEARTS_DEFAULT - !duel);
        assert_int_equal(sandbox.last[EVENT_HIT].id, 0);
    }
}

TEST(the_club_makes_the_rival_totter_in_control_and_then_shoves_him_once) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, SANDBOX_OPEN_X + 16, ARENA_GROUND);
    sandbox_run_until(&sandbox, EVENT_TOTTER, INPUT_C);
    assert_int_equal(sandbox_pose(&sandbox, 1), POSE_TOTTER);
    sandbox_run_both(&sandbox, 2, 0, INPUT_LEFT);
    assert_true(sandbox.other->vx < 0);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_SHOVE, 0), 27 - 2);
    sandbox_run(&sandbox, 30, 0);
    assert_in_range(sandbox.other->x / SUBPIXELS, SANDBOX_OPEN_X + 56, SANDBOX_OPEN_X + 80);
    assert_int_equal(sandbox.other->hearts, HEARTS_DEFAULT);
    sandbox_place(sandbox.other, SANDBOX_OPEN_X + 16, ARENA_GROUND);
    sandbox_run_until(&sandbox, EVENT_MISS, INPUT_C);
    assert_int_equal(sandbox.counts[EVENT_TOTTER], 1);
}

TEST(in_survival_it_smashes_the_rock_over_a_partner_and_spares_him) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    sandbox_place(sandbox.other, SANDBOX_OPEN_X + 14, ARENA_GROUND);
    assert_int_equal(strike_pebble(&sandbox)->kind, ROCK_NONE);
    sandbox_run(&sandbox, 60, 0);
    assert_true(sandbox.counts[EVENT_ROCK_SHATTER] == 1 && sandbox.counts[EVENT_HIT] == 0);
    assert_int_equal(sandbox.counts[EVENT_TOTTER], 0);
}

TEST(c_taunts_in_the_lobby_and_after_a_round) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_knock_out(&sandbox, 2);
    sandbox_run(&sandbox, 2, INPUT_C | INPUT_LEFT);
    assert_true(sandbox_pose(&sandbox, 0) == POSE_TAUNT && sandbox.me->vx == 0);
    MatchSetup setup = duel_setup(1);
    setup.lobby = true;
    sandbox_restart(&sandbox, &setup);
    sandbox_run(&sandbox, 1, INPUT_C);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_TAUNT);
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
