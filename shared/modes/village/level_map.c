/* Reads and writes the ground: the village, the paths to it, and the scenery. */
#include <stdlib.h>

#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/modes/village/level_parts.h"
#include "shared/modes/village/route.h"

static const struct {
    const char *key;
    TileKind kind;
} scenery[] = {{"trees", TILE_TREE}, {"rocks", TILE_ROCK}, {"water", TILE_WATER}};

/* Reads the first two numbers of a list. */
static bool read_corner(JsonPlace place, Tile *tile, Error *error) {
    JsonPlace column = json_item(place, 0);
    JsonPlace row = json_item(place, 1);
    if (!json_require(column, error) || !json_require(row, error) ||
        !json_get_int(column, INT32_MIN, INT32_MAX, &tile->column, error) ||
        !json_get_int(row, INT32_MIN, INT32_MAX, &tile->row, error)) {
        return false;
    }
    if (tile->column < 0 || tile->column >= MAP_COLUMNS || tile->row < 0 || tile->row >= MAP_ROWS) {
        return json_fail(place, error,
                         "[%d, %d] is off the map, whose columns are 0 to %d and rows 0 to %d",
                         tile->column, tile->row, MAP_COLUMNS - 1, MAP_ROWS - 1);
    }
    return true;
}

static bool read_tile(JsonPlace place, Tile *tile, Error *error) {
    int count;
    return json_require(place, error) && json_get_count(place, 2, 2, &count, error) &&
           read_corner(place, tile, error);
}

static json_t *write_tile(Tile tile) {
    return json_pack("[ii]", tile.column, tile.row);
}

static bool read_village(JsonPlace place, VillageLevel *level, Error *error) {
    Tile *corner = &level->village;
    if (!read_tile(place, corner, error)) {
        return false;
    }
    int last_column = MAP_COLUMNS - VILLAGE_TILES;
    int last_row = LAST_OPEN_ROW + 1 - VILLAGE_TILES;
    if (corner->column > last_column || corner->row < FIRST_OPEN_ROW || corner->row > last_row) {
        return json_fail(place, error,
                         "its top left tile must be in columns 0 to %d, rows %d to %d", last_column,
                         FIRST_OPEN_ROW, last_row);
    }
    for (int i = 0; i < VILLAGE_TILES * VILLAGE_TILES; i++) {
        level->tiles[corner->row + i / VILLAGE_TILES][corner->column + i % VILLAGE_TILES] =
            TILE_VILLAGE;
    }
    return true;
}

/* The tile just off the map next to one on its edge, or else the same tile. */
static Tile outside_of(Tile tile) {
    if (tile.column == 0 || tile.column == MAP_COLUMNS - 1) {
        tile.column += tile.column == 0 ? -1 : 1;
    } else if (tile.row == 0 || tile.row == MAP_ROWS - 1) {
        tile.row += tile.row == 0 ? -1 : 1;
    }
    return tile;
}

static void pave(VillageLevel *level, Tile from, Tile to) {
    while (!tile_equals(from, to)) {
        from.column += sign_int(to.column - from.column);
        from.row += sign_int(to.row - from.row);
        if (village_tile_kind(level, from) == TILE_GROUND) {
            level->tiles[from.row][from.column] = TILE_PATH;
        }
    }
}

static bool read_path(JsonPlace list, VillageLevel *level, Path *path, Error *error) {
    if (!json_require(list, error) ||
        !json_get_count(list, 2, WAYPOINT_CAPACITY, &path->waypoint_count, error)) {
        return false;
    }
    for (int i = 0; i < path->waypoint_count; i++) {
        if (!read_tile(json_item(list, i), &path->waypoints[i], error)) {
            return false;
        }
    }
    Tile from = outside_of(path->waypoints[0]);
    if (tile_equals(from, path->waypoints[0])) {
        return json_fail(json_item(list, 0), error, "a path must start on the edge of the map");
    }
    route_extend(&path->flight, tile_centre(from), village_centre(level));
    for (int i = 0; i < path->waypoint_count; i++) {
        Tile to = path->waypoints[i];
        if ((from.column == to.column) == (from.row == to.row)) {
            return json_fail(json_item(list, i), error,
                             "expected another tile in the row or the column of [%d, %d]",
                             from.column, from.row);
        }
        pave(level, from, to);
        route_extend(&path->walk, tile_centre(from), tile_centre(to));
        from = to;
    }
    return village_tile_kind(level, from) == TILE_VILLAGE ||
           json_fail(json_item(list, path->waypoint_count - 1), error,
                     "a path must end in the village, such as at [%d, %d]", level->village.column,
                     level->village.row);
}

static bool read_patch(JsonPlace place, VillageLevel *level, TileKind kind, Error *error) {
    int count = 0;
    Tile corner;
    int32_t width = 1;
    int32_t height = 1;
    if (!json_get_count(place, 2, 4, &count, error) || !read_corner(place, &corner, error) ||
        !json_get_int(json_item(place, 2), 1, MAP_COLUMNS - corner.column, &width, error) ||
        !json_get_int(json_item(place, 3), 1, MAP_ROWS - corner.row, &height, error)) {
        return false;
    }
    for (int i = 0; i < width * height; i++) {
        Tile tile = {corner.column + i % width, corner.row + i / width};
        TileKind under = village_tile_kind(level, tile);
        if (under == TILE_PATH || under == TILE_VILLAGE) {
            return json_fail(place, error,
                             under == TILE_PATH
                                 ? TRANSLATABLE("this covers a path at [%d, %d]")
                                 : TRANSLATABLE("this covers the village at [%d, %d]"),
                             tile.column, tile.row);
        }
        level->tiles[tile.row][tile.column] = (uint8_t)kind;
    }
    return true;
}

/* The open ground nearest to his side of the village, so that his first press of A builds. */
static Tile find_start(const VillageLevel *level, int seat) {
    Tile door = {level->village.column + (seat == 0 ? -1 : VILLAGE_TILES), level->village.row};
    Tile best = level->village;
    int best_steps = INT32_MAX;
    for (Tile tile = {0, FIRST_OPEN_ROW}; tile.row <= LAST_OPEN_ROW; tile.row++) {
        for (tile.column = 0; tile.column < MAP_COLUMNS; tile.column++) {
            int steps = abs(tile.column - door.column) + abs(tile.row - door.row);
            if (steps < best_steps && village_tile_kind(level, tile) == TILE_GROUND &&
                (seat == 0 || !tile_equals(tile, level->starts[0]))) {
                best = tile;
                best_steps = steps;
            }
        }
    }
    return best;
}

bool village_read_map(JsonPlace top, VillageLevel *level, Error *error) {
    JsonPlace paths = json_key(top, "paths");
    bool good = read_village(json_key(top, "village"), level, error) &&
                json_require(paths, error) &&
                json_get_count(paths, 1, PATH_CAPACITY, &level->path_count, error);
    for (int i = 0; good && i < level->path_count; i++) {
        good = read_path(json_item(paths, i), level, &level->paths[i], error);
    }
    for (int s = 0; good && s < COUNT_OF(scenery); s++) {
        JsonPlace list = json_key(top, scenery[s].key);
        int count = 0;
        good = json_get_count(list, 0, MAP_COLUMNS * MAP_ROWS, &count, error);
        for (int i = 0; good && i < count; i++) {
            good = read_patch(json_item(list, i), level, scenery[s].kind, error);
        }
    }
    for (int seat = 0; good && seat < SEAT_COUNT; seat++) {
        level->starts[seat] = find_start(level, seat);
    }
    return good;
}

static json_t *write_scenery(const VillageLevel *level, TileKind kind) {
    json_t *list = json_array();
    for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++) {
        Tile tile = {i % MAP_COLUMNS, i / MAP_COLUMNS};
        if (village_tile_kind(level, tile) == kind) {
            json_array_append_new(list, write_tile(tile));
        }
    }
    return list;
}

void village_write_map(const VillageLevel *level, json_t *object) {
    json_t *paths = json_array();
    for (const Path *path = level->paths; path < level->paths + level->path_count; path++) {
        json_t *waypoints = json_array();
        for (int i = 0; i < path->waypoint_count; i++) {
            json_array_append_new(waypoints, write_tile(path->waypoints[i]));
        }
        json_array_append_new(paths, waypoints);
    }
    json_object_set_new(object, "village", write_tile(level->village));
    json_object_set_new(object, "paths", paths);
    for (int s = 0; s < COUNT_OF(scenery); s++) {
        json_object_set_new(object, scenery[s].key, write_scenery(level, scenery[s].kind));
    }
}
