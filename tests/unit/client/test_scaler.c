/* The frame at any size, with and without a graphics card. */
#include "tests/support/check.h"

#include "client/desktop/output.h"
#include "shared/base/hash.h"

static Canvas frame;
static SDL_Rect changed[SCALER_RECTS_MAX];

static SDL_Surface *paint_afresh(SDL_Rect box) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, box.w + 2 * box.x, box.h + 2 * box.y,
                                                          32, SDL_PIXELFORMAT_ARGB8888);
    Scaler *scaler = scaler_new(box);
    scaler_paint(scaler, &frame, surface, changed);
    scaler_free(scaler);
    return surface;
}

static void draw_stripes(void) {
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        canvas_fill_pixel(&frame, (Rect){x, 0, 1, SCREEN_HEIGHT},
                          x % 4 == 1 ? UINT32_MAX : PIXEL_OPAQUE);
    }
}

/* By their brightness, all are 900 / 320 pixels wide, and none 2 or 3. */
static void expect_even_stripes(const SDL_Surface *surface, int slack) {
    const Pixel *row = surface->pixels;
    for (int stripe = 0; stripe < SCREEN_WIDTH / 4; stripe++) {
        int sum = 0;
        for (int x = stripe * 4 * 900 / SCREEN_WIDTH; x < (stripe + 1) * 4 * 900 / SCREEN_WIDTH;
             x++) {
            sum += (int)(row[x] & 0xff);
        }
        assert_in_range(sum, 255 * 900 / SCREEN_WIDTH - slack, 255 * 900 / SCREEN_WIDTH + slack);
    }
}

TEST(pixels_are_even_between_whole_multiples) {
    draw_stripes();
    SDL_Surface *surface = paint_afresh((SDL_Rect){0, 0, 900, 675});
    expect_even_stripes(surface, 4);
    SDL_FreeSurface(surface);
}

/* SDL's own software renderer stands for the card. */
TEST(so_they_are_through_a_graphics_card) {
    draw_stripes();
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, 900, 675, 32, SDL_PIXELFORMAT_ARGB8888);
    Output output = {.renderer = SDL_CreateSoftwareRenderer(surface)};
    output_show(&output, &frame, (SDL_Rect){0, 0, 900, 675});
    expect_even_stripes(surface, 24);
    output_close(&output);
    SDL_FreeSurface(surface);
}

TEST(painting_only_the_changes_gives_the_same_picture) {
    static const SDL_Rect boxes[] = {
        {0, 12, 900, 675}, {3, 0, 640, 480}, {0, 0, 333, 249}, {1, 1, 100, 75}};
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        SDL_Surface *kept = paint_afresh(boxes[i]);
        Scaler *scaler = scaler_new(boxes[i]);
        scaler_paint(scaler, &frame, kept, changed);
        assert_int_equal(scaler_paint(scaler, &frame, kept, changed), 0);
        for (int step = 0; step < 200; step++) {
            uint64_t roll = hash_int(HASH_START, 200 * i + step) >> 8;
            frame.pixels[roll % SCREEN_HEIGHT][roll / SCREEN_HEIGHT % SCREEN_WIDTH] ^= 0x80c040;
            assert_int_equal(scaler_paint(scaler, &frame, kept, changed), 1);
        }
        SDL_Surface *fresh = paint_afresh(boxes[i]);
        assert_memory_equal(kept->pixels, fresh->pixels, (size_t)(fresh->pitch * fresh->h));
        SDL_FreeSurface(fresh);
        SDL_FreeSurface(kept);
        scaler_free(scaler);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_are_even_between_whole_multiples),
        cmocka_unit_test(so_they_are_through_a_graphics_card),
        cmocka_unit_test(painting_only_the_changes_gives_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
