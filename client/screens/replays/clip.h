/* A stretch of a replay, drawn into a GIF one frame at a time. It has a playback and a scene of its
 * own, so the game can go on meanwhile. */
#pragma once

#include "client/draw/art.h"
#include "shared/replay/reader.h"

/* In ticks. Zeroed, it stands for the knockout, or for the end of a match that had none. */
typedef struct {
    int32_t from, to;
} Stretch;

typedef struct {
    bool shake, flashes;
} ClipStyle;

typedef struct Clip Clip;

/* The stretch is cut to what the replay has. NULL if that is nothing, or it cannot be read. */
Clip *clip_open(const char *replay_path, Stretch stretch, Art *art, ClipStyle style, Error *error);

/* Adds a frame. False once the last is in. */
bool clip_step(Clip *clip);

/* From 0 to 1. */
float clip_progress(const Clip *clip);

/* Frees `clip`, and returns the frames so far as a file for the caller to free. NULL on failure. */
uint8_t *clip_finish(Clip *clip, size_t *size, Error *error);
