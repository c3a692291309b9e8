/* Drawing paths, moving the village and painting scenery. */
#include <string.h>

#include "client/modes/village/editor/parts.h"
#include "client/modes/village/view.h"

typedef struct {
    uint8_t tiles[MAP_ROWS][MAP_COLUMNS]; /* TileKind */
} Plan;

static Plan plan_of(const VillageLevel *level) {
    Plan plan;
    memcpy(plan.tiles, level->tiles, sizeof plan.tiles);
    return plan;
}

static void plan_mark(Plan *plan, const Trail *trail, TileKind kind) {
    for (const Tile *tile = trail->tiles; tile < trail->tiles + trail->count; tile++) {
        plan->tiles[tile->row][tile->column] = (uint8_t)kind;
    }
}

static Rect patch_of(json_t *entry) {
    int32_t numbers[] = {0, 0, 1, 1};
    Error ignored; /* the level has been read */
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        json_get_int(json_item(json_top(entry, ""), i), 0, MAP_COLUMNS, &numbers[i], &ignored);
    }
    return (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

/* Drops each patch that the plan has changed a tile of. What the rest cover is taken off `left`. */
static void keep_patches(json_t *list, const VillageLevel *level, const Plan *plan, Plan *left) {
    for (size_t n = json_array_size(list); n-- > 0;) {
        Rect patch = patch_of(json_array_get(list, n));
        Plan without = *left;
        bool whole = true;
        for (int row = patch.y; row < patch.y + patch.height; row++) {
            for (int column = patch.x; column < patch.x + patch.width; column++) {
                whole &= plan->tiles[row][column] == level->tiles[row][column];
                without.tiles[row][column] = TILE_GROUND;
            }
        }
        if (whole) {
            *left = without;
        } else {
            json_array_remove(list, n);
        }
    }
}

static void add_runs(json_t *document, const char *key, const Plan *left, TileKind kind) {
    for (int row = 0; row < MAP_ROWS; row++) {
        for (int column = 0; column < MAP_COLUMNS; column++) {
            int first = column;
            while (column < MAP_COLUMNS && left->tiles[row][column] == kind) {
                column++;
            }
            if (column > first) {
                json_array_append_new(document_list(document, key),
                                      column - first == 1
                                          ? json_pack("[ii]", first, row)
                                          : json_pack("[iiii]", first, row, column - first, 1));
            }
        }
    }
}

/* Makes the scenery as planned, and leaves the author's other patches as they are written. */
static void write_scenery(json_t *document, const VillageLevel *level, const Plan *plan) {
    static const char *const keys[TILE_KIND_COUNT] = {
        [TILE_TREE] = "trees", [TILE_ROCK] = "rocks", [TILE_WATER] = "water"};
    for (TileKind kind = TILE_TREE; kind < TILE_KIND_COUNT; kind++) {
        Plan left = *plan;
        keep_patches(document_find(document, keys[kind]), level, plan, &left);
        add_runs(document, keys[kind], &left, kind);
    }
}

static Trail trail_of(const Path *path, int waypoints) {
    Trail trail = {0};
    for (int i = 0; i < waypoints; i++) {
        trail_walk(&trail, path->waypoints[i]);
    }
    return trail;
}

/* Puts it in place of the path `index`, or after the last. */
static const char *write_path(json_t *document, int index, const Trail *path, Plan *plan) {
    json_t *paths = document_find(document, "paths");
    json_t *waypoints = trail_waypoints(path);
    bool winds = json_array_size(waypoints) > WAYPOINT_CAPACITY;
    json_array_insert_new(paths, (size_t)index, waypoints);
    json_array_remove(paths, (size_t)index + 1);
    plan_mark(plan, path, TILE_PATH);
    return winds ? TRANSLATABLE("That path has too many turns.") : NULL;
}

static const char *draw_path(json_t *document, const Level *any, const Stroke *stroke,
                             int variant) {
    (void)variant;
    const VillageLevel *level = village_level(any);
    if (level->path_count == PATH_CAPACITY) {
        return TRANSLATABLE("There is no room for more of those.");
    }
    Trail drawn = {0}, path;
    trail_walk_stroke(&drawn, stroke);
    trail_make_path(&path, &drawn, level->village);
    Plan plan = plan_of(level);
    const char *refusal = write_path(document, level->path_count, &path, &plan);
    write_scenery(document, level, &plan);
    return refusal;
}

static Tile village_at(Spot spot) {
    Tile tile = trail_tile_at((Spot){spot.x - TILE_SIZE / 2, spot.y - TILE_SIZE / 2});
    return (Tile){clamp_int(tile.column, 1, MAP_COLUMNS - 1 - VILLAGE_TILES),
                  clamp_int(tile.row, FIRST_OPEN_ROW, LAST_OPEN_ROW + 1 - VILLAGE_TILES)};
}

/* Each path gives up its last stretch, and finds the village again from there. */
static const char *move_village(json_t *document, const Level *any, const Stroke *stroke,
                                int variant) {
    (void)variant;
    const VillageLevel *level = village_level(any);
    Tile village = village_at(stroke_end(stroke));
    if (tile_equals(village, level->village)) {
        return NULL;
    }
    json_replace_key(document, "village", json_pack("[ii]", village.column, village.row));
    Plan plan = plan_of(level);
    for (int i = 0; i < VILLAGE_TILES * VILLAGE_TILES; i++) {
        plan.tiles[village.row + i / VILLAGE_TILES][village.column + i % VILLAGE_TILES] =
            TILE_VILLAGE;
    }
    const char *refusal = NULL;
    for (int i = 0; i < level->path_count && !refusal; i++) {
        Trail kept = trail_of(&level->paths[i], level->paths[i].waypoint_count - 1), path;
        trail_make_path(&path, &kept, village);
        refusal = write_path(document, i, &path, &plan);
    }
    write_scenery(document, level, &plan);
    return refusal;
}

static const char *paint(json_t *document, const Level *any, const Stroke *stroke, int kind) {
    const VillageLevel *level = village_level(any);
    Trail trail = {0};
    trail_walk_stroke(&trail, stroke);
    Plan plan = plan_of(level);
    for (const Tile *tile = trail.tiles; tile < trail.tiles + trail.count; tile++) {
        TileKind under = village_tile_kind(level, *tile);
        if (under != TILE_PATH && under != TILE_VILLAGE) {
            plan.tiles[tile->row][tile->column] = (uint8_t)kind;
        }
    }
    write_scenery(document, level, &plan);
    return NULL;
}

/* The newest path over that tile, or -1. */
static int find_path(const VillageLevel *level, Tile tile) {
    for (int i = level->path_count - 1; village_tile_kind(level, tile) == TILE_PATH && i >= 0;
         i--) {
        Trail trail = trail_of(&level->paths[i], level->paths[i].waypoint_count);
        if (trail_has(&trail, tile)) {
            return i;
        }
    }
    return -1;
}

/* Only a stroke that begins on a path erases it, so that trees beside one can be swept away. */
static const char *erase(json_t *document, const Level *any, const Stroke *stroke, int kind) {
    int path = find_path(village_level(any), trail_tile_at(stroke->points[0]));
    if (path < 0) {
        return paint(document, any, stroke, kind);
    }
    json_array_remove(document_find(document, "paths"), (size_t)path);
    return village_level(any)->path_count > 1
               ? NULL
               : TRANSLATABLE("A map needs a path. Draw another one first.");
}

static Rect tile_box(Tile tile, int side) {
    return (Rect){tile.column * TILE_SIZE, tile.row * TILE_SIZE, side * TILE_SIZE,
                  side * TILE_SIZE};
}

static void draw_marks(Canvas *canvas, const Level *any, const Tool *tool, const Spot *pointer) {
    for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++) {
        canvas_dim(canvas, (Rect){i % MAP_COLUMNS * TILE_SIZE, i / MAP_COLUMNS * TILE_SIZE, 1, 1});
    }
    if (!pointer) {
        return;
    }
    const VillageLevel *level = village_level(any);
    Tile tile = trail_tile_at(*pointer);
    int path = tool->apply == erase ? find_path(level, tile) : -1;
    if (path >= 0) {
        Trail trail = trail_of(&level->paths[path], level->paths[path].waypoint_count);
        for (int i = 0; i < trail.count; i++) {
            canvas_dither(canvas, tile_box(trail.tiles[i], 1), COLOR_RED, 4);
        }
    }
    canvas_frame(canvas,
                 tool->apply == move_village ? tile_box(village_at(*pointer), VILLAGE_TILES)
                                             : tile_box(tile, 1),
                 tool->apply == erase ? COLOR_RED : COLOR_WHITE);
}

static const Tool TOOLS[] = {
    {{"tool", TOOL_ICON_PATH},
     TRANSLATABLE("Draw a path from the edge to the village."),
     draw_path,
     TILE_PATH},
    {{"hut", 0}, TRANSLATABLE("Move the village."), move_village, TILE_VILLAGE},
    {{"tree", 0}, TRANSLATABLE("Plant trees."), paint, TILE_TREE},
    {{"crag", 0}, TRANSLATABLE("Place rocks."), paint, TILE_ROCK},
    {{"tool", TOOL_ICON_WATER}, TRANSLATABLE("Paint water."), paint, TILE_WATER},
    {{"tool", TOOL_ICON_ERASE}, TRANSLATABLE("Rub things out."), erase, TILE_GROUND},
};

static const Table TABLES[] = {
    {{"tool", TOOL_ICON_LOOK}, TRANSLATABLE("The look, and your own pictures."), village_list_look},
    {{"wave_mark", 0}, TRANSLATABLE("The waves: who comes, and how many."), village_list_waves},
    {{"sling_medium", 0}, TRANSLATABLE("The kinds of tower."), village_list_towers},
    {{"orc", 0}, TRANSLATABLE("The kinds of enemy."), village_list_enemies},
    {{"heart", 0}, TRANSLATABLE("Lives, money and time."), village_list_rules},
};

const Editing village_editing = {
    .new_label = TRANSLATABLE("New Village map"),
    .new_name = TRANSLATABLE("My map"),
    .blank =
        "{'format': 1, 'kind': 'village', 'name': '', 'extras': true, 'village': [9, 6],"
        " 'paths': [[[0, 4], [4, 4], [4, 7], [9, 7]]], 'waves': ["
        " {'spawns': [{'enemyType': 'goblin', 'count': 6}]},"
        " {'spawns': [{'enemyType': 'raptor', 'count': 6}]},"
        " {'spawns': [{'enemyType': 'orc', 'count': 3}, {'enemyType': 'goblin', 'count': 8}]}]}",
    .tools = TOOLS,
    .tool_count = COUNT_OF(TOOLS),
    .tables = TABLES,
    .table_count = COUNT_OF(TABLES),
    .grid = TILE_SIZE,
    .draw_marks = draw_marks,
    .list_wave = village_list_wave,
};
