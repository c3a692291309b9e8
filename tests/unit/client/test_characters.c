#include "tests/support/check.h"

#include "client/draw/ui.h"
#include "tests/support/client/studio_fixture.h"
#include "tests/support/client/village_studio.h"

enum {
    CLEARLY_BRIGHTER = 60
};

static Skin first, second;

static void assert_covers(const Skin *skin, Animation animation, const Mask *mask) {
    for (int frame = 0; frame < animation_frame_count(animation); frame++) {
        for (int cell = 0; cell < mask->width * mask->height; cell++) {
            int x = cell % mask->width;
            int y = cell / mask->width;
            if (mask_pixel(mask, x, y) &&
                !skin->pixels[animation][frame][SKIN_CELL - mask->height + y]
                             [(SKIN_CELL - mask->width) / 2 + x]) {
                fail_msg("%s, frame %d: a gap at %d, %d", animation_name(animation), frame, x, y);
            }
        }
    }
}

typedef bool PixelTest(Pixel in_first, Pixel in_second);

/* How many pixels pass, in the frame where fewest do. */
static int fewest_in_a_frame(PixelTest *passes) {
    int fewest = SKIN_CELL * SKIN_CELL;
    for (Animation row = 0; row < ANIMATION_COUNT; row++) {
        for (int frame = 0; frame < animation_frame_count(row); frame++) {
            int count = 0;
            for (int i = 0; i < SKIN_CELL * SKIN_CELL; i++) {
                count += passes(first.pixels[row][frame][i / SKIN_CELL][i % SKIN_CELL],
                                second.pixels[row][frame][i / SKIN_CELL][i % SKIN_CELL]);
            }
            fewest = min_int(fewest, count);
        }
    }
    return fewest;
}

static bool only_one_is_painted(Pixel a, Pixel b) {
    return !a != !b;
}

static bool second_is_brighter(Pixel a, Pixel b) {
    return brightness_of(b) - brightness_of(a) >= CLEARLY_BRIGHTER;
}

static bool gold_turns_blue(Pixel a, Pixel b) {
    return (a == PALETTE[COLOR_GOLD] && b == PALETTE[COLOR_AQUA]) ||
           (a == PALETTE[COLOR_ORANGE] && b == PALETTE[COLOR_TEAL]);
}

TEST(the_body_masks_lie_inside_every_frame_that_can_be_hit) {
    Studio *studio = *state;
    const ArenaMasks *masks = &arena_level(studio->level)->masks;
    for (int look = 0; look < LOOK_COUNT; look++) {
        skin_dress(&first, &studio->art->sprites, (Outfit){.look = look});
        for (Animation animation = 0; animation < ANIMATION_COUNT; animation++) {
            if (animation != ANIMATION_OUT) {
                assert_covers(&first, animation, &masks->body_stand);
                assert_covers(&first, animation, &masks->body_air);
            }
        }
    }
}

TEST(any_two_characters_differ_in_outline_in_every_frame) {
    const Sprites *sprites = &((Studio *)*state)->art->sprites;
    for (int look = 0; look < LOOK_COUNT; look++) {
        for (int other = 0; other < look; other++) {
            skin_dress(&first, sprites, (Outfit){.look = look});
            skin_dress(&second, sprites, (Outfit){.look = other});
            assert_in_range(fewest_in_a_frame(only_one_is_painted), 50, 300);
        }
    }
}

TEST(twins_wear_their_seats_colours_and_differ_without_colour_too) {
    const Sprites *sprites = &((Studio *)*state)->art->sprites;
    for (int look = 0; look < LOOK_COUNT; look++) {
        skin_dress(&first, sprites, character_outfit((int[]){look, look}, 0));
        skin_dress(&second, sprites, character_outfit((int[]){look, look}, 1));
        assert_in_range(fewest_in_a_frame(second_is_brighter), 50, 300);
        assert_in_range(fewest_in_a_frame(gold_turns_blue), 4, 150);
    }
}

TEST(a_seat_is_drawn_as_whoever_the_scene_last_showed_there) {
    static Canvas by_seat, by_look;
    static Art dressed;
    Studio *studio = *state;
    for (int look = 0; look < LOOK_COUNT; look++) {
        studio_choose(studio, &look_option, 1, look);
        assert_int_not_equal(studio_redraw(studio).width, 0);
        Outfit outfit = {look, 1, .twin = look == 0};
        int x = 40 + 60 * look;
        ui_caveman(&by_seat, studio->art, 1, ANIMATION_RUN, x, 50, 0.25F, (PictureStyle){0});
        ui_portrait(&by_seat, studio->art, 1, ANIMATION_CHEER, x, 80, 0.25F);
        ui_character(&by_look, studio->art, outfit, ANIMATION_RUN, x, 50, 0.25F, (PictureStyle){0});
        skin_dress(&dressed.skins[1], &studio->art->sprites, outfit);
        ui_portrait(&by_look, &dressed, 1, ANIMATION_CHEER, x, 80, 0.25F);
    }
    assert_int_equal(changed_area(&by_seat, &by_look).width, 0);
}

TEST(village_shows_each_character_too) {
    static Canvas before;
    VillageStudio *studio = village_studio_open("meadow");
    MatchSetup setup = duel_setup(1);
    for (int look = 0; look < LOOK_COUNT; look++) {
        option_set(&setup.options, &look_option, 0, look);
        village_mode.start(&studio->world, studio->level, &setup);
        studio->previous = studio->world;
        village_studio_draw(studio);
        assert_true(changed_area(&before, &studio->canvas).height >= 10);
        before = studio->canvas;
    }
    village_studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(the_body_masks_lie_inside_every_frame_that_can_be_hit),
        STUDIO_TEST(any_two_characters_differ_in_outline_in_every_frame),
        STUDIO_TEST(twins_wear_their_seats_colours_and_differ_without_colour_too),
        STUDIO_TEST(a_seat_is_drawn_as_whoever_the_scene_last_showed_there),
        cmocka_unit_test(village_shows_each_character_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
