/* Editing a Village map. */
#pragma once

#include "client/modes/editing.h"
#include "shared/modes/village/level_parts.h"

enum {
    TRAIL_CAPACITY = 1024
};

/* Tiles that follow one another side by side. Starts zeroed. */
typedef struct {
    Tile tiles[TRAIL_CAPACITY];
    int count;
} Trail;

/* trail.c */
Tile trail_tile_at(Spot spot);
bool trail_has(const Trail *trail, Tile tile);

/* Goes on to that tile, with one turn at most. */
void trail_walk(Trail *trail, Tile to);
void trail_walk_stroke(Trail *trail, const Stroke *stroke);

/* Makes a path of what was drawn: from the nearest edge, and on to the village. */
void trail_make_path(Trail *path, const Trail *drawn, Tile village);

/* Its ends and its turns, as a level's file has them. */
json_t *trail_waypoints(const Trail *trail);

/* waves.c and kinds.c */
void village_list_waves(Form *form);
void village_list_wave(Form *form);
void village_list_rules(Form *form);
void village_list_look(Form *form);
void village_list_towers(Form *form);
void village_list_enemies(Form *form);
