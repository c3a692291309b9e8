/* The pup's steering by itself, as the title screen uses it. */
#include "tests/support/check.h"

#include <stdlib.h>

#include "shared/modes/arena/terrain.h"

typedef struct {
    Pup pup;
    int32_t tick;
    int states; /* a bit for each that it has been in */
    int32_t highest;
} Yard;

static Yard new_yard(void) {
    return (Yard){.pup = pup_start(100 * SUBPIXELS, 0), .highest = GROUND_Y};
}

static void run(Yard *yard, int ticks, PupSenses senses) {
    for (int i = 0; i < ticks; i++) {
        pup_step(&yard->pup, &senses, ++yard->tick);
        yard->states |= 1 << yard->pup.state;
        yard->highest = min_int(yard->highest, yard->pup.y);
    }
}

TEST(it_seeks_at_full_speed_and_slows_to_arrive) {
    Yard yard = new_yard();
    PupSenses mouse = {.has_target = true, .target = {250 * SUBPIXELS, 0}};
    run(&yard, 2, mouse);
    PupSteering steering = pup_steering(&yard.pup, &mouse);
    assert_int_equal(steering.goal.x, mouse.target.x);
    assert_int_equal(steering.desired.x, PUP_MAX_SPEED);
    assert_in_range(steering.force.x, 1, PUP_MAX_SPEED / 4);
    run(&yard, 30, mouse);
    assert_int_equal(yard.pup.vx, PUP_MAX_SPEED);
    run(&yard, 40, mouse);
    assert_in_range(yard.pup.vx, 1, PUP_MAX_SPEED / 2);
    run(&yard, 40, mouse);
    assert_int_equal(yard.pup.state, PUP_IDLE);
    assert_in_range(yard.pup.x / SUBPIXELS, 228, 240);
}

TEST(fear_comes_before_a_target) {
    Yard yard = new_yard();
    run(&yard, 20,
        (PupSenses){.has_target = true,
                    .target = {250 * SUBPIXELS, GROUND_Y},
                    .has_threat = true,
                    .threat_x = 110 * SUBPIXELS});
    assert_string_equal(pup_state_name((PupState)yard.pup.state), "fleeing");
    assert_int_equal(yard.pup.vx, -PUP_MAX_SPEED);
    assert_int_equal(yard.pup.facing, -1);
}

TEST(left_alone_it_wanders_then_dozes_until_it_is_noticed) {
    Yard yard = new_yard();
    run(&yard, 15 * TICKS_PER_SECOND, (PupSenses){0});
    assert_int_equal(yard.states, 1 << PUP_IDLE | 1 << PUP_WANDERING | 1 << PUP_ASLEEP);
    assert_int_equal(yard.pup.state, PUP_ASLEEP);
    yard.states = 0;
    run(&yard, 15 * TICKS_PER_SECOND, (PupSenses){.noticed = true});
    assert_int_equal(yard.states, 1 << PUP_IDLE);
}

TEST(a_poke_makes_it_hop) {
    Yard yard = new_yard();
    assert_true(pup_touches(&yard.pup, (Vector){103 * SUBPIXELS, GROUND_Y - 5 * SUBPIXELS}));
    assert_false(pup_touches(&yard.pup, (Vector){120 * SUBPIXELS, GROUND_Y}));
    assert_false(pup_touches(&yard.pup, (Vector){100 * SUBPIXELS, GROUND_Y - 30 * SUBPIXELS}));
    run(&yard, 1, (PupSenses){.poked = true});
    run(&yard, 40, (PupSenses){0});
    assert_in_range((GROUND_Y - yard.highest) / SUBPIXELS, 10, 20);
    assert_int_equal(yard.pup.y, GROUND_Y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_seeks_at_full_speed_and_slows_to_arrive),
        cmocka_unit_test(fear_comes_before_a_target),
        cmocka_unit_test(left_alone_it_wanders_then_dozes_until_it_is_noticed),
        cmocka_unit_test(a_poke_makes_it_hop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
