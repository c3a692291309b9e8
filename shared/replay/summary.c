#include "shared/replay/summary.h"

#include "shared/platform/files.h"
#include "shared/replay/format.h"
#include "shared/replay/reader.h"

static ByteReader read_at(File file, size_t offset, uint8_t *bytes, size_t size) {
    return (ByteReader){.next = bytes, .left = files_read_at(file, offset, bytes, size)};
}

bool replay_read_summary(const char *path, ReplaySummary *summary, Error *error) {
    size_t size = 0;
    File file = files_open(path, REPLAY_FILE_MAX_BYTES, &size, error);
    if (file == NO_FILE) {
        return false;
    }
    uint8_t head_bytes[REPLAY_SIGNATURE_BYTES + CHUNK_HEAD_BYTES + SUBJECT_MAX_BYTES];
    uint8_t tail_bytes[CHUNK_HEAD_BYTES + END_BYTES];
    ByteReader head = read_at(file, 0, head_bytes, sizeof head_bytes);
    ByteReader tail = read_at(file, size > sizeof tail_bytes ? size - sizeof tail_bytes : 0,
                              tail_bytes, sizeof tail_bytes);
    files_close(file);
    if (!signature_get(&head, path, error) ||
        !subject_get(chunk_get(&head), path, summary, error)) {
        return false;
    }
    if (end_get(chunk_get(&tail), summary)) {
        return true;
    }
    Replay *replay = replay_open(path, error);
    if (!replay) {
        return false;
    }
    *summary = *replay_summary(replay);
    replay_close(replay);
    return true;
}
