/* The tar pit: a misty swamp under the moon, and the bones of those who stuck. */

#include "client/draw/wave.h"
#include "client/modes/arena/theme.h"
#include "shared/base/numbers.h"

static void paint(Canvas *canvas, const Art *art) {
    static const SkyBand sky[] = {
        {14, COLOR_INK}, {50, COLOR_SWAMP}, {96, COLOR_PINE}, {150, COLOR_FERN}};
    static const Prop far[] = {
        {"moon", 226, 112, {0}},
        {"cloud", 262, 108, {.frame = 2, .tint = COLOR_PINE}},
        {"cloud", 186, 84, {.frame = 2, .tint = COLOR_PINE, .flip = true}},
        {"cloud", 90, 118, {.frame = 1, .tint = COLOR_FERN}},
        {"palm", 108, 186, {.tint = COLOR_PINE}},
        {"palm", 250, 196, {.tint = COLOR_PINE, .flip = true}},
    };
    static const Prop near[] = {
        {"skeleton", 166, 204, {0}},
        {"dead_tree", 38, 210, {0}},
        {"dead_tree", 296, 222, {.flip = true}},
        {"fern", 72, 212, {.tint = COLOR_SWAMP}},
        {"fern", 258, 213, {.tint = COLOR_SWAMP, .flip = true}},
        {"vines", 120, 62, {0}},
        {"vines", 196, 48, {.flip = true}},
        {"vines", 286, 66, {0}},
    };
    scenery_sky(canvas, sky, COUNT_OF(sky));
    scenery_stars(canvas, (Rect){0, 24, SCREEN_WIDTH, 70}, 40, COLOR_FERN, COLOR_MOSS);
    scenery_glow(canvas, 226, 86, 30, 54, COLOR_PINE);
    scenery_glow(canvas, 226, 86, 27, 36, COLOR_FERN);
    scenery_props(canvas, art, far, COUNT_OF(far));
    scenery_ridge(canvas, (Ridge){RIDGE_TREETOPS, 168, 24, 15, 14, COLOR_PINE, .mist = COLOR_FERN});
    scenery_ridge(canvas, (Ridge){RIDGE_HILLS, 197, 9, 30, 3, .color = COLOR_PINE});
    scenery_props(canvas, art, near, COUNT_OF(near));
    scenery_ridge(canvas, (Ridge){RIDGE_SPIKES, 205, 16, 3, 9, .color = COLOR_SWAMP});
    scenery_ridge(canvas, (Ridge){RIDGE_TREETOPS, 16, -22, 14, 27, COLOR_INK, .rim = COLOR_SWAMP});
}

static void animate(Canvas *canvas, const Art *art, Weather weather) {
    for (int i = 0; i < 2; i++) {
        int x = wrap_int((int)(weather.seconds * 14) + i * 17, 700) - 20;
        art_stand(canvas, art, "bat", x,
                  74 + i * 9 + (int)(5 * wave_sin(weather.seconds + (float)i)),
                  (PictureStyle){.frame = (int)(weather.seconds * 4) + i});
    }
    Motes fireflies = {{0, 110, SCREEN_WIDTH, 92}, 22, 2, -3, 9, COLOR_FERN, COLOR_LIME};
    scenery_motes(canvas, fireflies, weather.seconds);
    Motes cinders = {{0, 0, SCREEN_WIDTH, ARENA_GROUND},
                     weather.erupting ? 90 : weather.intensity / 6,
                     -30,
                     26,
                     5,
                     COLOR_BLOOD,
                     COLOR_CORAL};
    scenery_motes(canvas, cinders, weather.seconds);
}

const Theme tar_theme = {
    paint,      animate,     "tar_ledge", "tar_ground", "mound",
    COLOR_MOSS, COLOR_BROWN, COLOR_LEAF,  "match.txt",
};
