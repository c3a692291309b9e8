/* Any bytes as a replay. Each world in it must be in range, and safe to describe and to step. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/replay/format.h"
#include "shared/replay/verify.h"

/* Mends the checksums, or hardly any change would get past them. */
static void reseal(uint8_t *bytes, size_t size) {
    ByteReader in = {.next = bytes, .left = size};
    bytes_take(&in, REPLAY_SIGNATURE_BYTES);
    while (!in.failed) {
        size_t start = size - in.left;
        chunk_get(&in);
        chunk_end(&(ByteWriter){bytes, size, size - in.left, in.failed}, start);
    }
}

static void use_world(const Replay *replay, void *copy) {
    const Mode *mode = replay_summary(replay)->mode;
    memcpy(copy, replay_world(replay), fields_size(mode->fields));
    if (fields_find_out_of_range(mode->fields, copy) >= 0) {
        abort();
    }
    EventList events;
    json_decref(report_world_json(mode, replay_level(replay), copy, false));
    mode->step(copy, replay_level(replay), replay_frame(replay)->inputs, &events);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *bytes = memcpy(memory_alloc(size, 1), data, size);
    reseal(bytes, size);
    Error error;
    Replay *replay = replay_adopt(bytes, size, "fuzz", &error);
    if (!replay) {
        return 0;
    }
    const ReplaySummary *summary = replay_summary(replay);
    if (summary->complete) {
        json_decref(report_result_json(&summary->result));
    }
    void *copy = memory_alloc(1, fields_size(summary->mode->fields));
    use_world(replay, copy);
    replay_verify(replay, summary->rules_fingerprint);
    use_world(replay, copy);
    replay_seek(replay, summary->last_tick / 2);
    use_world(replay, copy);
    replay_seek(replay, summary->last_tick);
    use_world(replay, copy);
    free(copy);
    replay_close(replay);
    return 0;
}
