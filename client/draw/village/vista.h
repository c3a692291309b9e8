/* One frame of Village in the making, and the layers that draw it. */
#pragma once

#include "client/draw/signs.h"
#include "shared/rules/village/query.h"
#include "shared/rules/village/route.h"

enum {
    PANEL_TOP = (LAST_OPEN_ROW + 1) * TILE_SIZE,
    PANEL_HEIGHT = SCREEN_HEIGHT - PANEL_TOP,
    FLIER_HEIGHT = 10, /* above its shadow */
};

/* What the two bars leave of the map. */
#define MAP_RECT ((Rect){0, SCENE_HUD_HEIGHT, SCREEN_WIDTH, PANEL_TOP - SCENE_HUD_HEIGHT})

typedef struct {
    const Stage *stage;
    const Art *art;
    Canvas *canvas;
    const View *view;
    const VillageLevel *level;
    const VillageWorld *before, *now, *confirmed;
    float blend;
    bool finished; /* the world has stopped for good, so only the stage's clock moves things */
} Vista;

Vista vista_of(const Stage *stage, Canvas *canvas, const View *view);

/* Where on the ground things are drawn, between the two ticks. */
Spot vista_enemy(const Vista *vista, int slot);
Spot vista_villager(const Vista *vista, int seat);

/* Ticks since `tick`, with the part of one that the blend adds. */
float vista_age(const Vista *vista, int32_t tick);

/* Counts up by the stage's clock, `rate` times a second. */
static inline int vista_beat(const Vista *vista, int rate) {
    return (int)(vista->stage->seconds * (float)rate);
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
void land_paint(Canvas *canvas, const Art *art, const VillageLevel *level);
void land_draw_water(const Vista *vista);
void land_draw_weather(const Vista *vista);

/* towers.c */
const char *tower_sprite(const TowerKind *kind, int level);
void towers_draw_one(const Vista *vista, const Tower *tower);
void towers_draw_splashes(const Vista *vista);
void towers_draw_shots(const Vista *vista);

/* crowd.c: the village, towers and enemies, from back to front. */
void crowd_draw(const Vista *vista);

/* home.c */
void home_draw(const Vista *vista);
void home_smoulder(Effects *effects, const View *view);

/* cursors.c */
void cursors_draw_ranges(const Vista *vista);
void cursors_draw(const Vista *vista);

/* routes.c */
void routes_draw_next_wave(const Vista *vista);
void village_draw_debug(const Stage *stage, Canvas *canvas, const View *view);

/* reactions.c */
void village_take_event(Stage *stage, const View *view, const Event *event);
void village_pulse(Stage *stage, const View *view);

/* hud.c, panel.c and banners.c */
void village_draw_hud(const Stage *stage, Canvas *canvas, const View *view);
void panel_draw(const Vista *vista, int seat);
void village_draw_banners(const Stage *stage, Canvas *canvas, const View *view);
