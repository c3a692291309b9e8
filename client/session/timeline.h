/* What the server has confirmed: the room, and its world on every recent tick, including the ticks
 * whose snapshots were lost. */
#pragma once

#include "client/session/level_source.h"
#include "shared/wire/delta.h"
#include "shared/wire/snapshot.h"

typedef struct {
    WorldShape *shapes;
    LevelSource levels;
    bool started; /* false until a snapshot, and again when another stay begins */
    RoomState room;
    CupState cup;
    int entrant;
    const Level *level;
    History history;
    int32_t steps_run; /* counts the ticks on which the world was not frozen */
    int desyncs;       /* snapshots that the rules, given the same inputs, did not lead to */

    /* The snapshot that is being taken in. */
    SnapshotHeader header;
    RoomStep steps[HISTORY_TICKS];
    void *incoming; /* between snapshots, free for any use */
    bool new_world;
    bool must_restart; /* nothing that is held leads up to it */
    bool surprised;    /* it was not what the rules made of the world before */
} Timeline;

void timeline_init(Timeline *timeline, const LevelList *built_in);
void timeline_free(Timeline *timeline);

/* Reads the rest of a snapshot. If it is damaged, overtaken by a newer one, or names a level that
 * is yet to be fetched, this returns false and nothing confirmed has changed. */
bool timeline_read(Timeline *timeline, Stream *packet, int32_t near_tick);

/* After a read, confirms one more tick each time it is called, with what happened on it. False
 * once the snapshot's own tick has been confirmed. */
bool timeline_advance(Timeline *timeline, EventList *events);

static inline const void *timeline_world(const Timeline *timeline) {
    return history_world(&timeline->history, timeline->history.newest);
}

/* Room for a world of any mode, for the caller to free. */
void *timeline_alloc_world(const Timeline *timeline);
