#include "shared/wire/delta.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"

enum {
    END_OF_CHANGES = -1,
    GAP_ORDER = 3,
    /* A field this narrow is cheaper to send as it is than as a difference. */
    NARROW_FIELD_BITS = 7,
    MAX_DIFFERENCE_ORDER = 6,
    SCAN_WORDS = 16,
};

WorldShape *world_shapes_new(void) {
    WorldShape *shapes = memory_alloc((size_t)mode_count(), sizeof *shapes);
    for (int i = 0; i < mode_count(); i++) {
        const FieldTable *fields = mode_at(i)->fields;
        shapes[i].word_count = fields->word_count;
        shapes[i].ranges = memory_alloc((size_t)fields->word_count, sizeof(WordRange));
        shapes[i].zeros = memory_alloc(1, fields_size(fields));
        fields_ranges(fields, shapes[i].ranges);
    }
    return shapes;
}

void world_shapes_free(WorldShape *shapes) {
    for (int i = 0; i < mode_count(); i++) {
        free(shapes[i].ranges);
        free(shapes[i].zeros);
    }
    free(shapes);
}

size_t world_shapes_largest(const WorldShape *shapes) {
    int words = 0;
    for (int i = 0; i < mode_count(); i++) {
        words = max_int(words, shapes[i].word_count);
    }
    return (size_t)words * sizeof(int32_t);
}

/* Which word changed, given the first that could have. Changes come in runs, so "the very next
 * one" is a single bit. */
static void stream_index(Stream *stream, int *index, int first, int word_count) {
    bool adjacent = *index == first;
    stream_bool(stream, &adjacent);
    uint32_t gap = 0;
    if (!adjacent) {
        gap = *index == END_OF_CHANGES ? 0 : (uint32_t)(*index - first);
        stream_small(stream, &gap, GAP_ORDER);
    }
    bool ended = !adjacent && gap == 0;
    stream_require(stream, ended || gap < (uint32_t)(word_count - first));
    *index = ended || stream->failed ? END_OF_CHANGES : first + (int)gap;
}

static void stream_word(Stream *stream, int32_t *word, int32_t before, WordRange range) {
    uint32_t span = (uint32_t)range.max - (uint32_t)range.min;
    int width = stream_width(span);
    if (width <= NARROW_FIELD_BITS) {
        stream_int(stream, word, range.min, range.max);
        return;
    }
    stream_offset(stream, word, before, min_int(width / 2, MAX_DIFFERENCE_ORDER), span);
    stream_require(stream, *word >= range.min && *word <= range.max);
}

/* Most of a world is as it was, so this skips whole blocks where it can. */
static int find_change(const int32_t *before, const int32_t *after, int from, int word_count) {
    int at = from;
    if (at < word_count && before[at] != after[at]) {
        return at;
    }
    for (; at + SCAN_WORDS <= word_count; at += SCAN_WORDS) {
        if (memcmp(before + at, after + at, SCAN_WORDS * sizeof *before) != 0) {
            break;
        }
    }
    while (at < word_count && before[at] == after[at]) {
        at++;
    }
    return at < word_count ? at : END_OF_CHANGES;
}

void delta_write(Stream *stream, const WorldShape *shape, const void *baseline, const void *world) {
    const int32_t *before = baseline ? baseline : shape->zeros;
    const int32_t *after = world;
    for (int first = 0;;) {
        int index = find_change(before, after, first, shape->word_count);
        stream_index(stream, &index, first, shape->word_count);
        if (index == END_OF_CHANGES) {
            return;
        }
        int32_t word = after[index];
        stream_word(stream, &word, before[index], shape->ranges[index]);
        first = index + 1;
    }
}

void delta_read(Stream *stream, const WorldShape *shape, const void *baseline, void *world) {
    int32_t *words = world;
    memcpy(words, baseline ? baseline : shape->zeros, (size_t)shape->word_count * sizeof *words);
    for (int first = 0;;) {
        int index = END_OF_CHANGES;
        stream_index(stream, &index, first, shape->word_count);
        if (index == END_OF_CHANGES) {
            return;
        }
        stream_word(stream, &words[index], words[index], shape->ranges[index]);
        first = index + 1;
    }
}
