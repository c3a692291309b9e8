/* Reads a replay, tick by tick or from any point. It never runs the rules, so a replay plays the
 * same after they change. Every world that it gives has all its fields in range. */
#pragma once

#include "shared/replay/frame.h"
#include "shared/replay/summary.h"

/* An event that its mode marks, as worth showing on a timeline. */
typedef struct {
    int32_t tick;
    EventKind kind;
    int seat; /* or NO_SEAT */
} ReplayMark;

typedef struct Replay Replay;

/* NULL on failure. A file that is cut off or damaged opens with the ticks before that place. */
Replay *replay_open(const char *path, Error *error);

/* The same for a file's bytes. It takes them over, and frees them even if it fails. */
Replay *replay_adopt(uint8_t *bytes, size_t size, const char *origin, Error *error);

/* Takes NULL. */
void replay_close(Replay *replay);

const ReplaySummary *replay_summary(const Replay *replay);
const Level *replay_level(const Replay *replay);
const ReplayMark *replay_marks(const Replay *replay, int *count);

/* Whether its worlds have exactly the fields of this build's. */
bool replay_has_same_fields(const Replay *replay);

/* Whether bytes that make no sense have been met so far. Being cut off is not damage. */
bool replay_is_damaged(const Replay *replay);

/* The current tick, which is the first one once it is open. The pointers never change. */
const Frame *replay_frame(const Replay *replay);
const void *replay_world(const Replay *replay);

/* Moves to the next recorded tick. At the end it stays, and returns false. */
bool replay_next(Replay *replay);

/* Moves to the last recorded tick that is not after `tick`, or else to the first. Returns how many
 * frames that took to decode, which is never more than one keyframe interval. */
int replay_seek(Replay *replay, int32_t tick);
