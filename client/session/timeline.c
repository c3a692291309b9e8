#include "client/session/timeline.h"

#include <string.h>

#include "shared/base/memory.h"

void *timeline_alloc_world(const Timeline *timeline) {
    return memory_alloc(1, world_shapes_largest(timeline->shapes));
}

void timeline_init(Timeline *timeline, const LevelList *built_in) {
    *timeline = (Timeline){.shapes = world_shapes_new(), .levels = {.built_in = built_in}};
    timeline->incoming = timeline_alloc_world(timeline);
}

void timeline_free(Timeline *timeline) {
    free(timeline->incoming);
    history_free(&timeline->history);
    level_source_free(&timeline->levels);
    world_shapes_free(timeline->shapes);
}

static bool is_same_world(const RoomState *a, const RoomState *b) {
    return a->world_began == b->world_began && a->mode == b->mode && a->level_hash == b->level_hash;
}

bool timeline_read(Timeline *timeline, Stream *packet, int32_t near_tick) {
    const History *history = &timeline->history;
    SnapshotHeader *header = &timeline->header;
    *header = (SnapshotHeader){0};
    stream_snapshot_header(packet, header, near_tick);
    if (packet->failed || (timeline->started && header->tick <= history->newest)) {
        return false;
    }
    const RoomState *room = header->has_room ? &header->room : &timeline->room;
    timeline->new_world = !timeline->started || !is_same_world(room, &timeline->room);

    const void *baseline = NULL;
    if (header->age > 0) {
        int32_t tick = header->tick - header->age;
        if (timeline->new_world || !history_holds(history, tick)) {
            return false;
        }
        baseline = history_world(history, tick);
        timeline->steps[0] = history_step(history, tick);
    }
    stream_steps(packet, timeline->steps, header->age);
    delta_read(packet, &timeline->shapes[room->mode], baseline, timeline->incoming);
    if (!stream_finish(packet)) {
        return false;
    }
    const Level *level = level_source_find(&timeline->levels, room->level_hash);
    if (!level || level->kind != mode_at(room->mode)->level_kind) {
        return false;
    }
    level_source_use(&timeline->levels, level);
    timeline->level = level;
    if (header->has_room) {
        timeline->room = header->room;
    }
    if (header->has_cup) {
        timeline->cup = header->cup;
        timeline->entrant = header->entrant;
    } else if (!timeline->started) {
        timeline->cup.stage = CUP_NONE;
    }
    timeline->started = true;
    timeline->surprised = false;
    timeline->must_restart = timeline->new_world || header->tick - history->newest >= HISTORY_TICKS;
    return true;
}

bool timeline_advance(Timeline *timeline, EventList *events) {
    History *history = &timeline->history;
    const SnapshotHeader *header = &timeline->header;
    const Mode *mode = mode_at(timeline->room.mode);
    events->count = 0;
    if (timeline->must_restart) {
        timeline->must_restart = false;
        timeline->surprised = true;
        void *world = history_restart(history, mode, header->tick, timeline->steps[header->age]);
        memcpy(world, timeline->incoming, history->world_size);
        return true;
    }
    int32_t to_go = header->tick - history->newest - 1;
    if (to_go < 0) {
        return false;
    }
    /* A whole snapshot does not say what came before it, so the world stands still until then. */
    RoomStep step = to_go <= header->age ? timeline->steps[header->age - to_go] : (RoomStep){0};
    void *world = history_push(history, step);
    room_step_apply(step, mode, timeline->level, world, events);
    timeline->steps_run += step.ran;
    if (to_go == 0 && memcmp(world, timeline->incoming, history->world_size) != 0) {
        memcpy(world, timeline->incoming, history->world_size);
        timeline->surprised = true;
        timeline->desyncs += header->age > 0;
        events->count = 0;
    }
    return true;
}
