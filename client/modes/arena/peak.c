/* The windy peak, above a sea of cloud, in the first light. */
#include "client/modes/arena/theme.h"
#include "shared/base/numbers.h"

static void paint(Canvas *canvas, const Art *art) {
    static const SkyBand sky[] = {{16, COLOR_DEEP},   {62, COLOR_NAVY},  {108, COLOR_BLUE},
                                  {136, COLOR_SLATE}, {156, COLOR_ROSE}, {170, COLOR_CORAL}};
    static const Prop far[] = {
        {"cloud", 50, 140, {.frame = 2, .tint = COLOR_ROSE}},
        {"cloud", 290, 128, {.frame = 1, .tint = COLOR_SLATE, .flip = true}},
        {"cloud", 84, 104, {.frame = 1, .tint = COLOR_SLATE}},
        {"mountain", 196, 190, {0}},
    };
    static const Prop near[] = {
        {"bent_pine", 40, 208, {0}},
        {"dolmen", 282, 206, {0}},
    };
    scenery_sky(canvas, sky, COUNT_OF(sky));
    scenery_stars(canvas, (Rect){0, 20, SCREEN_WIDTH, 70}, 56, COLOR_BLUE, COLOR_GREY);
    scenery_ridge(canvas,
                  (Ridge){RIDGE_PEAKS, 176, 34, 17, 9, COLOR_MAUVE, COLOR_CORAL, COLOR_NONE});
    scenery_props(canvas, art, far, COUNT_OF(far));
    scenery_ridge(canvas,
                  (Ridge){RIDGE_TREETOPS, 180, 20, 21, 6, COLOR_SLATE, COLOR_ROSE, COLOR_PLUM});
    scenery_ridge(canvas,
                  (Ridge){RIDGE_TREETOPS, 196, 22, 29, 17, COLOR_PLUM, COLOR_MAUVE, COLOR_DUSK});
    scenery_props(canvas, art, near, COUNT_OF(near));
    scenery_ridge(canvas,
                  (Ridge){RIDGE_PEAKS, 208, 13, 13, 2, COLOR_NIGHT, COLOR_DUSK, COLOR_NONE});
}

static void animate(Canvas *canvas, const Art *art, Weather weather) {
    int step = (int)(weather.seconds * 6);
    for (int i = 0; i < 3; i++) {
        art_stand(canvas, art, "cloud", wrap_int(step * (i + 2) / 3 + i * 150, 420) - 50,
                  84 + i * 33, (PictureStyle){.frame = i, .tint = COLOR_SLATE});
        art_stand(canvas, art, "soarer", wrap_int(step + 60 - i * 16, 520) - 20, 112 + i * i * 3,
                  (PictureStyle){.frame = (step + 5 * i) % 16 < 3});
    }
    Motes snow = {{0, 0, SCREEN_WIDTH, ARENA_GROUND},
                  weather.erupting ? 110 : 16 + weather.intensity / 3,
                  0,
                  weather.erupting ? 60 : 12,
                  5,
                  COLOR_SLATE,
                  COLOR_GREY};
    scenery_motes(canvas, snow, weather.seconds);
}

const Theme peak_theme = {
    paint,      animate,     "peak_ledge", "peak_ground", "mound",
    COLOR_GREY, COLOR_SLATE, COLOR_WHITE,  "gale.txt",
};
