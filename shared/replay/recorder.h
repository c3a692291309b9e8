/* Recording beside live play, where a failure must cost the replay and never the match. */
#pragma once

#include "shared/replay/writer.h"

/* Starts zeroed. */
typedef struct {
    ReplayWriter *writer;
    bool failed;
    Error failure;
} Recorder;

/* Ends any recording and begins another, unless `folder` is NULL. */
void recorder_start(Recorder *recorder, const char *folder, const ReplaySubject *subject,
                    const void *world);

/* These two do nothing unless a recording is going. */
void recorder_add(Recorder *recorder, const void *world, const Input inputs[SEAT_COUNT],
                  const EventList *events);
void recorder_stop(Recorder *recorder);

/* Hands over, once, why a recording stopped early. */
bool recorder_take_failure(Recorder *recorder, Error *failure);
