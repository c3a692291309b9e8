#include "server/rooms.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"

Rooms rooms_make(RoomContext *context, int count) {
    return (Rooms){context, memory_alloc((size_t)count, sizeof(Room *)), count, 0};
}

void rooms_free(Rooms *rooms) {
    for (int i = 0; i < rooms->limit; i++) {
        if (rooms->items[i]) {
            room_free(rooms->items[i]);
        }
    }
    free(rooms->items);
}

Place rooms_next_member(const Rooms *rooms, Place after) {
    int index = after.room ? (int)(after.member - after.room->members) + 1 : 0;
    for (int number = after.room ? after.room->number : 0; number < rooms->limit;
         number++, index = 0) {
        for (Room *room = rooms->items[number]; room && index < room->member_limit; index++) {
            if (room->members[index].in_use) {
                return (Place){room, &room->members[index]};
            }
        }
    }
    return (Place){0};
}

bool rooms_find_asked(const Rooms *rooms, const Hello *hello, int *number) {
    for (*number = 0; hello->code[0] && *number < rooms->limit; ++*number) {
        if (rooms->items[*number] && text_matches(hello->code, rooms->items[*number]->state.code)) {
            return true;
        }
    }
    *number = hello->room;
    const Room *room = *number >= 0 && *number < rooms->count ? rooms->items[*number] : NULL;
    return !hello->code[0] && *number < rooms->count && !(room && room->state.code[0]);
}

Place rooms_find_ticket(Rooms *rooms, const Ticket *ticket) {
    for (int i = 0; i < rooms->limit; i++) {
        Member *member = rooms->items[i] ? room_find_ticket(rooms->items[i], ticket) : NULL;
        if (member) {
            return (Place){rooms->items[i], member};
        }
    }
    return (Place){0};
}

/* How well a room suits a newcomer; 0 for not at all. NULL is a room that is yet to be opened. */
static int appeal(Room *room, bool spectate) {
    if (!room) {
        return 2;
    }
    if (!room_vacancy(room, spectate) || room->state.code[0]) {
        return 0;
    }
    const RoomState *state = &room->state;
    if (spectate) {
        return state->stage == STAGE_MATCH ? 6 : 3 + room_state_players(state);
    }
    if (state->seats[0].presence == SEAT_MISSING || state->seats[1].presence == SEAT_MISSING) {
        return 1; /* that partner may never come back */
    }
    return 3 + room_state_players(state);
}

void rooms_adopt(Rooms *rooms, Room *room) {
    rooms->items[room->number] = room;
    rooms->limit = max_int(rooms->limit, room->number + 1);
}

Room *rooms_open(Rooms *rooms, int number) {
    if (!rooms->items[number]) {
        rooms_adopt(rooms, room_new(rooms->context, number));
    }
    return rooms->items[number];
}

Room *rooms_open_another(Rooms *rooms) {
    for (int number = 0; number < rooms->count; number++) {
        if (!rooms->items[number]) {
            return rooms_open(rooms, number);
        }
    }
    return NULL;
}

Place rooms_find_vacancy(Rooms *rooms, int number, bool spectate) {
    const CupState *cup = rooms->context->cup;
    spectate |= cup && cup->stage != CUP_GATHERING; /* from then on the Cup gives out the seats */
    if (number == ANY_ROOM) {
        number = 0;
        for (int i = 1; i < rooms->count; i++) {
            if (appeal(rooms->items[i], spectate) > appeal(rooms->items[number], spectate)) {
                number = i;
            }
        }
        if (appeal(rooms->items[number], spectate) == 0) {
            return (Place){0};
        }
    }
    Room *room = rooms_open(rooms, number);
    return (Place){room, room_vacancy(room, spectate)};
}

void rooms_close_if_deserted(Rooms *rooms, int number) {
    Room *room = rooms->items[number];
    if (room->member_limit > 0 || room->state.stage == STAGE_MATCH) {
        return;
    }
    room_free(room);
    rooms->items[number] = NULL;
    while (rooms->limit > 0 && !rooms->items[rooms->limit - 1]) {
        rooms->limit--;
    }
}

static void describe_room(const Room *room, RoomInfo *info) {
    const RoomState *state = &room->state;
    info->number = room->number;
    info->playing = state->stage == STAGE_MATCH;
    snprintf(info->mode, sizeof info->mode, "%s", mode_at(state->next.mode)->name);
    for (int seat = 0; seat < min_int(SEAT_COUNT, DISCOVERY_SEATS); seat++) {
        memcpy(info->names[seat], state->seats[seat].name, NAME_SIZE);
    }
    info->free_seats = room_free_seats(room);
    info->spectators = state->spectators;
}

void rooms_describe(const Rooms *rooms, int first_room, ServerInfo *info) {
    int mode = rooms->context->first_choices.mode;
    for (int i = 0; i < rooms->count; i++) {
        const Room *room = rooms->items[i];
        if (room && room->state.code[0]) {
            continue;
        }
        info->free_seats += room ? room_free_seats(room) : SEAT_COUNT;
        if (!room) {
            continue;
        }
        if (info->players == 0) {
            mode = room->state.next.mode;
        }
        info->players += room_state_players(&room->state);
        if (i >= first_room && info->room_count < DISCOVERY_MAX_ROOMS) {
            describe_room(room, &info->rooms[info->room_count++]);
        } else if (i >= first_room) {
            info->more_rooms = true;
        }
    }
    snprintf(info->mode, sizeof info->mode, "%s", mode_at(mode)->name);
}
