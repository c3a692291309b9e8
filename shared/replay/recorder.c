#include "shared/replay/recorder.h"

#include "shared/base/system_error.h"
#include "shared/platform/files.h"

bool recorder_try_folder(const char *folder, Error *error) {
    char path[PATH_SIZE];
    Error cause;
    if (!folder) {
        return true;
    }
    if (!files_make_folders(folder, &cause) || !files_join(path, folder, ".trial", &cause)) {
        error_format(error, "cannot record");
        error_add_cause(error, &cause);
        return false;
    }
    File file = files_open_to_append(path);
    bool written = file != NO_FILE && files_write_all(file, "\n", 1);
    if (!written) {
        system_error_format(error, errno, "cannot record in %s", folder);
    }
    if (file != NO_FILE) {
        files_close(file);
        files_remove(path);
    }
    return written;
}

void recorder_start(Recorder *recorder, const char *folder, const ReplaySubject *subject,
                    const void *world) {
    recorder_stop(recorder);
    if (folder) {
        recorder->writer = replay_writer_open(folder, subject, world, &recorder->failure);
        recorder->failed = recorder->failed || !recorder->writer;
    }
}

void recorder_resume(Recorder *recorder, const ReplayBookmark *bookmark, const char *folder,
                     const ReplaySubject *subject, const void *world) {
    if (bookmark->path[0]) {
        recorder->writer = replay_writer_resume(bookmark, subject, world, &recorder->failure);
        recorder->failed = !recorder->writer;
    }
    if (!recorder->writer) {
        recorder_start(recorder, folder, subject, world);
    }
}

static void abandon(Recorder *recorder) {
    Error already_reported;
    replay_writer_close(recorder->writer, &already_reported);
    recorder->writer = NULL;
    recorder->failed = true;
}

void recorder_bookmark(Recorder *recorder, ReplayBookmark *bookmark) {
    bookmark->path[0] = '\0';
    bookmark->size = 0;
    if (recorder->writer &&
        !replay_writer_bookmark(recorder->writer, bookmark, &recorder->failure)) {
        abandon(recorder);
    }
}

void recorder_add(Recorder *recorder, const void *world, const Input inputs[SEAT_COUNT],
                  const EventList *events) {
    if (recorder->writer &&
        !replay_writer_add(recorder->writer, world, inputs, events, &recorder->failure)) {
        abandon(recorder);
    }
}

void recorder_stop(Recorder *recorder) {
    if (recorder->writer && !replay_writer_close(recorder->writer, &recorder->failure)) {
        recorder->failed = true;
    }
    recorder->writer = NULL;
}

bool recorder_take_failure(Recorder *recorder, Error *failure) {
    bool failed = recorder->failed;
    if (failed) {
        *failure = recorder->failure;
        recorder->failed = false;
    }
    return failed;
}
