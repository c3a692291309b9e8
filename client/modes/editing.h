/* What a mode gives the editor: tools to use on the level's picture, and tables for the rest.
 * Both change a copy of the level's JSON, and neither knows of screens, undo or files.
 * Words are in English here, and are translated where they are shown. */
#pragma once

#include "client/draw/canvas.h"
#include "client/modes/form.h"

enum {
    STROKE_CAPACITY = 512,
    EDITING_BUTTONS_MAX = 11, /* tools and tables together */
};

/* Where the pointer has been since it was pressed. There is always a first point. */
typedef struct {
    Spot points[STROKE_CAPACITY];
    int count;
} Stroke;

static inline Spot stroke_end(const Stroke *stroke) {
    return stroke->points[stroke->count - 1];
}

/* A full stroke still follows the pointer with its end. */
static inline void stroke_add(Stroke *stroke, Spot point) {
    stroke->count = min_int(stroke->count + 1, STROKE_CAPACITY);
    stroke->points[stroke->count - 1] = point;
}

typedef struct {
    const char *sprite;
    int frame;
} Icon;

typedef struct {
    Icon icon;
    const char *help;
    /* Makes all of a stroke's change to `document`, which is `level` as it was before the stroke.
     * It is called afresh whenever the stroke grows. Returns NULL, or why it cannot be done. */
    const char *(*apply)(json_t *document, const Level *level, const Stroke *stroke, int variant);
    int variant; /* tells apart tools that share a function */
} Tool;

typedef struct {
    Icon icon;
    const char *help;
    void (*list)(Form *form);
} Table;

typedef struct {
    const char *new_label, *new_name;
    const char *blank; /* the JSON of a new level, with an empty name */
    const Tool *tools; /* the last one erases */
    int tool_count;
    const Table *tables; /* the first has a row for each picture that a level may bring */
    int table_count;
    int grid; /* pixels that a key moves the pointer by */
    /* Shows what that tool would take hold of. `pointer` is NULL while it is off the level. */
    void (*draw_marks)(Canvas *canvas, const Level *level, const Tool *tool, const Spot *pointer);
    void (*list_wave)(Form *form); /* the page of the wave `item`; NULL in a mode with none */
} Editing;

/* The frames of the sprite "tool". */
enum {
    TOOL_ICON_ERASE,
    TOOL_ICON_LOOK,
    TOOL_ICON_LEDGE,
    TOOL_ICON_SOFT,
    TOOL_ICON_STICKY,
    TOOL_ICON_GEYSER,
    TOOL_ICON_DRIFT,
    TOOL_ICON_MIRROR,
    TOOL_ICON_PATH,
    TOOL_ICON_WATER,
};
