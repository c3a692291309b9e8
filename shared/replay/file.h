/* The file under a replay that is being written. With a queue, nothing here waits for the disk, and
 * a failure is told by the next call after it. */
#pragma once

#include "shared/platform/files.h"
#include "shared/platform/work_queue.h"
#include "shared/replay/summary.h"

typedef struct ReplayFile ReplayFile;

/* The first write makes the folder, and a file there with a new name. `queue` may be NULL. */
ReplayFile *replay_file_new(WorkQueue *queue, const char *folder, const ReplaySummary *summary);

/* Cuts a file back to `size` bytes, to go on from there. It waits for the disk. NULL if the file is
 * not that long. */
ReplayFile *replay_file_reopen(WorkQueue *queue, const char *path, size_t size, Error *error);

bool replay_file_write(ReplayFile *file, const void *bytes, size_t size, Error *error);

/* NULL until the file has been made. */
const char *replay_file_path(const ReplayFile *file);

/* Frees it too. With a queue, a failure that comes only now goes to the log. */
bool replay_file_close(ReplayFile *file, Error *error);
