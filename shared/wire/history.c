#include "shared/wire/history.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"

void *history_restart(History *history, const Mode *mode, int32_t tick, RoomStep step) {
    size_t world_size = fields_size(mode->fields);
    if (world_size != history->world_size) {
        free(history->worlds);
        history->worlds = memory_alloc(HISTORY_TICKS, world_size);
        history->world_size = world_size;
    }
    history->mode = mode;
    history->oldest = history->newest = tick;
    history->steps[tick % HISTORY_TICKS] = step;
    return history_world(history, tick);
}

void *history_push(History *history, RoomStep step) {
    int32_t tick = ++history->newest;
    history->oldest = max_int(history->oldest, tick - HISTORY_TICKS + 1);
    history->steps[tick % HISTORY_TICKS] = step;
    return memcpy(history_world(history, tick), history_world(history, tick - 1),
                  history->world_size);
}

void history_free(History *history) {
    free(history->worlds);
    *history = (History){0};
}

void room_step_apply(RoomStep step, const Mode *mode, const Level *level, void *world,
                     EventList *events) {
    events->count = 0;
    if (step.ran) {
        mode->step(world, level, step.inputs, events);
    }
}
