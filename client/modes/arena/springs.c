/* The hot springs: steaming terraces in a red canyon. */
#include "client/modes/arena/theme.h"
#include "shared/base/numbers.h"

enum {
    STEAM_FRAMES = 5,
    STEAM_RISE = 9, /* pixels for each of them */
};

static void paint(Canvas *canvas, const Art *art) {
    static const SkyBand sky[] = {{14, COLOR_INK},    {48, COLOR_NIGHT},  {84, COLOR_UMBER},
                                  {118, COLOR_EARTH}, {146, COLOR_BROWN}, {172, COLOR_TAN}};
    static const Prop far[] = {
        {"cloud", 190, 108, {.frame = 1, .tint = COLOR_BROWN}},
        {"cloud", 290, 88, {.frame = 2, .tint = COLOR_EARTH, .flip = true}},
        {"cloud", 70, 136, {.frame = 2, .tint = COLOR_TAN}},
        {"mesa", 262, 162, {0}},
        {"mesa", 150, 186, {.flip = true}},
    };
    static const Prop near[] = {
        {"stegosaur", 70, 186, {0}},
        {"arch", 66, 198, {0}},
        {"terraces", 226, 208, {0}},
        {"fern", 116, 214, {.tint = COLOR_NIGHT}},
        {"fern", 8, 211, {.tint = COLOR_NIGHT, .flip = true}},
    };
    scenery_sky(canvas, sky, COUNT_OF(sky));
    scenery_stars(canvas, (Rect){0, 20, SCREEN_WIDTH, 64}, 64, COLOR_PLUM, COLOR_GREY);
    canvas_oval(canvas, (Rect){206, 52, 22, 22}, COLOR_TAN, DITHER_FULL);
    canvas_oval(canvas, (Rect){202, 49, 21, 21}, COLOR_NIGHT, DITHER_FULL);
    scenery_props(canvas, art, far, COUNT_OF(far));
    scenery_ridge(canvas, (Ridge){RIDGE_HILLS, 180, 22, 60, 7, .color = COLOR_BLOOD});
    scenery_ridge(canvas, (Ridge){RIDGE_HILLS, 187, 4, 26, 5, .color = COLOR_UMBER});
    scenery_props(canvas, art, near, COUNT_OF(near));
    scenery_ridge(canvas,
                  (Ridge){RIDGE_PEAKS, 207, 11, 11, 8, COLOR_NIGHT, COLOR_DUSK, COLOR_NONE});
}

static void animate(Canvas *canvas, const Art *art, Weather weather) {
    static const Spot pools[] = {{256, 152}, {292, 160}, {218, 162},
                                 {180, 174}, {268, 172}, {152, 188}};
    const Picture *steam = sprites_find(&art->sprites, "steam");
    for (int i = 0; i < COUNT_OF(pools); i++) {
        int risen = wrap_int((int)(weather.seconds * 9) + i * 17, STEAM_FRAMES * STEAM_RISE);
        picture_stand(canvas, steam, pools[i].x - risen / 4, pools[i].y + 6 - risen,
                      (PictureStyle){.frame = risen / STEAM_RISE});
    }
    Motes sparks = {{0, 0, SCREEN_WIDTH, ARENA_GROUND},
                    weather.erupting ? 100 : 10 + weather.intensity / 5,
                    -5,
                    weather.erupting ? -40 : -8,
                    4,
                    COLOR_BLOOD,
                    COLOR_CORAL};
    scenery_motes(canvas, sparks, weather.seconds);
}

const Theme springs_theme = {
    paint,     animate,     "springs_ledge", "springs_ground", "mound",
    COLOR_TAN, COLOR_CORAL, COLOR_SAND,      "rapids.txt",
};
