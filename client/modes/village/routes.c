/* The ways that enemies take: shown faintly before a wave, and exactly by F3. */
#include "client/modes/village/drawing.h"
#include "shared/modes/village/grid.h"

enum {
    DOT_GAP = 12,
    MARK_MARGIN = 8,
};

/* Dots that march towards the village, after a skull where the route comes into view. */
static void draw_approach(const VillageDrawing *drawing, const Route *route, Color color,
                          bool marked) {
    int end = route->length / SUBPIXELS - TILE_SIZE;
    for (int along = village_drawing_beat(drawing, 16) % DOT_GAP; along < end; along += DOT_GAP) {
        Spot at = route_spot(route, along * SUBPIXELS);
        canvas_fill(drawing->canvas, (Rect){at.x - 1, at.y - 1, 2, 2}, color);
    }
    for (int along = 0; marked && along < end; along += 2) {
        Spot at = route_spot(route, along * SUBPIXELS);
        if (rect_contains(rect_inset(MAP_RECT, MARK_MARGIN), at.x, at.y)) {
            art_stand(drawing->canvas, drawing->art, "wave_mark", at.x,
                      at.y + 6 - village_drawing_beat(drawing, 3) % 2, (PictureStyle){0});
            break;
        }
    }
}

void routes_draw_next_wave(const VillageDrawing *drawing) {
    const VillageLevel *level = drawing->level;
    const Wave *wave = village_next_wave(drawing->now, level);
    if (!wave || drawing->finished ||
        (drawing->now->phase != PHASE_COUNTDOWN && village_wait_ticks(drawing->now) == 0)) {
        return;
    }
    bool walkers = false;
    bool fliers = false;
    for (const Spawn *spawn = wave->spawns; spawn < wave->spawns + wave->spawn_count; spawn++) {
        *(village_enemy_kind(level, spawn->kind)->flies ? &fliers : &walkers) |= spawn->count > 0;
    }
    /* A wave takes the paths in turn from any of them, so each is a way in. */
    for (const Path *path = level->paths; path < level->paths + level->path_count; path++) {
        if (fliers) {
            draw_approach(drawing, &path->flight, COLOR_AQUA, !walkers);
        }
        if (walkers) {
            draw_approach(drawing, &path->walk, COLOR_RED, true);
        }
    }
}

static void trace(Canvas *canvas, const Route *route, Color color) {
    for (int i = 0; i < route->leg_count; i++) {
        Spot from = ground_spot(route->legs[i].from);
        Spot to =
            route_spot(route, i + 1 < route->leg_count ? route->legs[i + 1].start : route->length);
        canvas_line(canvas, from.x, from.y, to.x, to.y, color);
        canvas_frame(canvas, (Rect){to.x - 2, to.y - 2, 5, 5}, color);
    }
}

void village_draw_debug(const SceneState *state, Canvas *canvas, const View *view) {
    VillageDrawing drawing = village_drawing_of(state, canvas, view);
    for (int at = 0; at < SCREEN_WIDTH; at += TILE_SIZE) {
        /* The cells that towers search have thicker lines than the tiles. */
        int thickness = at * SUBPIXELS % GRID_CELL_SIZE == 0 ? 2 : 1;
        canvas_dim(canvas, (Rect){at + 1 - thickness, 0, thickness, SCREEN_HEIGHT});
        canvas_dim(canvas, (Rect){0, at + 1 - thickness, SCREEN_WIDTH, thickness});
    }
    for (int i = 0; i < drawing.level->path_count; i++) {
        trace(canvas, &drawing.level->paths[i].flight, COLOR_TEAL);
        trace(canvas, &drawing.level->paths[i].walk, COLOR_RED);
    }
    for (const Tower *tower = drawing.now->towers; tower < drawing.now->towers + TOWER_CAPACITY;
         tower++) {
        if (tower->level > 0) {
            canvas_ring(canvas, tile_spot(tower->tile),
                        village_tower_level(drawing.level, tower)->range,
                        palette_seat_color(tower->owner), 1);
        }
    }
    for (int slot = 0; slot < ENEMY_CAPACITY; slot++) {
        if (drawing.now->enemies[slot].health > 0) {
            Spot at = village_drawing_enemy(&drawing, slot);
            canvas_frame(canvas, (Rect){at.x - 1, at.y - 1, 3, 3}, COLOR_WHITE);
        }
    }
}
