#include "shared/replay/recorder.h"

void recorder_start(Recorder *recorder, const char *folder, const ReplaySubject *subject,
                    const void *world) {
    recorder_stop(recorder);
    if (folder) {
        recorder->writer = replay_writer_open(folder, subject, world, &recorder->failure);
        recorder->failed = recorder->failed || !recorder->writer;
    }
}

void recorder_add(Recorder *recorder, const void *world, const Input inputs[SEAT_COUNT],
                  const EventList *events) {
    if (recorder->writer &&
        !replay_writer_add(recorder->writer, world, inputs, events, &recorder->failure)) {
        Error already_reported;
        replay_writer_close(recorder->writer, &already_reported);
        recorder->writer = NULL;
        recorder->failed = true;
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
