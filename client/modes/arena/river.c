/* The log river: a jungle gorge below a waterfall. */
#include "client/draw/noise.h"
#include "client/modes/arena/theme.h"
#include "shared/base/numbers.h"

enum {
    FALLS_LEFT = 112,
    FALLS_TOP = 92,
    WATERLINE = 178,
    RIPPLES = 22,
};

static void paint_water(Canvas *canvas, const Art *art) {
    const Picture *falls = sprites_find(&art->sprites, "falls");
    for (int y = FALLS_TOP; falls && y < WATERLINE; y += falls->height) {
        picture_draw(canvas, falls, FALLS_LEFT, y, (PictureStyle){0});
    }
    for (int x = FALLS_LEFT; x < SCREEN_WIDTH - FALLS_LEFT; x++) {
        canvas_fill(canvas, (Rect){x, FALLS_TOP - 1, 1, 2 + noise_below(x / 2, 1, 5)}, COLOR_TEAL);
    }
}

static void paint_pool(Canvas *canvas) {
    for (int y = WATERLINE; y < ARENA_GROUND; y++) {
        int spread = 46 + (y - WATERLINE) * 2 + noise_below(y, 2, 18);
        canvas_fill(canvas, (Rect){0, y, SCREEN_WIDTH, 1},
                    y < WATERLINE + 5 ? COLOR_DEEP : COLOR_NAVY);
        if (y % 2 == 0 || y < WATERLINE + 8) {
            canvas_fill(canvas, (Rect){SCREEN_WIDTH / 2 - spread, y, 2 * spread, 1}, COLOR_BLUE);
        }
    }
}

static void paint(Canvas *canvas, const Art *art) {
    static const SkyBand sky[] = {{10, COLOR_NAVY}, {44, COLOR_BLUE}, {82, COLOR_MOSS}};
    static const Prop far[] = {
        {"cloud", 110, 52, {.frame = 1, .tint = COLOR_MOSS}},
        {"cloud", 226, 44, {.frame = 2, .tint = COLOR_MOSS, .flip = true}},
        {"sauropod", 156, 88, {.tint = COLOR_FERN}},
        {"palm", 92, 112, {.tint = COLOR_PINE}},
        {"palm", 236, 104, {.tint = COLOR_PINE, .flip = true}},
    };
    static const Prop walls[] = {{"gorge", 62, 190, {0}}, {"gorge", 262, 198, {.flip = true}}};
    static const Prop near[] = {
        {"fern", 14, 209, {.tint = COLOR_SWAMP}},
        {"fern", 304, 210, {.tint = COLOR_SWAMP, .flip = true}},
        {"reeds", 56, 208, {0}},
        {"reeds", 84, 214, {.flip = true}},
        {"reeds", 252, 209, {.flip = true}},
    };
    scenery_sky(canvas, sky, COUNT_OF(sky));
    scenery_props(canvas, art, far, COUNT_OF(far));
    scenery_ridge(canvas, (Ridge){RIDGE_TREETOPS, 90, 12, 9, 4, .color = COLOR_FERN});
    paint_water(canvas, art);
    scenery_props(canvas, art, walls, COUNT_OF(walls));
    paint_pool(canvas);
    scenery_props(canvas, art, near, COUNT_OF(near));
}

static void animate(Canvas *canvas, const Art *art, Weather weather) {
    int step = (int)(weather.seconds * 60);
    for (int i = 0; i < RIPPLES; i++) {
        int fallen = wrap_int(step + noise_below(i, 1, 99), WATERLINE - FALLS_TOP - 8);
        canvas_fill(canvas, (Rect){FALLS_LEFT + 17 + i * 3, FALLS_TOP + fallen, 1, 2 + fallen / 12},
                    i % 3 ? COLOR_TEAL : COLOR_NAVY);
        int out = wrap_int(step / 5 + noise_below(i, 2, 160), 160) * (i % 2 ? 1 : -1);
        canvas_fill(canvas, (Rect){SCREEN_WIDTH / 2 + out, WATERLINE + 3 + i, 3 + i % 4, 1},
                    COLOR_TEAL);
    }
    const Picture *puff = sprites_find(&art->sprites, "puff");
    for (int i = 0; i < 14; i++) {
        int swell = noise_below(i, (step + 3 * i) / 10, 3);
        picture_stand(canvas, puff, FALLS_LEFT + 9 + i * 6, WATERLINE + 3 - i % 2,
                      (PictureStyle){.frame = swell, .tint = COLOR_TEAL});
    }
    Motes rain = {{0, 0, SCREEN_WIDTH, ARENA_GROUND},
                  weather.erupting ? 100 : weather.intensity / 5,
                  -20,
                  150,
                  0,
                  COLOR_BLUE,
                  COLOR_TEAL};
    scenery_motes(canvas, rain, weather.seconds);
}

const Theme river_theme = {
    paint,      animate,     "river_ledge", "river_ground", "mound",
    COLOR_TEAL, COLOR_BROWN, COLOR_TAN,     "rapids.txt",
};
