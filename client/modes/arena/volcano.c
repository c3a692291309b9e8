/* The volcano's foot, at sunset. */
#include "client/draw/noise.h"
#include "client/modes/arena/theme.h"
#include "shared/base/numbers.h"

enum {
    CRATER_X = 208,
    CRATER_Y = 88,
    SMOKE_PUFFS = 11,
    SMOKE_FRAMES = 8,
};

static void paint_sky(Canvas *canvas, const Art *art) {
    static const SkyBand sky[] = {{8, COLOR_NIGHT},   {44, COLOR_DUSK},  {78, COLOR_PLUM},
                                  {108, COLOR_MAUVE}, {136, COLOR_ROSE}, {160, COLOR_CORAL}};
    static const Prop clouds[] = {
        {"cloud", 40, 92, {.frame = 0}},
        {"cloud", 120, 112, {.frame = 1, .flip = true}},
        {"cloud", 300, 116, {.frame = 1}},
        {"cloud", 22, 131, {.frame = 2}},
        {"cloud", 104, 143, {.frame = 2, .flip = true}},
    };
    scenery_sky(canvas, sky, COUNT_OF(sky));
    scenery_stars(canvas, (Rect){0, 0, SCREEN_WIDTH, 84}, 70, COLOR_SLATE, COLOR_GREY);
    scenery_glow(canvas, 66, 142, 30, 48, COLOR_CORAL);
    canvas_oval(canvas, (Rect){44, 120, 44, 44}, COLOR_PEACH, DITHER_FULL);
    scenery_props(canvas, art, clouds, COUNT_OF(clouds));
}

static void paint(Canvas *canvas, const Art *art) {
    static const Prop far[] = {
        {"volcano", CRATER_X, 188, {0}},
        {"sauropod", 70, 176, {.tint = COLOR_PLUM}},
    };
    static const Prop near[] = {
        {"palm", 16, 200, {.tint = COLOR_DUSK}},
        {"palm", 303, 196, {.tint = COLOR_DUSK, .flip = true}},
        {"palm", 274, 216, {.tint = COLOR_DUSK}},
        {"fern", 12, 209, {.tint = COLOR_NIGHT}},
        {"fern", 122, 213, {.tint = COLOR_NIGHT, .flip = true}},
        {"fern", 226, 214, {.tint = COLOR_NIGHT}},
        {"fern", 312, 210, {.tint = COLOR_NIGHT, .flip = true}},
    };
    paint_sky(canvas, art);
    scenery_ridge(canvas,
                  (Ridge){RIDGE_PEAKS, 170, 28, 24, 3, COLOR_MAUVE, COLOR_ROSE, COLOR_NONE});
    scenery_props(canvas, art, far, COUNT_OF(far));
    scenery_ridge(canvas,
                  (Ridge){RIDGE_HILLS, 184, 14, 46, 8, COLOR_PLUM, COLOR_MAUVE, COLOR_NONE});
    scenery_ridge(canvas, (Ridge){RIDGE_TREETOPS, 204, 18, 13, 5, .color = COLOR_DUSK});
    scenery_props(canvas, art, near, COUNT_OF(near));
}

static void draw_smoke(Canvas *canvas, const Art *art, float seconds) {
    const Picture *smoke = sprites_find(&art->sprites, "smoke");
    float rise = seconds * 0.45F;
    for (int i = SMOKE_PUFFS - 1; i >= 0; i--) {
        int puff = (int)rise - i;
        float age = ((float)i + rise - floorf(rise)) / SMOKE_PUFFS;
        float stray = (noise_unit(puff, 0) - 0.5F) * 30 * age;
        picture_stand(canvas, smoke, CRATER_X + (int)(age * age * 105 + age * 24 + stray),
                      CRATER_Y - (int)(age * (100 - 36 * age) - stray / 2),
                      (PictureStyle){.frame = min_int((int)(age * 10), SMOKE_FRAMES - 1)});
    }
}

static void draw_fountain(Canvas *canvas, Weather weather) {
    int count = weather.erupting ? 60 : 4 + weather.intensity / 6;
    float power = weather.erupting ? 170 : 70;
    for (int i = 0; i < count; i++) {
        float flight = weather.seconds * 0.6F + noise_unit(i, 1);
        float age = flight - floorf(flight);
        float aim = noise_unit(i, (int)flight) - 0.5F;
        float height = power * (0.4F + 0.6F * noise_unit(i, 2)) * age * (1 - age);
        int size = weather.erupting && age < 0.5F ? 2 : 1;
        canvas_fill(canvas,
                    (Rect){CRATER_X + (int)(aim * (16 + age * power * 0.5F)),
                           CRATER_Y - 2 - (int)height, size, size},
                    age < 0.4F ? COLOR_CORAL : COLOR_ROSE);
    }
}

static void animate(Canvas *canvas, const Art *art, Weather weather) {
    draw_smoke(canvas, art, weather.seconds);
    if (weather.erupting) {
        art_stand(canvas, art, "eruption", CRATER_X, CRATER_Y + 2,
                  (PictureStyle){.frame = (int)(weather.seconds * 9)});
    }
    draw_fountain(canvas, weather);
    Motes ash = {
        {0, 0, SCREEN_WIDTH, 200}, 10 + weather.intensity / 4, -9, 7, 3, COLOR_MAUVE, COLOR_ROSE};
    scenery_motes(canvas, ash, weather.seconds);
}

const Theme volcano_theme = {
    paint,      animate,     "volcano_ledge", "volcano_ground", "mound",
    COLOR_ROSE, COLOR_BROWN, COLOR_LEAF,      "match.txt",
};
