/* Recording beside live play, where a failure must cost the replay and never the match. */
#pragma once

#include "shared/replay/writer.h"

/* Starts zeroed. */
typedef struct {
    ReplayWriter *writer;
    bool failed;
    Error failure;
} Recorder;

/* Makes the folder for replays, unless it is NULL, and tries writing there. */
bool recorder_try_folder(const char *folder, Error *error);

/* Ends any recording and begins another, unless `folder` is NULL. */
void recorder_start(Recorder *recorder, const char *folder, const ReplaySubject *subject,
                    const void *world);

/* Goes on from a bookmark. If that cannot be done, it begins a new file in `folder`. */
void recorder_resume(Recorder *recorder, const ReplayBookmark *bookmark, const char *folder,
                     const ReplaySubject *subject, const void *world);

/* Its path is "" unless a recording is going. */
void recorder_bookmark(Recorder *recorder, ReplayBookmark *bookmark);

/* These two do nothing unless a recording is going. */
void recorder_add(Recorder *recorder, const void *world, const Input inputs[SEAT_COUNT],
                  const EventList *events);
void recorder_stop(Recorder *recorder);

/* Hands over, once, why a recording stopped early. */
bool recorder_take_failure(Recorder *recorder, Error *failure);
