/* Masks and sweeps, against slow and obvious ways of getting the same answers. */
#include "tests/support/check.h"

#include "shared/rules/random.h"
#include "tests/support/sandbox.h"
#include "tests/support/scratch.h"

static Mask random_mask(uint32_t seed) {
    Mask mask = {.width = random_between(random_bits(seed, 0, 0), 1, MASK_MAX_SIZE),
                 .height = random_between(random_bits(seed, 0, 1), 1, MASK_MAX_SIZE)};
    for (uint32_t y = 0; y < (uint32_t)mask.height; y++) {
        uint32_t sparse =
            random_bits(seed, 1, y) & random_bits(seed, 2, y) & random_bits(seed, 3, y);
        mask.rows[y] = sparse >> (MASK_MAX_SIZE - mask.width);
    }
    return mask;
}

/* With b's top left corner at (left, top) from a's. */
static bool share_a_pixel(const Mask *a, const Mask *b, int left, int top) {
    for (int y = max_int(0, top); y < min_int(a->height, top + b->height); y++) {
        for (int x = max_int(0, left); x < min_int(a->width, left + b->width); x++) {
            if (mask_pixel(a, x, y) && mask_pixel(b, x - left, y - top)) {
                return true;
            }
        }
    }
    return false;
}

static Vector position_of(const Mask *mask, int left, int top) {
    return (Vector){left * SUBPIXELS + mask->width * SUBPIXELS / 2,
                    (top + mask->height) * SUBPIXELS};
}

/* Checks one placing, and returns whether the boxes touch while the pixels do not. */
static bool check_placing(const Mask *a, const Mask *b, int left, int top) {
    bool expected = share_a_pixel(a, b, left, top);
    Sweep first = {a, position_of(a, 0, 0), position_of(a, 0, 0)};
    Sweep second = {b, position_of(b, left, top), position_of(b, left, top)};
    assert_int_equal(sweeps_collide(&first, &second), expected);
    assert_int_equal(sweeps_collide(&second, &first), expected);
    return !expected && left < a->width && left > -b->width && top < a->height && top > -b->height;
}

TEST(any_two_masks_collide_exactly_when_they_share_a_pixel) {
    int box_only = 0;
    for (uint32_t seed = 0; seed < 20000; seed++) {
        Mask a = random_mask(2 * seed);
        Mask b = random_mask(2 * seed + 1);
        box_only += check_placing(&a, &b, random_between(random_bits(seed, 4, 0), -34, 34),
                                  random_between(random_bits(seed, 5, 0), -34, 34));
    }
    assert_true(box_only > 1000);
}

TEST(a_rock_whose_box_touches_a_caveman_without_touching_his_pixels_misses) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    const ArenaMasks *masks = &sandbox.arena.masks;
    for (int kind = ROCK_PEBBLE; kind < ROCK_KIND_COUNT; kind++) {
        int box_only = 0;
        for (int top = -24; top <= 24; top++) {
            for (int left = -24; left <= 24; left++) {
                box_only += check_placing(&masks->body_stand, &masks->rocks[kind], left, top);
            }
        }
        assert_true(box_only > 20);
    }
}

TEST(nothing_passes_through_a_wall_one_pixel_thick_at_any_speed) {
    const Mask dot = {1, 1, {1}};
    const Mask wall = {MASK_MAX_SIZE, 1, {UINT32_MAX}};
    for (uint32_t seed = 0; seed < 5000; seed++) {
        int32_t reach = 40 * SUBPIXELS;
        Sweep rock = {&dot,
                      {random_between(random_bits(seed, 0, 0), -600, 600),
                       -random_between(random_bits(seed, 1, 0), 2 * SUBPIXELS, reach)},
                      {random_between(random_bits(seed, 2, 0), -600, 600),
                       random_between(random_bits(seed, 3, 0), 0, reach)}};
        Sweep rising = {&wall, {0, 0}, {0, -random_between(random_bits(seed, 4, 0), 0, reach)}};
        assert_true(sweeps_collide(&rock, &rising));
    }
}

TEST(the_fastest_rock_cannot_pass_through_a_caveman) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    ArenaWorld start = sandbox.world;
    for (uint32_t seed = 0; seed < 500; seed++) {
        sandbox.world = start;
        Rock *rock = sandbox_drop(&sandbox, ROCK_SHARD, SANDBOX_OPEN_X);
        /* It brushes only the few rows in which he is widest, at some 15 pixels a tick. */
        rock->motion.x += (seed % 2 ? 1 : -1) * (BODY_WIDTH / 2 + 2 * SUBPIXELS);
        rock->motion.y = random_between(random_mix(seed), -MOTION_MARGIN, 0);
        rock->motion.vy = MOTION_MAX_SPEED;
        rock->motion.gravity = MOTION_MAX_GRAVITY;
        sandbox_run_until(&sandbox, EVENT_ROCK_LAND, 0);
        assert_int_equal(sandbox.me->hearts, 2);
    }
}

TEST(a_missing_sprite_is_named) {
    static const SpriteSheet empty;
    Mask mask;
    Error error;
    assert_false(mask_from_sprite(&mask, &empty, "pebble", &error));
    assert_text_contains(error.text, "pebble");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_masks_collide_exactly_when_they_share_a_pixel),
        cmocka_unit_test(a_rock_whose_box_touches_a_caveman_without_touching_his_pixels_misses),
        cmocka_unit_test(nothing_passes_through_a_wall_one_pixel_thick_at_any_speed),
        cmocka_unit_test(the_fastest_rock_cannot_pass_through_a_caveman),
        cmocka_unit_test(a_missing_sprite_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
