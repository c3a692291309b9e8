#include "client/app/clip_file.h"

#include <stdlib.h>

#include "client/app/picture.h"
#include "shared/platform/files.h"
#include "shared/platform/system.h"

static bool may_replace(const char *path, Error *error) {
    int64_t modified;
    if (files_exists(path) && !files_modified(path, &modified)) {
        return error_set(error, "cannot save %s: it is not a plain file", path);
    }
    ReplaySummary summary;
    return !replay_read_summary(path, &summary, error) ||
           error_set(error, "%s is a replay, so it is not replaced by a clip", path);
}

bool clip_file_write(const Launch *launch, Art *art, Error *error) {
    if (!may_replace(launch->gif, error)) {
        return false;
    }
    Clip *clip = clip_open(launch->replay, (Stretch){launch->from_tick, launch->to_tick}, art,
                           (ClipStyle){.shake = true, .flashes = true}, error);
    if (!clip) {
        return false;
    }
    bool stopped = false;
    while (!stopped && clip_step(clip)) {
        stopped = platform_stop_requested();
    }
    size_t size = 0;
    uint8_t *bytes = clip_finish(clip, &size, error);
    bool good = stopped || (bytes && picture_write(launch->gif, bytes, size, error));
    free(bytes);
    return good;
}
