#include "tests/support/check.h"

#include <stdlib.h>

#include "client/draw/noise.h"
#include "client/draw/ui.h"
#include "tests/support/client/studio_fixture.h"
#include "tests/support/scratch.h"

static const Canvas BLANK;

static Rect any_rect(int seed) {
    return (Rect){noise_below(seed, 0, 400) - 60, noise_below(seed, 1, 300) - 40,
                  noise_below(seed, 2, 70) - 5, noise_below(seed, 3, 50) - 5};
}

TEST(dither_paints_exactly_its_pattern_inside_the_rectangle) {
    Canvas *canvas = &((Studio *)*state)->canvas;
    for (int seed = 0; seed < 60; seed++) {
        Rect rect = any_rect(seed);
        int amount = seed % (DITHER_FULL + 1);
        static Canvas expected;
        *canvas = expected = BLANK;
        for (int y = rect.y; y < rect.y + rect.height; y++) {
            for (int x = rect.x; x < rect.x + rect.width; x++) {
                canvas_plot(&expected, x, y, dither_covers(x, y, amount) ? COLOR_RED : COLOR_NONE);
            }
        }
        canvas_dither(canvas, rect, COLOR_RED, amount);
        assert_int_equal(changed_area(canvas, &expected).width, 0);
        canvas_fill(canvas, rect, COLOR_LIME);
        Rect seen = rect_clip(rect, SCREEN_RECT);
        assert_int_equal(count_color(canvas, SCREEN_RECT, COLOR_LIME), seen.width * seen.height);
    }
}

TEST(a_line_joins_its_ends_with_one_pixel_a_step) {
    Canvas *canvas = &((Studio *)*state)->canvas;
    for (int seed = 0; seed < 100; seed++) {
        int x = noise_below(seed, 0, 41);
        int y = noise_below(seed, 1, 41);
        canvas_fill(canvas, (Rect){0, 0, 41, 41}, COLOR_INK);
        canvas_line(canvas, 20, 20, x, y, COLOR_RED);
        assert_int_equal(canvas->pixels[y][x], PALETTE[COLOR_RED]);
        assert_int_equal(count_color(canvas, SCREEN_RECT, COLOR_RED),
                         1 + max_int(abs(x - 20), abs(y - 20)));
    }
}

TEST(dimming_darkens_only_its_rectangle_and_stays_opaque) {
    Canvas *canvas = &((Studio *)*state)->canvas;
    canvas_fill(canvas, SCREEN_RECT, COLOR_WHITE);
    canvas_dim(canvas, (Rect){-3, -3, 10, 10});
    assert_int_equal(count_color(canvas, SCREEN_RECT, COLOR_WHITE), 320 * 240 - 49);
    assert_int_equal(canvas->pixels[0][0], 0xff898387);
    assert_int_equal(canvas->pixels[6][6], 0xff898387);
}

TEST(shifting_moves_the_picture_in_any_direction) {
    Canvas *canvas = &((Studio *)*state)->canvas;
    for (int i = 0; i < 9; i++) {
        *canvas = BLANK;
        canvas_plot(canvas, 50, 50, COLOR_RED);
        canvas_shift(canvas, i % 3 - 1, i / 3 - 1);
        Rect dot = changed_area(canvas, &BLANK);
        assert_memory_equal(&dot, (&(Rect){49 + i % 3, 49 + i / 3, 1, 1}), sizeof dot);
    }
}

static Pixel dye_slowly(Pixel pixel, Pixel dye) {
    Pixel product = PIXEL_OPAQUE;
    for (int shift = 0; shift < 24; shift += 8) {
        product |= (pixel >> shift & 0xff) * (dye >> shift & 0xff) / 0xff << shift;
    }
    return product;
}

/* What picture_draw should do, a pixel at a time. */
static void draw_slowly(Canvas *canvas, const Picture *picture, Rect at, PictureStyle style) {
    int frame = wrap_int(style.frame, picture->frame_count);
    for (int y = 0; y < (picture->height - style.sunk) * style.scale; y++) {
        for (int x = 0; x < picture->width * style.scale; x++) {
            int column = style.flip ? picture->width - 1 - x / style.scale : x / style.scale;
            Pixel pixel =
                picture
                    ->pixels[(frame * picture->height + y / style.scale) * picture->width + column];
            if (pixel && rect_contains(SCREEN_RECT, at.x + x, at.y + y) &&
                !dither_covers(x / style.scale, y / style.scale, style.fade)) {
                pixel = style.dye ? dye_slowly(pixel, style.dye) : pixel;
                canvas->pixels[at.y + y][at.x + x] = style.tint ? PALETTE[style.tint] : pixel;
            }
        }
    }
}

TEST(every_sprite_draws_as_its_pixels_say_in_any_style_and_place) {
    Studio *studio = *state;
    const Sprites *sprites = &studio->art->sprites;
    static Canvas expected;
    for (int seed = 0; seed < 4 * sprites->count; seed++) {
        const Picture *picture = &sprites->pictures[seed % sprites->count];
        PictureStyle style = {.frame = noise_below(seed, 4, 40) - 20,
                              .flip = noise_below(seed, 5, 2),
                              .scale = 1 + (noise_below(seed, 6, 5) == 0),
                              .tint = noise_below(seed, 7, 3) ? COLOR_NONE : COLOR_LIME,
                              .fade = noise_below(seed, 8, 5) ? 0 : 8,
                              .sunk = noise_below(seed, 9, 3),
                              .dye = noise_below(seed, 10, 3) ? 0 : noise_bits(seed, 11)};
        Rect at = any_rect(seed);
        at.x = seed % 3 ? at.x : SCREEN_WIDTH - seed % 7; /* a sliver at the edge */
        draw_slowly(&expected, picture, at, style);
        picture_draw(&studio->canvas, picture, at.x, at.y, style);
        assert_int_equal(memcmp(&studio->canvas, &expected, sizeof expected), 0);
    }
}

TEST(a_letter_outside_the_palette_is_named) {
    static const char text[] = "sprite odd 2x1\nkZ\n";
    SpriteSheet sheet = {0};
    Sprites sprites;
    Error error;
    assert_true(sprite_sheet_add(&sheet, &(Asset){"odd.txt", text, sizeof text - 1}, &error));
    assert_false(sprites_load(&sprites, &sheet, &error));
    assert_text_contains(error.text, "odd, frame 1, row 1: no colour is called 'Z'");
}

static void assert_drew_within(Canvas *canvas, Rect bounds) {
    Rect drawn = changed_area(canvas, &BLANK);
    Rect inside = rect_clip(drawn, bounds);
    assert_true(drawn.width > 0);
    assert_memory_equal(&drawn, &inside, sizeof drawn);
    *canvas = BLANK;
}

TEST(menu_pieces_keep_to_their_stated_sizes) {
    Studio *studio = *state;
    Canvas *canvas = &studio->canvas;
    ui_panel(canvas, (Rect){10, 10, 100, 60});
    assert_drew_within(canvas, (Rect){10, 10, 100, 60});
    ui_logo(canvas, studio->art, 160, 10, 0);
    assert_drew_within(canvas, (Rect){160 - 236 / 2, 10, 236, 52});
    ui_key(canvas, studio->art, 10, 10, "Space", false);
    assert_drew_within(canvas, (Rect){10, 10, ui_key_width(studio->art, "Space"), UI_KEY_HEIGHT});
    ui_cursor(canvas, studio->art, 50, 50, 0.4F);
    assert_drew_within(canvas, (Rect){41, 45, 10, 10});
    for (Animation mood = 0; mood < ANIMATION_COUNT; mood++) {
        ui_portrait(canvas, studio->art, 1, mood, 10, 10, 0.3F);
        assert_drew_within(canvas, (Rect){10, 10, UI_PORTRAIT_SIDE, UI_PORTRAIT_SIDE});
    }
    for (PupLook look = 0; look <= PUP_LOOK_SLEEP; look++) {
        ui_pup(canvas, studio->art, look, 50, 50, false, 0);
        assert_drew_within(canvas, (Rect){40, 30, 20, 20});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(dither_paints_exactly_its_pattern_inside_the_rectangle),
        STUDIO_TEST(a_line_joins_its_ends_with_one_pixel_a_step),
        STUDIO_TEST(dimming_darkens_only_its_rectangle_and_stays_opaque),
        STUDIO_TEST(shifting_moves_the_picture_in_any_direction),
        STUDIO_TEST(every_sprite_draws_as_its_pixels_say_in_any_style_and_place),
        STUDIO_TEST(a_letter_outside_the_palette_is_named),
        STUDIO_TEST(menu_pieces_keep_to_their_stated_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
