/* Records one match as a *.cavereplay file. */
#pragma once

#include "shared/base/text.h"
#include "shared/platform/files.h"
#include "shared/platform/work_queue.h"
#include "shared/rules/mode.h"

typedef struct {
    const Mode *mode;
    const Level *level;
    const char *names[SEAT_COUNT];
    uint64_t rules_fingerprint; /* from mode_fingerprint() */
    WorkQueue *queue;           /* does the writing; with NULL, the caller waits for the disk */
} ReplaySubject;

typedef struct ReplayWriter ReplayWriter;

/* Makes `folder` if needed and a file with a new name in it, which begins at `world`. That is
 * tick 0, unless the recorder arrived late. NULL on failure. */
ReplayWriter *replay_writer_open(const char *folder, const ReplaySubject *subject,
                                 const void *world, Error *error);

/* Adds `world`, which came of `inputs` and gave `events`. Ticks must rise, but a client that lost
 * its link may skip some. Allocates nothing. After a failure, only close the writer. */
bool replay_writer_add(ReplayWriter *writer, const void *world, const Input inputs[SEAT_COUNT],
                       const EventList *events, Error *error);

/* The end of all that has been added, from which a later run of the program can go on. */
typedef struct {
    char path[PATH_SIZE]; /* "" if there is no file yet */
    int32_t size;
} ReplayBookmark;

/* False until its queue has made the file. A bookmark has no path before that. */
bool replay_writer_has_file(const ReplayWriter *writer);

bool replay_writer_bookmark(ReplayWriter *writer, ReplayBookmark *bookmark, Error *error);

/* Drops whatever follows the bookmark. `world` is the last that was added before it. */
ReplayWriter *replay_writer_resume(const ReplayBookmark *bookmark, const ReplaySubject *subject,
                                   const void *world, Error *error);

/* Finishes the file and frees the writer. The replay is complete if its last world is. */
bool replay_writer_close(ReplayWriter *writer, Error *error);
