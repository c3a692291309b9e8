/* One tick of a replay as bytes: its inputs, its events and the words of the world that changed. */
#pragma once

#include "shared/replay/format.h"

typedef struct {
    int32_t tick;
    Input inputs[REPLAY_SEATS]; /* what led to this tick */
    EventList events;
} Frame;

size_t frame_max_bytes(int word_count);

/* `known` is the world as the reader will have it by then: zeros, for a keyframe. It is brought up
 * to date. The frame's tick is left to the caller, which stores it first. */
void frame_put(ByteWriter *out, const Frame *frame, const int32_t *world, int32_t *known,
               int word_count);

/* The reverse. Events that this build's mode does not know are left out.
 * After a failure `frame` and `known` hold nonsense. */
bool frame_get(ByteReader *in, const Mode *mode, Frame *frame, int32_t *known, int word_count);
