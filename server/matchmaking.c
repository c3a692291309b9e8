#include "server/matchmaking.h"

#include <string.h>

#include "server/turns.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/system.h"

static bool is_stranded(Place at) {
    const Room *room = at.room;
    int seat = at.member->seat;
    if (seat == NO_SEAT || room->state.stage == STAGE_MATCH || room->state.code[0] ||
        !room->state.seats[seat].ready) {
        return false;
    }
    const Member *partner = &room->members[1 - seat];
    return partner->in_use &&
           room->tick - max_int(partner->active_at, at.member->ready_at) >= STRANDED_TICKS;
}

/* Moves a player to the first seat of a room of his own. NULL if every room is in use. */
static Room *move_to_new_room(Peers *peers, Place from) {
    Room *room = rooms_open_another(peers->rooms);
    if (room) {
        turns_move(peers, from, (Place){room, &room->members[0]});
    }
    return room;
}

Place matchmaking_find_place(Peers *peers, int number, bool spectate) {
    Rooms *rooms = peers->rooms;
    bool pairs = number == ANY_ROOM && !spectate && !rooms->context->cup;
    for (Place at = rooms_next_member(rooms, (Place){0}); pairs && at.member;
         at = rooms_next_member(rooms, at)) {
        Room *room = is_stranded(at) ? move_to_new_room(peers, at) : NULL;
        if (room) {
            return (Place){room, room_vacancy(room, false)};
        }
    }
    return rooms_find_vacancy(rooms, number, spectate);
}

bool matchmaking_remove_idler(Peers *peers, int number) {
    Place idlest = {0};
    int32_t longest = IDLE_TICKS - 1;
    for (Place at = rooms_next_member(peers->rooms, (Place){0});
         at.member && !peers->rooms->context->cup; at = rooms_next_member(peers->rooms, at)) {
        const RoomState *state = &at.room->state;
        int32_t idle = at.room->tick - at.member->active_at;
        bool running = state->stage == STAGE_MATCH && state->paused_by == NO_SEAT;
        bool in_the_way = number == ANY_ROOM ? !state->code[0] || room_state_players(state) == 1
                                             : number == at.room->number;
        if (at.member->seat != NO_SEAT && idle > longest && in_the_way && !running &&
            !at.member->brain && !room_is_host(at.room, at.member)) {
            idlest = at;
            longest = idle;
        }
    }
    if (idlest.member) {
        peers_expel(peers, idlest, REFUSAL_IDLE);
        rooms_close_if_deserted(peers->rooms, idlest.room->number);
    }
    return idlest.member;
}

/* It begins with a letter, so it is never taken for a room's number. None of its letters can be
 * mistaken for another. */
static void give_code(Rooms *rooms, Room *room) {
    static const char letters[] = "ACDEFHJKMNPQRTUVWXY234679";
    Hello asking = {.room = ANY_ROOM};
    for (int taken = 0; !asking.code[0] || rooms_find_asked(rooms, &asking, &taken);) {
        uint32_t chances[ROOM_CODE_LETTERS];
        platform_random(chances, sizeof chances);
        for (int i = 0; i < ROOM_CODE_LETTERS; i++) {
            asking.code[i] =
                letters[chances[i] % (sizeof letters - 1 - (i == 0 ? sizeof "234679" - 1 : 0))];
        }
    }
    memcpy(room->state.code, asking.code, ROOM_CODE_SIZE);
    room_touch(room);
}

/* Someone who waits alone in another room, and has not just parted from the asker. */
static Place find_other_partner(Rooms *rooms, Place asker) {
    for (Place at = rooms_next_member(rooms, (Place){0}); at.member;
         at = rooms_next_member(rooms, at)) {
        bool lively = at.room->tick - at.member->active_at < STRANDED_TICKS;
        if (at.room != asker.room && at.member->seat != NO_SEAT && lively &&
            !at.room->state.code[0] && room_free_seats(at.room) == 1 &&
            !ticket_equal(&at.member->ticket, &asker.member->last_partner) &&
            !ticket_equal(&at.member->last_partner, &asker.member->ticket)) {
            return (Place){at.room, room_vacancy(at.room, false)};
        }
    }
    return (Place){0};
}

/* These two are false if every other room is in use. */
static bool make_private(Peers *peers, Place asker) {
    const RoomState *state = &asker.room->state;
    bool alone = room_state_players(state) == 1 && state->spectators == 0;
    Room *own = alone ? asker.room : move_to_new_room(peers, asker);
    if (own) {
        give_code(peers->rooms, own);
    }
    return own;
}

static bool change_partner(Peers *peers, Place asker) {
    Place other = find_other_partner(peers->rooms, asker);
    asker.room->members[1 - asker.member->seat].last_partner = asker.member->ticket;
    if (other.member) {
        turns_move(peers, asker, other);
    }
    return other.member || move_to_new_room(peers, asker);
}

void matchmaking_serve(Peers *peers, Room *room) {
    for (int seat = 0; seat < SEAT_COUNT && room->state.stage != STAGE_MATCH; seat++) {
        Member *member = &room->members[seat];
        Pending pending = member->pending;
        if (member->in_use && (pending == PENDING_PRIVATE || pending == PENDING_NEW_PARTNER)) {
            member->pending = PENDING_NONE;
            Place asker = {room, member};
            if (!(pending == PENDING_PRIVATE ? make_private(peers, asker)
                                             : change_partner(peers, asker))) {
                chat_announce(&room->chat, TRANSLATABLE("Every other room is in use."), room->tick);
            }
        }
    }
}
