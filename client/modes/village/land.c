/* The ground, roads, water and scenery of any map, in each theme. */
#include <stdlib.h>
#include <string.h>

#include "client/draw/noise.h"
#include "client/draw/scenery.h"
#include "client/modes/village/drawing.h"

enum {
    ROAD_RADIUS = 7,
    YARD_RADIUS = 21,
    SHORE = 5, /* how far the corners of a pond are rounded */
    TUFTS_PER_THEME = 4,
};

static const Land LANDS[VILLAGE_THEME_COUNT] = {
    [VILLAGE_THEME_MEADOW] = {COLOR_PINE, COLOR_FERN, COLOR_LEAF, COLOR_BROWN, COLOR_TAN,
                              COLOR_PEACH, COLOR_EARTH, COLOR_TEAL, COLOR_BLUE, COLOR_AQUA,
                              COLOR_BROWN},
    [VILLAGE_THEME_SNOW] = {COLOR_GREY, COLOR_SILVER, COLOR_WHITE, COLOR_SLATE, COLOR_GREY,
                            COLOR_SILVER, COLOR_BLUE, COLOR_AQUA, COLOR_TEAL, COLOR_ICE,
                            COLOR_SLATE},
    [VILLAGE_THEME_ASH] = {COLOR_NIGHT, COLOR_DUSK, COLOR_PLUM, COLOR_PLUM, COLOR_SLATE, COLOR_GREY,
                           COLOR_BLOOD, COLOR_RED, COLOR_ORANGE, COLOR_YELLOW, COLOR_PLUM},
};

const Land *land_of(const VillageLevel *level) {
    return &LANDS[level->theme];
}

/* From 0 to 1, in patches about `size` pixels across. */
static float patches(int x, int y, int size, int seed) {
    float across = (float)x / (float)size;
    float part = (float)(y % size) / (float)size;
    float above = noise_waves(across, seed + y / size);
    return above +
           (noise_waves(across, seed + y / size + 1) - above) * part * part * (3 - 2 * part);
}

static void paint_ground(Canvas *canvas, const Land *land) {
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            float height = patches(x, 2 * y, 52, 0) * 0.7F + patches(x, 2 * y, 13, 100) * 0.3F;
            /* The rim of the map lies in shade, which draws the eye to the village. */
            int rim = max_int(abs(x - SCREEN_WIDTH / 2) - 128, abs(y - 116) - 68);
            height -= (float)max_int(rim, 0) / 130;
            Color color = land->ground;
            if (dither_covers(x, y, min_int((int)((height - 0.6F) * 40), 4))) {
                color = land->light;
            } else if (dither_covers(x, y, min_int((int)((0.3F - height) * 36), 8))) {
                color = land->shade;
            }
            canvas_plot(canvas, x, y, color);
        }
    }
}

/* For each pixel, how far inside a road it lies, in quarters of a pixel. */
typedef struct {
    int8_t depth[SCREEN_HEIGHT][SCREEN_WIDTH];
} Roads;

/* Treads down all that is within `radius` of a level or upright line. */
static void tread(Roads *roads, Spot a, Spot b, int radius) {
    Rect line = {min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x), abs(a.y - b.y)};
    Rect area = rect_clip(rect_inset(line, -radius - 4), SCREEN_RECT);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            float dx = (float)(x - clamp_int(x, line.x, line.x + line.width)) + 0.5F;
            float dy = (float)(y - clamp_int(y, line.y, line.y + line.height)) + 0.5F;
            int depth = (int)(4 * ((float)radius - sqrtf(dx * dx + dy * dy)));
            roads->depth[y][x] = (int8_t)max_int(roads->depth[y][x], depth);
        }
    }
}

static Color road_color(const Land *land, const Roads *roads, int x, int y) {
    int ragged = (int)(patches(x, y, 4, 200) * 8) - 4;
    int depth = roads->depth[y][x] + ragged;
    bool under_bank = roads->depth[max_int(y - 2, 0)][x] + ragged < 0;
    if (depth < 0) {
        return depth >= -4 && under_bank ? land->shade : COLOR_NONE;
    }
    if (depth < 4 || under_bank || dither_covers(x, y, 12 - depth) ||
        noise_below(x / 2, y, 61) == 0) {
        return land->verge;
    }
    bool pebble = noise_below(x / 2, y + 1, 61) == 0;
    return pebble || dither_covers(x, y, (int)((patches(x, y, 9, 300) - 0.62F) * 16)) ? land->grit
                                                                                      : land->road;
}

static void paint_roads(Canvas *canvas, const VillageLevel *level) {
    Roads roads;
    memset(&roads, INT8_MIN, sizeof roads);
    for (const Path *path = level->paths; path < level->paths + level->path_count; path++) {
        Spot from = route_spot(&path->walk, 0);
        for (int i = 0; i < path->waypoint_count; i++) {
            tread(&roads, from, tile_spot(path->waypoints[i]), ROAD_RADIUS);
            from = tile_spot(path->waypoints[i]);
        }
    }
    Spot yard = ground_spot(village_centre(level));
    tread(&roads, yard, yard, YARD_RADIUS);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if (roads.depth[y][x] > INT8_MIN) {
                canvas_plot(canvas, x, y, road_color(land_of(level), &roads, x, y));
            }
        }
    }
}

static TileKind kind_at(const VillageLevel *level, int x, int y) {
    return village_tile_kind(level, (Tile){clamp_int(x, 0, SCREEN_WIDTH - 1) / TILE_SIZE,
                                           clamp_int(y, 0, SCREEN_HEIGHT - 1) / TILE_SIZE});
}

/* What percentage of the pixel's surroundings is water, give or take a little. */
static int wetness(const VillageLevel *level, int x, int y) {
    int wet = 0;
    for (int dy = -SHORE; dy < SHORE; dy++) {
        for (int dx = -SHORE; dx < SHORE; dx++) {
            wet += kind_at(level, x + dx, y + dy) == TILE_WATER;
        }
    }
    return wet * 100 / (4 * SHORE * SHORE) - (int)(patches(x, y + TILE_SIZE, 6, 400) * 22);
}

static void paint_water(Canvas *canvas, const VillageLevel *level, Spot centre) {
    const Land *land = land_of(level);
    for (int y = centre.y - TILE_SIZE / 2; y < centre.y + TILE_SIZE / 2; y++) {
        for (int x = centre.x - TILE_SIZE / 2; x < centre.x + TILE_SIZE / 2; x++) {
            int wet = wetness(level, x, y);
            if (wet < 48) {
                continue;
            }
            float swell = patches(x, 2 * y, 11, 500);
            bool lava = level->theme == VILLAGE_THEME_ASH;
            Color color = land->water;
            if (wet < 56 || wetness(level, x, y - 2) < 48 || (lava && swell > 0.66F)) {
                color = land->bank; /* on lava, the same crust floats in cakes */
            } else if (wet < 74 ||
                       dither_covers(x, y, (int)((swell - (lava ? 0.35F : 0.62F)) * 70))) {
                color = land->shallows;
            }
            canvas_plot(canvas, x, y, color);
        }
    }
}

static void paint_tile(Canvas *canvas, const Art *art, const VillageLevel *level, Tile tile) {
    Spot at = tile_spot(tile);
    int dice = noise_below(tile.column, tile.row, 1 << 16);
    PictureStyle style = {.frame = (int)level->theme};
    TileKind kind = village_tile_kind(level, tile);
    if (kind == TILE_TREE || kind == TILE_ROCK) {
        canvas_oval(canvas, (Rect){at.x - 7, at.y + 2, 17, 7}, land_of(level)->shade, DITHER_FULL);
        art_stand(canvas, art, kind == TILE_TREE ? "tree" : "crag", at.x + dice % 3 - 1,
                  at.y + 6 + dice / 3 % 2, style);
    } else if (kind == TILE_GROUND && dice % 5 < 3) {
        style.frame = style.frame * TUFTS_PER_THEME + dice / 5 % 6 % TUFTS_PER_THEME;
        art_stand(canvas, art, "tuft", at.x + dice / 32 % 9 - 4, at.y + dice / 512 % 8 - 1, style);
    }
}

void land_paint(SceneState *state, const VillageLevel *level) {
    Canvas *canvas = &state->backdrop;
    const Picture *backdrop = level_art_picture(&state->level_art, PICTURE_BACKDROP);
    paint_ground(canvas, land_of(level));
    bool tufts = !level_art_paint_ground(&state->level_art, canvas, 0) && !backdrop;
    picture_draw(canvas, backdrop, 0, 0, (PictureStyle){0});
    paint_roads(canvas, level);
    for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++) {
        Tile tile = {i % MAP_COLUMNS, i / MAP_COLUMNS};
        if (village_tile_kind(level, tile) == TILE_WATER) {
            paint_water(canvas, level, tile_spot(tile));
        }
        if (tufts || village_tile_kind(level, tile) != TILE_GROUND) {
            paint_tile(canvas, state->art, level, tile); /* it reaches only into painted tiles */
        }
    }
}

void land_draw_water(const VillageDrawing *drawing) {
    static const int widths[] = {1, 3, 4, 3, 1, 0, 0, 0};
    for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++) {
        Tile tile = {i % MAP_COLUMNS, i / MAP_COLUMNS};
        if (village_tile_kind(drawing->level, tile) == TILE_WATER) {
            int beat = village_drawing_beat(drawing, 5) + noise_below(i, 0, 64);
            int dice = noise_below(i, beat / COUNT_OF(widths), 16);
            int width = widths[beat % COUNT_OF(widths)];
            Spot at = tile_spot(tile);
            canvas_fill(drawing->canvas,
                        (Rect){at.x + dice % 4 - 2 - width / 2, at.y + dice / 4 - 2, width, 1},
                        land_of(drawing->level)->glint);
        }
    }
}

void land_draw_weather(const VillageDrawing *drawing) {
    const Motes weather[VILLAGE_THEME_COUNT] = {
        [VILLAGE_THEME_MEADOW] = {FIELD_RECT, 10, 9, 3, 6, COLOR_MOSS, COLOR_LIME},
        [VILLAGE_THEME_SNOW] = {FIELD_RECT, 50, -7, 18, 4, COLOR_ICE, COLOR_WHITE},
        [VILLAGE_THEME_ASH] = {FIELD_RECT, 24, 5, -12, 4, COLOR_ROSE, COLOR_ORANGE},
    };
    scenery_motes(drawing->canvas, weather[drawing->level->theme], drawing->state->seconds);
}
