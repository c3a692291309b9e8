/* A world on the wire: the words in which it differs from one that both ends already hold. */
#pragma once

#include "shared/rules/mode.h"
#include "shared/wire/stream.h"

/* A mode's field table, laid flat. */
typedef struct {
    int word_count;
    WordRange *ranges;
    int32_t *zeros; /* the baseline of a world that is sent whole */
} WorldShape;

/* The shape of every mode, by mode index. */
WorldShape *world_shapes_new(void);
void world_shapes_free(WorldShape *shapes);

/* The size in bytes of the largest world of any mode. */
size_t world_shapes_largest(const WorldShape *shapes);

/* In both, a NULL `baseline` means the whole world. */
void delta_write(Stream *stream, const WorldShape *shape, const void *baseline, const void *world);

/* Fails the stream on a word that is out of range, and leaves `world` half written. */
void delta_read(Stream *stream, const WorldShape *shape, const void *baseline, void *world);
