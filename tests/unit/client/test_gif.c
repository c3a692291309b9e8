/* The size of a GIF, and its colours. tests/e2e/client/test_clips.py decodes real ones. */
#include "tests/support/check.h"

#include <stdlib.h>

#include "client/draw/color_table.h"
#include "client/draw/gif.h"
#include "shared/rules/random.h"

enum {
    TEN_SECONDS = 10 * GIF_FRAMES_PER_SECOND
};

static Canvas canvas;
static ColorTable table;

static Pixel noise(int number) {
    return PIXEL_OPAQUE | random_mix((uint32_t)number);
}

static size_t size_with_noise(int quiet_frames, int noisy_frames) {
    Gif *gif = gif_begin();
    canvas_fill(&canvas, SCREEN_RECT, COLOR_INK);
    for (int frame = 0; frame < quiet_frames + noisy_frames; frame++) {
        for (int i = 0; frame >= quiet_frames && i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
            canvas.pixels[i / SCREEN_WIDTH][i % SCREEN_WIDTH] = noise(i + frame);
        }
        gif_add(gif, &canvas);
    }
    assert_int_equal(gif_has_room_to_spare(gif), noisy_frames == 0);
    size_t size = 0;
    uint8_t *bytes = gif_finish(gif, &size);
    assert_non_null(bytes);
    assert_memory_equal(bytes, "GIF89a", 6);
    free(bytes);
    return size;
}

TEST(ten_seconds_of_noise_use_their_allowance_and_no_more) {
    assert_in_range(size_with_noise(0, TEN_SECONDS), 1500000, 1999999);
    assert_in_range(size_with_noise(TEN_SECONDS - 25, 25), 1500000, 1999999);
    assert_in_range(size_with_noise(10, 0), 1, 10000);
}

TEST(a_gif_with_no_frame_is_no_file) {
    size_t size = 0;
    assert_null(gif_finish(gif_begin(), &size));
}

static int error_of(Pixel pixel) {
    const uint8_t *rgb = table.rgb[color_table_index(&table, pixel)];
    int worst = 0;
    for (int i = 0; i < 3; i++) {
        worst = max_int(worst, abs(rgb[i] - (int)(pixel >> (16 - 8 * i) & 0xff)));
    }
    return worst;
}

TEST(a_photo_gets_near_colours_that_stay_and_the_game_keeps_its_own) {
    color_table_start(&table);
    uint8_t first[2000];
    for (int i = 0; i < COUNT_OF(first); i++) {
        first[i] = color_table_index(&table, noise(i));
        assert_in_range(error_of(noise(i)), 0, 64);
    }
    assert_int_equal(table.count, COLOR_TABLE_CAPACITY);
    for (int i = 0; i < COUNT_OF(first); i++) {
        assert_int_equal(color_table_index(&table, noise(i)), first[i]);
    }
    for (int color = 0; color < PALETTE_SIZE; color++) {
        if (PALETTE[color]) {
            assert_int_equal(error_of(PALETTE[color]), 0);
            assert_in_range(error_of(pixel_dimmed(pixel_dimmed(PALETTE[color]))), 0, 3);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_seconds_of_noise_use_their_allowance_and_no_more),
        cmocka_unit_test(a_gif_with_no_frame_is_no_file),
        cmocka_unit_test(a_photo_gets_near_colours_that_stay_and_the_game_keeps_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
