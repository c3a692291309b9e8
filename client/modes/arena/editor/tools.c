/* Placing, moving, stretching, mirroring and erasing the things in an arena. */
#include "client/modes/arena/editor/parts.h"
#include "client/modes/arena/view.h"

enum {
    SNAP = 4,
    NEW_WIDTH = 48,
    END_GRIP = 7, /* this much of each end stretches a thing, and the rest moves it */
    REACH = 3,
    MIDDLE = SCREEN_WIDTH / 2,
};

typedef enum {
    SORT_LEDGE,
    SORT_GEYSER,
    SORT_STICKY,
    SORT_SOFT,
    SORT_COUNT,
    SORT_ANY = SORT_COUNT,
} Sort;

static const struct {
    const char *key;
    int capacity;
} SORTS[SORT_COUNT] = {{"ledges", LEDGE_CAPACITY},
                       {"geysers", GEYSER_CAPACITY},
                       {"sticky", PATCH_CAPACITY},
                       {"soft", PATCH_CAPACITY}};

static const char *const NO_MORE = TRANSLATABLE("There is no room for more of those.");

/* Any of them, as a stretch from left to right. */
typedef struct {
    Sort sort;
    int index; /* in its list */
    int x, y, width, drift;
} Thing;

static int count_of(const ArenaLevel *level, Sort sort) {
    const int counts[SORT_COUNT] = {level->ledge_count, level->geyser_count, level->sticky.count,
                                    level->soft.count};
    return counts[sort];
}

static Thing thing_of(const ArenaLevel *level, Sort sort, int index) {
    if (sort == SORT_LEDGE) {
        Ledge ledge = level->ledges[index];
        return (Thing){sort, index, ledge.x, ledge.y, ledge.width, ledge.drift};
    }
    Patch patch = sort == SORT_GEYSER
                      ? (Patch){level->geysers[index].x - GEYSER_MARGIN, 2 * GEYSER_MARGIN}
                      : (sort == SORT_SOFT ? &level->soft : &level->sticky)->items[index];
    return (Thing){sort, index, patch.x, ARENA_GROUND, patch.width, 0};
}

static Rect box_of(Thing thing) {
    return thing.sort == SORT_LEDGE ? (Rect){thing.x, thing.y - 5, thing.width, LEDGE_HEIGHT + 7}
                                    : (Rect){thing.x, thing.y - 9, thing.width, 15};
}

static bool touches(Thing thing, Spot at) {
    return rect_contains(rect_inset(box_of(thing), -REACH), at.x, at.y);
}

/* A tool for the ground leaves the other things there alone, so that they can overlap. */
static bool find_thing(const ArenaLevel *level, Sort tool, Spot at, Thing *found) {
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        bool may_take =
            sort == SORT_LEDGE || sort == tool || tool == SORT_LEDGE || tool == SORT_ANY;
        for (int i = count_of(level, sort) - 1; may_take && i >= 0; i--) {
            *found = thing_of(level, sort, i);
            if (touches(*found, at)) {
                return true;
            }
        }
    }
    return false;
}

/* Brings it within what a level allows. */
static Thing fitted(Thing thing) {
    thing.width = clamp_int(thing.width, SPAN_MIN_WIDTH, SCREEN_WIDTH);
    thing.x = clamp_int(thing.x, 0, SCREEN_WIDTH - thing.width);
    thing.y = clamp_int(thing.y, LEDGE_MIN_Y, LEDGE_MAX_Y);
    thing.drift = clamp_int(thing.drift, -min_int(thing.x, MAX_DRIFT),
                            min_int(SCREEN_WIDTH - thing.x - thing.width, MAX_DRIFT));
    return thing;
}

/* Returns `entry`. */
static json_t *write_thing(json_t *entry, Thing thing) {
    thing = fitted(thing);
    document_put_int(entry, "x", thing.x + (thing.sort == SORT_GEYSER ? GEYSER_MARGIN : 0));
    if (thing.sort == SORT_LEDGE) {
        document_put_int(entry, "y", thing.y);
    }
    if (thing.sort != SORT_GEYSER) {
        document_put_int(entry, "w", thing.width);
    }
    if (thing.drift || document_find(entry, "drift")) {
        document_put_int(entry, "drift", thing.drift);
    }
    return entry;
}

static json_t *entry_of(json_t *document, Thing thing) {
    return json_array_get(document_find(document, SORTS[thing.sort].key), (size_t)thing.index);
}

static int snap(int value) {
    return (value + sign_int(value) * SNAP / 2) / SNAP * SNAP;
}

/* What the pointer has hardly moved stays where its author put it, on the grid or not. */
static int shifted(int value, int by) {
    return snap(by) ? snap(value + by) : value;
}

static Thing dragged(Thing thing, Spot from, Spot to) {
    int right = thing.x + thing.width;
    int grip = thing.sort == SORT_GEYSER ? -REACH : min_int(END_GRIP, thing.width / 4);
    if (from.x < thing.x + grip) {
        thing.x = clamp_int(shifted(thing.x, to.x - from.x), 0, right - SPAN_MIN_WIDTH);
        thing.width = right - thing.x;
    } else if (from.x >= right - grip) {
        thing.width = min_int(shifted(right, to.x - from.x), SCREEN_WIDTH) - thing.x;
    } else {
        thing.x = shifted(thing.x, to.x - from.x);
        thing.y = shifted(thing.y, to.y - from.y);
    }
    return thing;
}

/* A click gives one of the usual width, and a drag one from end to end. */
static Thing drawn(Sort sort, Spot from, Spot to) {
    int width = abs(snap(to.x) - snap(from.x));
    Thing thing = {sort, .x = snap(min_int(from.x, to.x)), .y = snap(from.y), .width = width};
    if (sort == SORT_GEYSER || width < SPAN_MIN_WIDTH) {
        thing.width = sort == SORT_GEYSER ? 2 * GEYSER_MARGIN : NEW_WIDTH;
        thing.x = snap(sort == SORT_GEYSER ? to.x : from.x) - thing.width / 2;
    }
    return thing;
}

static const char *place(json_t *document, const Level *level, const Stroke *stroke, int variant) {
    Sort sort = (Sort)variant;
    Spot from = stroke->points[0], to = stroke_end(stroke);
    Thing thing;
    if (find_thing(arena_level(level), sort, from, &thing)) {
        write_thing(entry_of(document, thing), dragged(thing, from, to));
    } else if (count_of(arena_level(level), sort) == SORTS[sort].capacity) {
        return NO_MORE;
    } else {
        json_array_append_new(document_list(document, SORTS[sort].key),
                              write_thing(json_object(), drawn(sort, from, to)));
    }
    return NULL;
}

static const char *set_drift(json_t *document, const Level *level, const Stroke *stroke, int sort) {
    Thing thing;
    if (find_thing(arena_level(level), (Sort)sort, stroke->points[0], &thing) &&
        thing.sort == SORT_LEDGE) {
        thing.drift = snap(stroke_end(stroke).x - stroke->points[0].x);
        write_thing(entry_of(document, thing), thing);
    }
    return NULL;
}

static Thing reflected(Thing thing) {
    thing.x = SCREEN_WIDTH - thing.x - thing.width;
    thing.drift = -thing.drift;
    return thing;
}

/* One that crosses the middle becomes its own mirror image. */
static void add_mirrored(json_t *list, json_t *entry, Thing thing, bool keeps_left) {
    Thing seen = keeps_left ? thing : reflected(thing); /* as if the left were kept */
    if (seen.x + seen.width <= MIDDLE) {
        json_array_append(list, entry);
        json_array_append_new(list, write_thing(json_copy(entry), reflected(thing)));
    } else if (seen.x < MIDDLE) {
        int half = thing.sort == SORT_GEYSER ? GEYSER_MARGIN
                                             : max_int(MIDDLE - seen.x, SPAN_MIN_WIDTH / 2);
        Thing whole = {thing.sort, .x = MIDDLE - half, .y = thing.y, .width = 2 * half};
        json_array_append(list, write_thing(entry, whole));
    }
}

static const char *mirror(json_t *document, const Level *any, const Stroke *stroke, int variant) {
    (void)variant;
    const ArenaLevel *level = arena_level(any);
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        if (count_of(level, sort) == 0) {
            continue;
        }
        json_t *list = json_array();
        for (int i = 0; i < count_of(level, sort); i++) {
            Thing thing = thing_of(level, sort, i);
            add_mirrored(list, entry_of(document, thing), thing, stroke->points[0].x < MIDDLE);
        }
        json_replace_key(document, SORTS[sort].key, list);
        if ((int)json_array_size(list) > SORTS[sort].capacity) {
            return NO_MORE;
        }
    }
    return NULL;
}

static const char *erase(json_t *document, const Level *any, const Stroke *stroke, int variant) {
    const ArenaLevel *level = arena_level(any);
    unsigned hit[SORT_COUNT] = {0}; /* a bit for each index */
    for (int i = 0; i < stroke->count; i++) {
        Thing thing;
        if (find_thing(level, (Sort)variant, stroke->points[i], &thing)) {
            hit[thing.sort] |= 1U << thing.index;
        }
    }
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        for (int i = count_of(level, sort) - 1; i >= 0; i--) {
            if (hit[sort] >> i & 1) {
                json_array_remove(document_find(document, SORTS[sort].key), (size_t)i);
            }
        }
    }
    return NULL;
}

static void draw_held(Canvas *canvas, Thing thing, const Tool *tool) {
    Rect box = box_of(thing);
    canvas_frame(canvas, box, tool->apply == erase ? COLOR_RED : COLOR_WHITE);
    for (int end = 0; end < 2 && tool->apply == place && thing.sort != SORT_GEYSER; end++) {
        Rect handle = {box.x - 2 + end * (box.width - 1), box.y + 3, 5, box.height - 6};
        canvas_fill(canvas, handle, COLOR_YELLOW);
        canvas_frame(canvas, handle, COLOR_INK);
    }
}

static void draw_marks(Canvas *canvas, const Level *level, const Tool *tool, const Spot *pointer) {
    Thing thing;
    if (tool->apply == mirror) {
        canvas_dither(canvas, (Rect){MIDDLE - 1, 0, 2, SCREEN_HEIGHT}, COLOR_WHITE, 8);
        if (pointer) {
            canvas_dim(canvas, (Rect){pointer->x < MIDDLE ? MIDDLE : 0, 0, MIDDLE, SCREEN_HEIGHT});
        }
    } else if (pointer && find_thing(arena_level(level), (Sort)tool->variant, *pointer, &thing)) {
        draw_held(canvas, thing, tool);
    } else if (pointer && tool->apply == place) {
        thing = fitted(drawn((Sort)tool->variant, *pointer, *pointer));
        int top = thing.sort == SORT_LEDGE ? thing.y : ARENA_GROUND - 2;
        canvas_dither(canvas, (Rect){thing.x, top, thing.width, LEDGE_HEIGHT}, COLOR_WHITE, 8);
    }
}

static const Tool TOOLS[] = {
    {{"tool", TOOL_ICON_LEDGE}, TRANSLATABLE("Draw a ledge, or drag one."), place, SORT_LEDGE},
    {{"tool", TOOL_ICON_SOFT}, TRANSLATABLE("Draw soft ground, to dig in."), place, SORT_SOFT},
    {{"tool", TOOL_ICON_STICKY}, TRANSLATABLE("Draw sticky tar."), place, SORT_STICKY},
    {{"tool", TOOL_ICON_GEYSER}, TRANSLATABLE("Place a geyser."), place, SORT_GEYSER},
    {{"tool", TOOL_ICON_DRIFT},
     TRANSLATABLE("Pull a ledge sideways to make it drift."),
     set_drift,
     SORT_LEDGE},
    {{"tool", TOOL_ICON_MIRROR}, TRANSLATABLE("Mirror: pick the half to keep."), mirror, SORT_ANY},
    {{"tool", TOOL_ICON_ERASE}, TRANSLATABLE("Rub things out."), erase, SORT_ANY},
};

static const Table TABLES[] = {
    {{"tool", TOOL_ICON_LOOK}, TRANSLATABLE("The look, and your own pictures."), arena_list_look},
    {{"rain_cloud", 0}, TRANSLATABLE("The rain, the rocks and the wind."), arena_list_weather},
};

const Editing arena_editing = {
    .new_label = TRANSLATABLE("New arena"),
    .new_name = TRANSLATABLE("My arena"),
    .blank = "{'format': 1, 'name': ''}",
    .tools = TOOLS,
    .tool_count = COUNT_OF(TOOLS),
    .tables = TABLES,
    .table_count = COUNT_OF(TABLES),
    .grid = 2 * SNAP,
    .draw_marks = draw_marks,
};
