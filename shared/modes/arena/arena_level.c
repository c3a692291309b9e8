#include "shared/modes/arena/arena_level.h"

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/rules/level_kind.h"
#include "shared/rules/units.h"

enum {
    GIANT_MAX_SIZE = 30, /* a rolling boulder must still be easy to jump */
};

const char *const arena_backdrop_names[BACKDROP_COUNT] = {"volcano", "ice",   "tar",
                                                          "peak",    "river", "springs"};

/* The kinds that fall from the sky, from ROCK_PEBBLE on. */
static const char *const rain_names[] = {"pebble", "boulder", "splitter", "lava_bomb", NULL};

const char *rock_kind_name(RockKind kind) {
    if (kind == ROCK_NONE) {
        return "none";
    }
    return kind == ROCK_SHARD ? "shard" : rain_names[kind - ROCK_PEBBLE];
}

/* The "x" and "w" of a ledge or a patch, which must lie on the screen. */
static bool read_span(JsonPlace place, const char *const *keys, int32_t *x, int32_t *width,
                      Error *error) {
    return json_require(place, error) && json_check_object(place, keys, error) &&
           json_require_int(place, "x", 0, SCREEN_WIDTH - SPAN_MIN_WIDTH, x, error) &&
           json_require_int(place, "w", SPAN_MIN_WIDTH, SCREEN_WIDTH - *x, width, error);
}

static bool read_ledges(JsonPlace list, ArenaLevel *level, Error *error) {
    static const char *const keys[] = {"x", "y", "w", "drift", NULL};
    if (!json_get_count(list, 0, LEDGE_CAPACITY, &level->ledge_count, error)) {
        return false;
    }
    for (int i = 0; i < level->ledge_count; i++) {
        JsonPlace place = json_item(list, i);
        Ledge *ledge = &level->ledges[i];
        if (!read_span(place, keys, &ledge->x, &ledge->width, error) ||
            !json_require_int(place, "y", LEDGE_MIN_Y, LEDGE_MAX_Y, &ledge->y, error) ||
            !json_get_int(json_key(place, "drift"), -min_int(ledge->x, MAX_DRIFT),
                          min_int(SCREEN_WIDTH - ledge->x - ledge->width, MAX_DRIFT), &ledge->drift,
                          error)) {
            return false;
        }
    }
    return true;
}

static bool read_patches(JsonPlace list, PatchList *patches, Error *error) {
    static const char *const keys[] = {"x", "w", NULL};
    if (!json_get_count(list, 0, PATCH_CAPACITY, &patches->count, error)) {
        return false;
    }
    for (int i = 0; i < patches->count; i++) {
        Patch *patch = &patches->items[i];
        if (!read_span(json_item(list, i), keys, &patch->x, &patch->width, error)) {
            return false;
        }
    }
    return true;
}

static bool read_geysers(JsonPlace list, ArenaLevel *level, Error *error) {
    static const char *const keys[] = {"x", "delay", NULL};
    if (!json_get_count(list, 0, GEYSER_CAPACITY, &level->geyser_count, error)) {
        return false;
    }
    for (int i = 0; i < level->geyser_count; i++) {
        JsonPlace place = json_item(list, i);
        Geyser *geyser = &level->geysers[i];
        if (!json_require(place, error) || !json_check_object(place, keys, error) ||
            !json_require_int(place, "x", GEYSER_MARGIN, SCREEN_WIDTH - GEYSER_MARGIN, &geyser->x,
                              error) ||
            !json_get_int(json_key(place, "delay"), 0, MAX_GEYSER_DELAY, &geyser->delay, error)) {
            return false;
        }
    }
    return true;
}

static bool read_rock_mix(JsonPlace place, int32_t mix[ROCK_KIND_COUNT], Error *error) {
    if (!place.value) {
        mix[ROCK_PEBBLE] = 4;
        mix[ROCK_BOULDER] = 1;
        return true;
    }
    if (!json_check_object(place, rain_names, error)) {
        return false;
    }
    int32_t total = 0;
    for (int i = 0; rain_names[i]; i++) {
        int32_t *share = &mix[ROCK_PEBBLE + i];
        if (!json_get_int(json_key(place, rain_names[i]), 0, MAX_SHARE, share, error)) {
            return false;
        }
        total += *share;
    }
    return total > 0 || json_fail(place, error, "expected a share above 0 for at least one rock");
}

static bool load_masks(ArenaMasks *masks, Error *error) {
    SpriteSheet *sheet = memory_alloc(1, sizeof *sheet);
    bool good = sprite_sheet_add_all(sheet, &solid_assets, error) &&
                mask_from_sprite(&masks->stone, sheet, "stone", error) &&
                mask_from_sprite(&masks->fire, sheet, "fire", error) &&
                mask_from_sprite(&masks->body_stand, sheet, "body_stand", error) &&
                mask_from_sprite(&masks->body_air, sheet, "body_air", error);
    for (int kind = ROCK_PEBBLE; kind < ROCK_KIND_COUNT && good; kind++) {
        good = mask_from_sprite(&masks->rocks[kind], sheet, rock_kind_name((RockKind)kind), error);
        if (good) {
            int32_t size = min_int(2 * masks->rocks[kind].width, GIANT_MAX_SIZE);
            masks->giant_rocks[kind] = mask_scaled(&masks->rocks[kind], size, size);
        }
    }
    free(sheet);
    return good;
}

static bool read_arena(JsonPlace top, void *data, Error *error) {
    static const char *const keys[] = {
        LEVEL_COMMON_KEYS, "backdrop", "ledges",  "soft", "sticky", "grip", "rain",
        "rocks",           "wind",     "geysers", NULL};
    ArenaLevel *level = data;
    level->grip = FULL_GRIP;
    level->rain = 100;
    int backdrop = BACKDROP_VOLCANO;
    bool good = json_check_object(top, keys, error) &&
                json_get_choice(json_key(top, "backdrop"), arena_backdrop_names, BACKDROP_COUNT,
                                &backdrop, error) &&
                read_ledges(json_key(top, "ledges"), level, error) &&
                read_patches(json_key(top, "soft"), &level->soft, error) &&
                read_patches(json_key(top, "sticky"), &level->sticky, error) &&
                json_get_int(json_key(top, "grip"), MIN_GRIP, FULL_GRIP, &level->grip, error) &&
                json_get_int(json_key(top, "rain"), MIN_RAIN, MAX_RAIN, &level->rain, error) &&
                json_get_int(json_key(top, "wind"), 0, 100, &level->wind, error) &&
                read_geysers(json_key(top, "geysers"), level, error) &&
                read_rock_mix(json_key(top, "rocks"), level->rock_mix, error);
    level->backdrop = (Backdrop)backdrop;
    return good && load_masks(&level->masks, error);
}

static json_t *patches_json(const PatchList *patches) {
    json_t *list = json_array();
    for (int i = 0; i < patches->count; i++) {
        const Patch *patch = &patches->items[i];
        json_array_append_new(list, json_pack("{si si}", "x", patch->x, "w", patch->width));
    }
    return list;
}

static json_t *geysers_json(const ArenaLevel *level) {
    json_t *list = json_array();
    for (int i = 0; i < level->geyser_count; i++) {
        const Geyser *geyser = &level->geysers[i];
        json_array_append_new(list, json_pack("{si si}", "x", geyser->x, "delay", geyser->delay));
    }
    return list;
}

static void write_arena(const void *data, json_t *object) {
    const ArenaLevel *level = data;
    json_t *ledges = json_array();
    for (int i = 0; i < level->ledge_count; i++) {
        const Ledge *ledge = &level->ledges[i];
        json_t *entry = json_pack("{si si si}", "x", ledge->x, "y", ledge->y, "w", ledge->width);
        if (ledge->drift) {
            json_object_set_new(entry, "drift", json_integer(ledge->drift));
        }
        json_array_append_new(ledges, entry);
    }
    json_t *mix = json_object();
    for (int i = 0; rain_names[i]; i++) {
        json_object_set_new(mix, rain_names[i], json_integer(level->rock_mix[ROCK_PEBBLE + i]));
    }
    json_object_update_new(object, json_pack("{ss so so so si si so}", "backdrop",
                                             arena_backdrop_names[level->backdrop], "ledges",
                                             ledges, "soft", patches_json(&level->soft), "sticky",
                                             patches_json(&level->sticky), "grip", level->grip,
                                             "rain", level->rain, "rocks", mix));
    if (level->wind) {
        json_object_set_new(object, "wind", json_integer(level->wind));
    }
    if (level->geyser_count) {
        json_object_set_new(object, "geysers", geysers_json(level));
    }
}

const LevelKind arena_level_kind = {
    .name = "arena", .data_size = sizeof(ArenaLevel), .read = read_arena, .write = write_arena};
