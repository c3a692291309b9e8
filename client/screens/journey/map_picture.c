#include "client/screens/journey/map_picture.h"

#include "client/draw/noise.h"
#include "client/draw/scenery.h"
#include "client/draw/wave.h"
#include "shared/base/language.h"
#include "shared/rules/stages.h"

enum {
    FIRST_X = 58,
    STRIDE = 41,
    LOWEST_Y = 156,
    LAND_HEIGHT = 47,
};

Spot map_place(int stage) {
    static const int sway[STAGES_A_LAND] = {0, -4, 2, -3, 3, 0};
    if (stage == 0) {
        return (Spot){FIRST_X - STRIDE + 2, LOWEST_Y + 2};
    }
    int land = (stage - 1) / STAGES_A_LAND;
    int step = (stage - 1) % STAGES_A_LAND;
    int column = land % 2 ? STAGES_A_LAND - 1 - step : step;
    return (Spot){FIRST_X + column * STRIDE, LOWEST_Y - land * LAND_HEIGHT + sway[step]};
}

const char *map_land_name(int stage) {
    static const char *const names[LAND_COUNT] = {
        TRANSLATABLE("Riverlands"), TRANSLATABLE("Frostlands"), TRANSLATABLE("Firelands")};
    return tr(names[(stage - 1) / STAGES_A_LAND]);
}

/* A stream that wanders down the screen, and widens as it comes nearer. */
static void paint_stream(Canvas *canvas, Rect course, Color bank, Color water, Color glint) {
    for (int y = course.y; y < course.y + course.height; y++) {
        int width = 2 + course.width * (y - course.y) / course.height;
        int x = course.x + (int)(5 * wave_sin((float)y / 5)) - width / 2;
        canvas_fill(canvas, (Rect){x - 1, y, width + 2, 1}, bank);
        canvas_fill(canvas, (Rect){x, y, width, 1}, water);
        canvas_fill(canvas, (Rect){x + noise_below(y, 1, width), y, y % 2 * 2, 1}, glint);
    }
}

static void paint_pines(Canvas *canvas, Rect wood, int count, Color dark, Color light) {
    for (int i = 0; i < count; i++) {
        int x = wood.x + noise_below(i, wood.y, wood.width);
        int y = wood.y + wood.height * i / count;
        for (int row = 0; row < 9; row++) {
            int half = row / 3 + row % 3;
            canvas_fill(canvas, (Rect){x - half, y - 9 + row, 2 * half + 1, 1}, dark);
            canvas_fill(canvas, (Rect){x - half, y - 9 + row, half, 1}, light);
        }
    }
}

void map_paint(Canvas *canvas, const Art *art) {
    static const SkyBand sky[] = {{12, COLOR_NIGHT}, {30, COLOR_MAUVE}, {52, COLOR_CORAL}};
    scenery_sky(canvas, sky, COUNT_OF(sky));
    scenery_stars(canvas, (Rect){0, 14, SCREEN_WIDTH, 14}, 16, COLOR_MAUVE, COLOR_PEACH);
    art_stand(canvas, art, "volcano", 160, 124, (PictureStyle){0});
    scenery_ridge(canvas, (Ridge){RIDGE_PEAKS, 54, 16, 20, 3, COLOR_PLUM, COLOR_ROSE, COLOR_NONE});
    scenery_ridge(canvas, (Ridge){RIDGE_HILLS, 58, 6, 30, 8, COLOR_UMBER, COLOR_BLOOD, COLOR_NONE});
    paint_stream(canvas, (Rect){160, 52, 12, 40}, COLOR_BLOOD, COLOR_ORANGE, COLOR_YELLOW);

    scenery_ridge(canvas, (Ridge){RIDGE_PEAKS, 98, 22, 15, 5, COLOR_BLUE, COLOR_ICE, COLOR_TEAL});
    scenery_ridge(canvas, (Ridge){RIDGE_HILLS, 104, 6, 34, 2, COLOR_ICE, COLOR_WHITE, COLOR_AQUA});
    paint_pines(canvas, (Rect){0, 100, SCREEN_WIDTH, 6}, 18, COLOR_NAVY, COLOR_TEAL);

    scenery_ridge(canvas,
                  (Ridge){RIDGE_TREETOPS, 138, 10, 9, 4, COLOR_PINE, COLOR_FERN, COLOR_NONE});
    scenery_ridge(canvas, (Ridge){RIDGE_HILLS, 148, 7, 40, 6, COLOR_LEAF, COLOR_LIME, COLOR_FERN});
    paint_stream(canvas, (Rect){160, 126, 16, 54}, COLOR_NAVY, COLOR_TEAL, COLOR_ICE);
    paint_pines(canvas, (Rect){0, 143, 145, 6}, 8, COLOR_PINE, COLOR_FERN);
    paint_pines(canvas, (Rect){178, 144, 140, 6}, 8, COLOR_PINE, COLOR_FERN);
}
