/* The ice cave, looking out at the northern lights. */
#include "client/draw/noise.h"
#include "client/draw/wave.h"
#include "client/modes/arena/theme.h"
#include "shared/base/numbers.h"

enum {
    MOUTH_X = 196,
    MOUTH_Y = 196,
};

/* Curtains that are sharp along their hem and fade upward. */
static void paint_aurora(Canvas *canvas) {
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        float along = (float)x;
        int hem = 128 - x / 9 + (int)(11 * wave_sin(along / 19) + 4 * wave_sin(along / 7.3F));
        int height = 22 + (int)(26 * noise_waves(along / 3, 4));
        for (int up = 0; up < height; up++) {
            int strength = DITHER_FULL * 3 * (height - up) / height;
            Color color = dither_covers(x, hem - up, strength) ? COLOR_PINE : COLOR_NONE;
            color = dither_covers(x, hem - up, strength - 20) ? COLOR_FERN : color;
            color = dither_covers(x, hem - up, strength - 39) ? COLOR_MOSS : color;
            canvas_plot(canvas, x, hem - up, color);
        }
    }
}

/* Below 1 inside the cave's mouth, and growing through the rings of ice around it. */
static float depth_at(int x, int y) {
    float across = (float)(x - MOUTH_X) / 92;
    float up = (float)(MOUTH_Y - y) / 132;
    return sqrtf(across * across + up * up) + 0.11F * noise_slopes((float)y / 11 + across * 2, 6) +
           0.07F * noise_slopes((float)x / 9, 7) - 0.09F;
}

static void paint_walls(Canvas *canvas) {
    static const struct {
        float depth;
        Color color;
    } rings[] = {{1, COLOR_TEAL},     {1.012F, COLOR_BLUE}, {1.1F, COLOR_NAVY},
                 {1.3F, COLOR_BLUE},  {1.32F, COLOR_NAVY},  {1.5F, COLOR_DEEP},
                 {1.78F, COLOR_NAVY}, {1.84F, COLOR_DEEP}};
    for (int y = 0; y < ARENA_GROUND; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            float depth = depth_at(x, y);
            Color color = COLOR_NONE;
            for (int i = 0; i < COUNT_OF(rings) && depth >= rings[i].depth; i++) {
                color = rings[i].color;
            }
            canvas_plot(canvas, x, y, color);
        }
    }
}

static void paint(Canvas *canvas, const Art *art) {
    static const SkyBand sky[] = {{60, COLOR_INK}, {100, COLOR_DEEP}, {160, COLOR_NAVY}};
    static const Prop props[] = {
        {"mammoth", 56, 134, {0}},
        {"crystals", 14, 209, {0}},
        {"crystals", 104, 216, {.flip = true}},
        {"crystals", 304, 208, {.flip = true}},
        {"painting", 300, 104, {0}},
    };
    scenery_sky(canvas, sky, COUNT_OF(sky));
    paint_aurora(canvas);
    scenery_stars(canvas, (Rect){100, 60, 200, 90}, 46, COLOR_BLUE, COLOR_GREY);
    scenery_ridge(canvas,
                  (Ridge){RIDGE_PEAKS, 176, 44, 19, 21, COLOR_BLUE, COLOR_TEAL, COLOR_NAVY});
    scenery_ridge(canvas, (Ridge){RIDGE_SPIKES, 192, 22, 7, 2, .color = COLOR_NAVY});
    paint_walls(canvas);
    scenery_ridge(canvas,
                  (Ridge){RIDGE_SPIKES, 26, -74, 17, 12, COLOR_NAVY, COLOR_BLUE, COLOR_NONE});
    scenery_ridge(canvas,
                  (Ridge){RIDGE_SPIKES, 18, -46, 23, 31, COLOR_DEEP, COLOR_NAVY, COLOR_NONE});
    scenery_props(canvas, art, props, 1);
    scenery_ridge(canvas,
                  (Ridge){RIDGE_SPIKES, 206, 30, 21, 44, COLOR_DEEP, COLOR_BLUE, COLOR_NONE});
    scenery_props(canvas, art, props + 1, COUNT_OF(props) - 1);
}

static void animate(Canvas *canvas, const Art *art, Weather weather) {
    static const struct {
        int x, y;
    } glints[] = {{26, 70}, {16, 180}, {300, 180}, {92, 94}, {150, 83}, {262, 108}, {101, 189}};
    int step = (int)(weather.seconds * 5);
    int which = step / 4 % COUNT_OF(glints);
    if (step % 4 < 2) {
        art_stand(canvas, art, "twinkle", glints[which].x, glints[which].y,
                  (PictureStyle){.frame = step, .tint = COLOR_AQUA});
    }
    Motes snow = {{0, 0, SCREEN_WIDTH, ARENA_GROUND},
                  40 + weather.intensity / 2,
                  -8,
                  16,
                  4,
                  COLOR_BLUE,
                  COLOR_TEAL};
    scenery_motes(canvas, snow, weather.seconds);
    if (weather.erupting) {
        Motes blizzard = {snow.area, 90, -170, 70, 2, COLOR_TEAL, COLOR_AQUA};
        scenery_motes(canvas, blizzard, weather.seconds);
    }
}

const Theme ice_theme = {
    paint,      animate,    "ice_ledge", "ice_ground", "snow_mound",
    COLOR_TEAL, COLOR_AQUA, COLOR_WHITE, "match.txt",
};
