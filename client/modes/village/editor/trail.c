/* From a line that a hand drew to a path that enemies can walk. */
#include <stdlib.h>

#include "client/modes/village/editor/parts.h"

Tile trail_tile_at(Spot spot) {
    return (Tile){clamp_int(spot.x / TILE_SIZE, 0, MAP_COLUMNS - 1),
                  clamp_int(spot.y / TILE_SIZE, 0, MAP_ROWS - 1)};
}

static Tile nearest_in_village(Tile tile, Tile village) {
    return (Tile){clamp_int(tile.column, village.column, village.column + VILLAGE_TILES - 1),
                  clamp_int(tile.row, village.row, village.row + VILLAGE_TILES - 1)};
}

static bool trail_is_in_village(Tile tile, Tile village) {
    return tile_equals(tile, nearest_in_village(tile, village));
}

bool trail_has(const Trail *trail, Tile tile) {
    for (int i = 0; i < trail->count; i++) {
        if (tile_equals(trail->tiles[i], tile)) {
            return true;
        }
    }
    return false;
}

static Tile last_of(const Trail *trail) {
    return trail->tiles[trail->count - 1];
}

void trail_walk(Trail *trail, Tile to) {
    if (trail->count == 0) {
        trail->tiles[trail->count++] = to;
    }
    Tile at = last_of(trail);
    bool across_first = abs(to.column - at.column) >= abs(to.row - at.row);
    while (!tile_equals(at, to) && trail->count < TRAIL_CAPACITY) {
        if (at.row == to.row || (across_first && at.column != to.column)) {
            at.column += sign_int(to.column - at.column);
        } else {
            at.row += sign_int(to.row - at.row);
        }
        trail->tiles[trail->count++] = at;
    }
}

void trail_walk_stroke(Trail *trail, const Stroke *stroke) {
    for (int i = 0; i < stroke->count; i++) {
        trail_walk(trail, trail_tile_at(stroke->points[i]));
    }
}

/* The bars hide the outer rows, so the first one in view counts as the edge. */
static Tile nearest_edge(Tile tile) {
    if (tile.row == 0 || tile.row == MAP_ROWS - 1) {
        return tile;
    }
    int across = min_int(tile.column, MAP_COLUMNS - 1 - tile.column);
    if (across <= min_int(tile.row - 1, MAP_ROWS - 2 - tile.row)) {
        tile.column = tile.column < MAP_COLUMNS / 2 ? 0 : MAP_COLUMNS - 1;
    } else {
        tile.row = tile.row < MAP_ROWS / 2 ? 0 : MAP_ROWS - 1;
    }
    return tile;
}

/* Going back takes steps away, and so does a wobble round one corner. It stops at the village. */
static void follow(Trail *path, Tile to, Tile village) {
    Trail steps = {.tiles = {last_of(path)}, .count = 1};
    trail_walk(&steps, to);
    for (int i = 1; i < steps.count && path->count < TRAIL_CAPACITY; i++) {
        if (path->count > 1 && trail_is_in_village(last_of(path), village)) {
            return;
        }
        Tile next = steps.tiles[i];
        for (int back = 2; back <= 4 && back <= path->count; back += 2) {
            if (tile_equals(path->tiles[path->count - back], next)) {
                path->count -= back;
                break;
            }
        }
        path->tiles[path->count++] = next;
    }
}

void trail_make_path(Trail *path, const Trail *drawn, Tile village) {
    bool outward = trail_is_in_village(drawn->tiles[0], village);
    path->tiles[0] = nearest_edge(outward ? last_of(drawn) : drawn->tiles[0]);
    path->count = 1;
    for (int i = 0; i < drawn->count; i++) {
        follow(path, drawn->tiles[outward ? drawn->count - 1 - i : i], village);
    }
    follow(path, nearest_in_village(last_of(path), village), village);
}

json_t *trail_waypoints(const Trail *trail) {
    json_t *list = json_array();
    for (int i = 0; i < trail->count; i++) {
        const Tile *at = &trail->tiles[i];
        if (i == 0 || i == trail->count - 1 ||
            (at[-1].column != at[1].column && at[-1].row != at[1].row)) {
            json_array_append_new(list, json_pack("[ii]", at->column, at->row));
        }
    }
    return list;
}
