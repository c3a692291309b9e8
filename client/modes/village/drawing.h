/* One frame of Village in the making, and the layers that draw it. */
#pragma once

#include "client/draw/signs.h"
#include "shared/modes/village/query.h"
#include "shared/modes/village/route.h"

enum {
    PANEL_TOP = (LAST_OPEN_ROW + 1) * TILE_SIZE,
    PANEL_HEIGHT = SCREEN_HEIGHT - PANEL_TOP,
    FLIER_HEIGHT = 10, /* above its shadow */
};

/* What the two bars leave of the map. */
#define MAP_RECT ((Rect){0, SCENE_HUD_HEIGHT, SCREEN_WIDTH, PANEL_TOP - SCENE_HUD_HEIGHT})

typedef struct {
    const SceneState *state;
    const Art *art;
    Canvas *canvas;
    const View *view;
    const VillageLevel *level;
    const VillageWorld *before, *now, *confirmed;
    float blend;
    int32_t time;  /* the battle's, in `now` */
    bool finished; /* the world has stopped for good, so only the scene's clock moves things */
} VillageDrawing;

VillageDrawing village_drawing_of(const SceneState *state, Canvas *canvas, const View *view);

/* Where on the ground things are drawn, between the two ticks. */
Spot village_drawing_enemy(const VillageDrawing *drawing, int slot);
Spot village_drawing_villager(const VillageDrawing *drawing, int seat);

/* Ticks since that time of the battle, with the part of a step that the blend adds. */
float village_drawing_age(const VillageDrawing *drawing, int32_t tick);

/* Counts up by the scene's clock, `rate` times a second. */
static inline int village_drawing_beat(const VillageDrawing *drawing, int rate) {
    return (int)(drawing->state->seconds * (float)rate);
}

static inline Spot ground_spot(Vector at) {
    return (Spot){at.x / SUBPIXELS, at.y / SUBPIXELS};
}

static inline Spot tile_spot(Tile tile) {
    return ground_spot(tile_centre(tile));
}

static inline Spot route_spot(const Route *route, int32_t distance) {
    return ground_spot(route_position(route, distance));
}

/* An endless run is won long before it ends, and ends in a fall. */
static inline bool village_is_cheering(const VillageWorld *world) {
    return world->won && world->phase >= PHASE_ROUND_OVER && (world->lives > 0 || !world->endless);
}

/* The level's own picture of that kind of tower, or from FIRST_ENEMY_FIGURE on of enemy; or NULL.
 */
static inline const Picture *village_own_picture(const VillageDrawing *drawing, int figure) {
    return level_art_picture(&drawing->state->level_art, PICTURE_FIRST_FIGURE + figure);
}

/* The dye of a PictureStyle for a kind's tint. */
static inline Pixel dye_of(int32_t tint) {
    return tint == NO_TINT ? 0 : PIXEL_OPAQUE | (Pixel)tint;
}

/* land.c */
typedef struct {
    Color shade, ground, light; /* of open ground */
    Color verge, road, grit;
    Color bank, shallows, water, glint;
    Color shadow; /* that things cast on the road */
} Land;

const Land *land_of(const VillageLevel *level);
void land_paint(SceneState *state, const VillageLevel *level);
void land_draw_water(const VillageDrawing *drawing);
void land_draw_weather(const VillageDrawing *drawing);

/* towers.c */
const char *towers_sprite(TowerLook look, int size); /* TOWER_LEVELS is the second branch */
const Picture *towers_picture(const VillageDrawing *drawing, const Tower *tower);
void towers_draw_one(const VillageDrawing *drawing, const Tower *tower, bool hastened);
void towers_draw_splashes(const VillageDrawing *drawing);
void towers_draw_shots(const VillageDrawing *drawing);

/* crowd.c: the village, towers and enemies, from back to front. */
void crowd_draw(const VillageDrawing *drawing);
const char *crowd_sprite(EnemyLook look);

/* home.c */
void home_draw(const VillageDrawing *drawing);
void home_smoulder(Effects *effects, const View *view);

/* fetch.c: the cavemen's stones, the coins and the pup. */
void fetch_draw_stones(const VillageDrawing *drawing);
void fetch_draw_pup(const VillageDrawing *drawing);

/* cursors.c */
void cursors_draw_ranges(const VillageDrawing *drawing);
void cursors_draw_cavemen(const VillageDrawing *drawing, bool among_towers);
void cursors_draw(const VillageDrawing *drawing);

/* routes.c */
void routes_draw_next_wave(const VillageDrawing *drawing);
void village_draw_debug(const SceneState *state, Canvas *canvas, const View *view);

/* reactions.c */
void village_take_event(SceneState *state, const View *view, const Event *event);
void village_pulse(SceneState *state, const View *view);

/* hud.c, panel.c and banners.c */
void village_draw_hud(const SceneState *state, Canvas *canvas, const View *view);
void panel_draw(const VillageDrawing *drawing, int seat);
void village_draw_banners(const SceneState *state, Canvas *canvas, const View *view);
