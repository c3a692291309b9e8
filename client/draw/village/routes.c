/* The ways that enemies take: shown faintly before a wave, and exactly by F3. */
#include "client/draw/village/sight.h"

enum {
    DOT_GAP = 12,
    MARK_MARGIN = 8,
};

/* Dots that march towards the village, after a skull where the route comes into view. */
static void draw_approach(const Sight *sight, const Route *route, Color color, bool marked) {
    int end = route->length / SUBPIXELS - TILE_SIZE;
    for (int along = sight_beat(sight, 16) % DOT_GAP; along < end; along += DOT_GAP) {
        Spot at = route_spot(route, along * SUBPIXELS);
        canvas_fill(sight->canvas, (Rect){at.x - 1, at.y - 1, 2, 2}, color);
    }
    for (int along = 0; marked && along < end; along += 2) {
        Spot at = route_spot(route, along * SUBPIXELS);
        if (rect_contains(rect_inset(MAP_RECT, MARK_MARGIN), at.x, at.y)) {
            art_stand(sight->canvas, sight->art, "wave_mark", at.x,
                      at.y + 6 - sight_beat(sight, 3) % 2, (PictureStyle){0});
            break;
        }
    }
}

void routes_draw_next_wave(const Sight *sight) {
    const VillageLevel *level = sight->level;
    const Wave *wave = village_next_wave(sight->now, level);
    if (!wave || sight->finished ||
        (sight->now->phase != PHASE_COUNTDOWN && village_wait_ticks(sight->now) == 0)) {
        return;
    }
    bool walked[PATH_CAPACITY] = {0};
    bool flown[PATH_CAPACITY] = {0};
    int turn = sight->now->next_path;
    for (const Spawn *spawn = wave->spawns; spawn < wave->spawns + wave->spawn_count; spawn++) {
        bool *taken = village_enemy_kind(level, spawn->kind)->flies ? flown : walked;
        for (int i = 0; i < min_int(spawn->count, level->path_count); i++) {
            taken[(turn + i) % level->path_count] = true;
        }
        turn += spawn->count;
    }
    for (int i = 0; i < level->path_count; i++) {
        if (flown[i]) {
            draw_approach(sight, &level->paths[i].flight, COLOR_AQUA, !walked[i]);
        }
        if (walked[i]) {
            draw_approach(sight, &level->paths[i].walk, COLOR_RED, true);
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

void village_draw_debug(const Stage *stage, Canvas *canvas, const View *view) {
    Sight sight = sight_of(stage, canvas, view);
    for (int at = 0; at < SCREEN_WIDTH; at += TILE_SIZE) {
        canvas_dim(canvas, (Rect){at, 0, 1, SCREEN_HEIGHT});
        canvas_dim(canvas, (Rect){0, at, SCREEN_WIDTH, 1});
    }
    for (int i = 0; i < sight.level->path_count; i++) {
        trace(canvas, &sight.level->paths[i].flight, COLOR_TEAL);
        trace(canvas, &sight.level->paths[i].walk, COLOR_RED);
    }
    for (const Tower *tower = sight.now->towers; tower < sight.now->towers + TOWER_CAPACITY;
         tower++) {
        if (tower->level > 0) {
            canvas_ring(canvas, tile_spot(tower->tile),
                        village_tower_level(sight.level, tower)->range,
                        palette_seat_color(tower->owner), 1);
        }
    }
    for (int slot = 0; slot < ENEMY_CAPACITY; slot++) {
        if (sight.now->enemies[slot].health > 0) {
            Spot at = sight_enemy(&sight, slot);
            canvas_frame(canvas, (Rect){at.x - 1, at.y - 1, 3, 3}, COLOR_WHITE);
        }
    }
}
