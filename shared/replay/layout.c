#include "shared/replay/layout.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/replay/format.h"

typedef struct {
    ByteWriter *out;
    char previous[FIELD_PATH_SIZE];
} PathWriter;

/* Neighbours begin alike, so a path is how much of the last one it keeps, then the rest. */
static void put_path(void *context, int index, const char *path, WordRange range) {
    (void)index;
    (void)range;
    PathWriter *writer = context;
    uint32_t kept = 0;
    while (path[kept] && path[kept] == writer->previous[kept]) {
        kept++;
    }
    bytes_put_number(writer->out, kept);
    bytes_put_text(writer->out, path + kept);
    snprintf(writer->previous, sizeof writer->previous, "%s", path);
}

void layout_put(ByteWriter *out, const FieldTable *table) {
    bytes_put_number(out, (uint32_t)table->word_count);
    fields_visit(table, put_path, &(PathWriter){.out = out});
}

/* Leaves out each "[0]", so that a lone field still matches once it has grown into an array. */
static void make_key(const char *path, char key[FIELD_PATH_SIZE]) {
    while (*path) {
        if (strncmp(path, "[0]", 3) == 0) {
            path += 3;
        } else {
            *key++ = *path++;
        }
    }
    *key = '\0';
}

static void note_place(void *places, int index, const char *path, WordRange range) {
    (void)range;
    char key[FIELD_PATH_SIZE];
    make_key(path, key);
    json_object_set_new(places, key, json_integer(index));
}

bool layout_get(ByteReader in, const FieldTable *today, Layout *layout) {
    layout->word_count = bytes_get_number(&in, REPLAY_MAX_WORDS);
    layout->places = memory_alloc((size_t)layout->word_count, sizeof *layout->places);
    layout->ranges = memory_alloc((size_t)today->word_count, sizeof *layout->ranges);
    layout->unchanged = layout->word_count == today->word_count;
    fields_ranges(today, layout->ranges);

    json_t *places = json_object(); /* serves as a hash table */
    fields_visit(today, note_place, places);
    char path[FIELD_PATH_SIZE] = "";
    for (int i = 0; i < layout->word_count && !in.failed; i++) {
        int kept = bytes_get_number(&in, (int32_t)strlen(path));
        bytes_get_text(&in, path + kept, sizeof path - (size_t)kept, FIELD_PATH_SIZE);
        char key[FIELD_PATH_SIZE];
        make_key(path, key);
        json_t *place = json_object_get(places, key);
        layout->places[i] = place ? (int)json_integer_value(place) : LAYOUT_GONE;
        layout->unchanged &= layout->places[i] == i;
    }
    json_decref(places);
    return !in.failed;
}

void layout_free(Layout *layout) {
    free(layout->places);
    free(layout->ranges);
}

void layout_convert(const Layout *layout, const int32_t *recorded, int32_t *world) {
    for (int i = 0; i < layout->word_count; i++) {
        int place = layout->places[i];
        if (place != LAYOUT_GONE) {
            WordRange range = layout->ranges[place];
            world[place] = clamp_int(recorded[i], range.min, range.max);
        }
    }
}
