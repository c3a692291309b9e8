#include "shared/wire/snapshot.h"

#include "shared/rules/look.h"

enum {
    STEP_BITS = 2 * 8 + 1,
};

static void stream_receipt(Stream *stream, Receipt *receipt, int32_t tick) {
    stream_offset(stream, &receipt->input_tick, tick, 1, TICK_MAX);
    stream_bool(stream, &receipt->fresh);
    if (receipt->fresh) {
        stream_int(stream, &receipt->waited, 0, WAIT_PARTS - 1);
        stream_int(stream, &receipt->packet_count, 0, PACKET_COUNT_WRAP - 1);
    }
}

static void stream_name(Stream *stream, char name[NAME_SIZE]) {
    stream_text(stream, name, NAME_SIZE, NAME_MAX_LETTERS);
}

static void stream_seat(Stream *stream, SeatState *seat) {
    STREAM_ENUM(stream, &seat->presence, SEAT_MISSING);
    stream_name(stream, seat->name);
    stream_name(stream, seat->played_as);
    stream_bool(stream, &seat->ready);
    stream_int(stream, &seat->pauses_left, 0, PAUSES_PER_MATCH);
    stream_int(stream, &seat->matches_won, 0, MATCHES_WON_MAX);
    if (seat->presence == SEAT_MISSING) {
        stream_int(stream, &seat->held_until, 0, TICK_NEVER);
    }
}

static void stream_choices(Stream *stream, Choices *choices) {
    stream_int(stream, &choices->mode, 0, mode_count() - 1);
    stream_text(stream, choices->level, sizeof choices->level, LEVEL_NAME_SIZE);
    stream_bool(stream, &choices->mode_fixed);
    stream_bool(stream, &choices->level_fixed);
    for (int i = 0, count = option_count(); i < count; i++) {
        const ModeOption *option = option_at(i);
        stream_bool(stream, &choices->fixed[i]);
        for (int seat = 0; seat < (option->per_seat ? SEAT_COUNT : 1); seat++) {
            int32_t value = option_get(&choices->values, option, seat);
            stream_int(stream, &value, option->min, option->max);
            option_set(&choices->values, option, seat, value);
        }
    }
}

void stream_room(Stream *stream, RoomState *room, int32_t tick) {
    STREAM_ENUM(stream, &room->stage, STAGE_RESULT);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        stream_seat(stream, &room->seats[seat]);
    }
    stream_int(stream, &room->spectators, 0, SPECTATORS_MAX);
    stream_int(stream, &room->queue_length, 0, SPECTATORS_MAX);
    for (int i = 0; i < room->queue_length; i++) {
        stream_int(stream, &room->queue[i], SEAT_COUNT, MEMBERS_MAX - 1);
    }
    stream_name(stream, room->next_up);
    stream_int(stream, &room->loser, NO_SEAT, SEAT_COUNT - 1);
    stream_int(stream, &room->walkover_at, 0, TICK_NEVER);
    stream_text(stream, room->code, sizeof room->code, ROOM_CODE_LETTERS);
    for (int i = 0; i < SPECTATORS_MAX; i++) {
        bool listed = room->spectator_names[i][0];
        stream_bool(stream, &listed);
        if (listed) {
            stream_name(stream, room->spectator_names[i]);
        }
    }
    stream_choices(stream, &room->next);
    stream_int(stream, &room->world_began, 0, tick);
    stream_int(stream, &room->mode, 0, mode_count() - 1);
    stream_u64(stream, &room->level_hash);
    stream_int(stream, &room->runs_from, 0, TICK_NEVER);
    stream_bool(stream, &room->interrupted);
    stream_int(stream, &room->paused_by, NO_SEAT, SEAT_COUNT - 1);
    stream_int(stream, &room->paused_at, 0, tick);
}

void stream_cup(Stream *stream, CupState *cup, int *entrant) {
    Bracket *bracket = &cup->bracket;
    STREAM_ENUM(stream, &cup->stage, CUP_OVER);
    stream_int(stream, &cup->wanted, 0, BRACKET_MAX);
    stream_int(stream, &bracket->count, 0, BRACKET_MAX);
    stream_int(stream, entrant, NO_ENTRANT, bracket->count - 1);
    for (int i = 0; i < bracket->count; i++) {
        stream_name(stream, bracket->names[i]);
        stream_int(stream, &cup->looks[i], 0, LOOK_COUNT - 1);
    }
    for (int i = BRACKET_FINAL; cup->stage >= CUP_PLAYING && i < 2 * bracket_size(bracket); i++) {
        int32_t slot = (int32_t)bracket->slots[i];
        stream_int(stream, &slot, BRACKET_BYE, bracket->count - 1);
        bracket->slots[i] = (int8_t)slot;
    }
}

static void stream_chat_line(Stream *stream, ChatLine *line) {
    stream_int(stream, &line->id, 0, INT32_MAX);
    stream_int(stream, &line->seat, NO_SEAT, SEAT_COUNT - 1);
    stream_name(stream, line->name);
    stream_text(stream, line->text, sizeof line->text, CHAT_MAX_LETTERS);
}

static void stream_rare_parts(Stream *stream, SnapshotHeader *header) {
    stream_bool(stream, &header->answers_request);
    if (header->answers_request) {
        stream_byte(stream, &header->request_number);
    }
    stream_bool(stream, &header->has_room);
    if (header->has_room) {
        stream_room(stream, &header->room, header->tick);
    }
    stream_bool(stream, &header->has_cup);
    if (header->has_cup) {
        stream_cup(stream, &header->cup, &header->entrant);
    }
    stream_int(stream, &header->chat_count, 0, CHAT_LINES_KEPT);
    for (int i = 0; i < header->chat_count; i++) {
        stream_chat_line(stream, &header->chat[i]);
    }
}

void stream_snapshot_header(Stream *stream, SnapshotHeader *header, int32_t near_tick) {
    stream_tick(stream, &header->tick, near_tick);
    uint32_t age = (uint32_t)header->age;
    stream_small(stream, &age, 2);
    stream_require(stream, age < HISTORY_TICKS);
    header->age = stream->failed ? 0 : (int)age;
    stream_receipt(stream, &header->receipt, header->tick);

    bool rare =
        header->answers_request || header->has_room || header->has_cup || header->chat_count > 0;
    stream_bool(stream, &rare);
    if (rare) {
        stream_rare_parts(stream, header);
    }
    stream_require(stream, header->age > 0 || header->has_room);
}

static uint32_t step_pack(RoomStep step) {
    return (uint32_t)step.inputs[0] | (uint32_t)step.inputs[1] << 8 | (uint32_t)step.ran << 16;
}

static RoomStep step_unpack(uint32_t bits) {
    return (RoomStep){{(Input)bits, (Input)(bits >> 8)}, (bits >> 16) & 1};
}

/* Steps are sent as a list of flips: on which tick, and which bit. */
static void write_flips(Stream *stream, const RoomStep *steps, int age) {
    bool more = true;
    for (int32_t at = 1; at <= age; at++) {
        uint32_t flips = step_pack(steps[at]) ^ step_pack(steps[at - 1]);
        for (; flips; flips &= flips - 1) {
            int32_t bit = __builtin_ctz(flips);
            stream_bool(stream, &more);
            stream_int(stream, &at, 1, age);
            stream_int(stream, &bit, 0, STEP_BITS - 1);
        }
    }
    more = false;
    stream_bool(stream, &more);
}

static void read_flips(Stream *stream, RoomStep *steps, int age) {
    uint32_t flips[HISTORY_TICKS] = {0};
    bool more = false;
    for (stream_bool(stream, &more); more; stream_bool(stream, &more)) {
        int32_t at = 0;
        int32_t bit = 0;
        stream_int(stream, &at, 1, age);
        stream_int(stream, &bit, 0, STEP_BITS - 1);
        flips[at] ^= UINT32_C(1) << bit;
    }
    for (int at = 1; at <= age; at++) {
        steps[at] = step_unpack(step_pack(steps[at - 1]) ^ flips[at]);
    }
}

void stream_steps(Stream *stream, RoomStep steps[HISTORY_TICKS], int age) {
    if (age == 0) {
        uint32_t bits = step_pack(steps[0]);
        stream_bits(stream, &bits, STEP_BITS);
        steps[0] = step_unpack(bits);
    } else if (stream_is_reading(stream)) {
        read_flips(stream, steps, age);
    } else {
        write_flips(stream, steps, age);
    }
}
