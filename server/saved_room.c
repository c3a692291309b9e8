#include "server/saved_room.h"

#include <string.h>

#include "shared/base/language.h"
#include "shared/base/memory.h"

static void stream_member(Stream *stream, Member *member, int index) {
    stream_bool(stream, &member->in_use);
    if (!member->in_use) {
        return;
    }
    stream_bytes(stream, member->ticket.bytes, TICKET_BYTES);
    stream_bytes(stream, member->ip.bytes, sizeof member->ip);
    stream_text(stream, member->name, NAME_SIZE, NAME_MAX_LETTERS);
    stream_byte(stream, &member->last_request);
    stream_int(stream, &member->absent_ticks, 0, TICK_MAX);
    member->seat = index < SEAT_COUNT ? index : NO_SEAT;
}

/* All but the world. */
static void stream_room_parts(Stream *stream, Room *room, RoomStep steps[HISTORY_TICKS],
                              ReplayBookmark *replay) {
    stream_int(stream, &room->number, 0, ROOMS_MAX - 1);
    stream_int(stream, &room->tick, 0, TICK_MAX);
    stream_room(stream, &room->state, room->tick);
    stream_steps(stream, steps, 0);
    stream_bool(stream, &room->alone);
    stream_bool(stream, &room->same_players);
    stream_int(stream, &room->chat.count, 0, INT32_MAX);
    for (int i = 0; i < MEMBERS_MAX; i++) {
        stream_member(stream, &room->members[i], i);
    }
    int32_t length = (int32_t)strlen(replay->path);
    stream_int(stream, &length, 0, PATH_SIZE - 1);
    stream_bytes(stream, (uint8_t *)replay->path, (size_t)length);
    stream_int(stream, &replay->size, 0, INT32_MAX);
}

void saved_room_write(Stream *stream, Room *room) {
    ReplayBookmark replay;
    recorder_bookmark(&room->recorder, &replay);
    RoomStep steps[HISTORY_TICKS] = {history_step(&room->history, room->tick)};
    stream_room_parts(stream, room, steps, &replay);
    delta_write(stream, &room->context->shapes[room->state.mode], NULL,
                history_world(&room->history, room->tick));
}

static int find_level(const Catalog *catalog, const RoomState *state) {
    int index = catalog->count - 1;
    while (index >= 0 && (catalog->levels[index]->hash != state->level_hash ||
                          catalog->levels[index]->kind != mode_at(state->mode)->level_kind)) {
        index--;
    }
    return index;
}

/* Nobody has been heard from yet, so the match freezes at once and the holds begin. */
static void await_members(Room *room) {
    for (int i = 0; i < MEMBERS_MAX; i++) {
        Member *member = &room->members[i];
        if (!member->in_use) {
            continue;
        }
        room->member_limit = i + 1;
        member->peer = NO_PEER;
        member->entrant = NO_ENTRANT;
        member->acknowledged = member->requested_at = NO_TICK;
        member->heard_at = member->seeing_at = room->tick - SILENCE_TICKS;
        member->active_at = room->tick;
        member->inputs = input_queue_start(room->tick);
        if (i < SEAT_COUNT) {
            room->state.seats[i].presence = SEAT_PRESENT;
        }
    }
}

Room *saved_room_read(Stream *stream, Rooms *rooms, Error *error) {
    RoomContext *context = rooms->context;
    Room *room = memory_alloc(1, sizeof *room);
    RoomStep steps[HISTORY_TICKS] = {0};
    ReplayBookmark replay = {0};
    room->context = context;
    stream_room_parts(stream, room, steps, &replay);
    void *world = history_restart(&room->history, mode_at(room->state.mode), room->tick, steps[0]);
    delta_read(stream, &context->shapes[room->state.mode], NULL, world);
    stream_require(stream, room->state.stage == STAGE_MATCH && stream_finish(stream));
    room->next_level = find_level(&context->catalog, &room->state);
    bool has_place = room->number < rooms->count && !rooms->items[room->number];
    if (stream->failed || room->next_level < 0 || !has_place) {
        *error = error_of(has_place ? TRANSLATABLE("this server does not offer its level")
                                    : TRANSLATABLE("this server has too few --rooms"));
        room_free(room);
        return NULL;
    }
    room->level = context->catalog.levels[room->next_level];
    await_members(room);
    ReplaySubject subject = room_replay_subject(room);
    recorder_resume(&room->recorder, &replay, context->record_folder, &subject, world);
    rooms_adopt(rooms, room);
    return room;
}

void saved_cup_stream(Stream *stream, Cup *cup) {
    stream_cup(stream, &cup->state, &(int){NO_ENTRANT});
    for (int i = 0; i < cup->state.bracket.count; i++) {
        stream_bytes(stream, cup->tickets[i].bytes, TICKET_BYTES);
    }
    stream_int(stream, &cup->round, BRACKET_FINAL, BRACKET_MAX / 2);
    for (int i = 0; i < cup->round; i++) {
        stream_int(stream, &cup->pairings[i].draws, 0, CUP_REMATCHES + 1);
        if (stream_is_reading(stream)) {
            cup->pairings[i].walkover_at = cup->tick + WALKOVER_TICKS;
        }
    }
}
