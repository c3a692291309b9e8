#include "shared/replay/verify.h"

#include <string.h>

#include "shared/base/memory.h"

Verdict replay_verify(Replay *replay, uint64_t rules_fingerprint) {
    const ReplaySummary *summary = replay_summary(replay);
    if (summary->rules_fingerprint != rules_fingerprint || !replay_has_same_fields(replay)) {
        return VERIFY_OTHER_RULES;
    }
    const Mode *mode = summary->mode;
    const Frame *frame = replay_frame(replay);
    size_t size = fields_size(mode->fields);
    void *world = memory_alloc(1, size);
    bool same = true;
    while (same) {
        int32_t tick = frame->tick;
        memcpy(world, replay_world(replay), size);
        if (!replay_next(replay)) {
            break;
        }
        if (frame->tick == tick + 1) {
            EventList events;
            mode->step(world, replay_level(replay), frame->inputs, &events);
            same = memcmp(world, replay_world(replay), size) == 0;
        }
    }
    if (same && summary->complete) {
        same = summary->result.hash == fields_hash(mode->fields, world);
    }
    free(world);
    return same ? VERIFY_SAME : VERIFY_DIFFERENT;
}
