#include "server/room.h"

#include <string.h>

#include "shared/base/name.h"
#include "shared/base/numbers.h"

int room_free_seats(const Room *room) {
    const RoomState *state = &room->state;
    int unclaimed = SEAT_COUNT - room_state_players(state) - state->queue_length;
    return state->stage == STAGE_MATCH ? 0 : max_int(unclaimed, 0);
}

Member *room_vacancy(Room *room, bool spectate) {
    if (!spectate && room_free_seats(room) == 0) {
        return NULL;
    }
    for (int i = spectate ? SEAT_COUNT : 0; i < MEMBERS_MAX; i++) {
        if (!room->members[i].in_use) {
            return &room->members[i];
        }
    }
    return NULL;
}

Member *room_find_ticket(Room *room, const Ticket *ticket) {
    for (int i = 0; i < room->member_limit; i++) {
        if (room->members[i].in_use && ticket_equal(&room->members[i].ticket, ticket)) {
            return &room->members[i];
        }
    }
    return NULL;
}

static bool is_name_taken(const Room *room, const Member *member) {
    for (const Member *other = room->members; other < room->members + room->member_limit; other++) {
        if (other != member && other->in_use && names_look_alike(other->name, member->name)) {
            return true;
        }
    }
    return false;
}

static void give_name(const Room *room, Member *member, const char *name) {
    static const char *const stock_names[] = {"Ugg", "Oona", "Onlooker"};
    const char *wanted = name_is_visible(name)
                             ? name
                             : stock_names[member->seat == NO_SEAT ? SEAT_COUNT : member->seat];
    for (int number = 1; number == 1 || is_name_taken(room, member); number++) {
        name_with_number(member->name, wanted, number > 1 ? number : 0);
    }
}

/* A host is told who watches, so that he can remove them. */
static void list_spectator(Room *room, const Member *member, const char *name) {
    if (!ticket_is_none(&room->context->host_ticket)) {
        snprintf(room->state.spectator_names[member - room->members - SEAT_COUNT], NAME_SIZE, "%s",
                 name);
    }
}

static void take_place(Room *room, Member *member, const Ticket *ticket, const char *name) {
    int index = (int)(member - room->members);
    *member = (Member){.in_use = true,
                       .seat = index < SEAT_COUNT ? index : NO_SEAT,
                       .requested_at = NO_TICK,
                       .active_at = room->tick,
                       .seeing_at = room->tick,
                       .entrant = NO_ENTRANT,
                       .ticket = *ticket};
    give_name(room, member, name);
    room->member_limit = max_int(room->member_limit, index + 1);
    if (member->seat == NO_SEAT) {
        room->state.spectators++;
        list_spectator(room, member, member->name);
        return;
    }
    SeatState *seat = &room->state.seats[index];
    seat->presence = SEAT_PRESENT;
    memcpy(seat->name, member->name, NAME_SIZE);
    room->state.seats[0].matches_won = room->state.seats[1].matches_won = 0;
    room->alone = room->same_players = false;
    room->state.loser = NO_SEAT;
}

void room_admit(Room *room, Member *member, const Hello *hello, Arrival arrival) {
    bool rejoined = member->in_use && !member->moving;
    if (hello && !member->in_use) {
        take_place(room, member, &hello->ticket, hello->name);
        room_touch(room);
    }
    member->moved = member->moving;
    member->moving = false;
    member->peer = arrival.peer;
    member->ip = arrival.ip;
    member->link = arrival.link;
    member->heard_at = member->connected_at = room->tick;
    member->acknowledged = NO_TICK;
    member->rejoined = rejoined;
    member->awaits_answer = false;
    member->inputs = input_queue_start(room->tick);
    context_announce(room->context,
                     (Notice){NOTICE_JOIN, .room = room->number, .seat = member->seat,
                              .name = member->name, .rejoined = rejoined, .ip = arrival.ip,
                              .link = arrival.link});
}

void room_place(Room *room, Member *vacancy, const Member *newcomer) {
    take_place(room, vacancy, &newcomer->ticket, newcomer->name);
    room_touch(room);
    vacancy->entrant = newcomer->entrant;
    vacancy->last_request = newcomer->last_request;
    vacancy->brain = newcomer->brain;
    vacancy->ip = newcomer->ip;
    vacancy->moving = true;
    vacancy->peer = NO_PEER;
    vacancy->heard_at = room->tick;
    vacancy->acknowledged = NO_TICK;
    vacancy->inputs = input_queue_start(room->tick);
    if (vacancy->brain) {
        room_admit(room, vacancy, NULL, (Arrival){.peer = NO_PEER, .ip = IP_LOOPBACK});
    }
}

void room_queue(Room *room, const Member *member, bool waits) {
    RoomState *state = &room->state;
    int index = (int)(member - room->members);
    int kept = 0;
    for (int i = 0; i < state->queue_length; i++) {
        if (state->queue[i] != index) {
            state->queue[kept++] = state->queue[i];
        } else if (waits) {
            return;
        }
    }
    if (waits) {
        state->queue[kept++] = index;
    }
    state->queue_length = kept;
    memcpy(state->next_up, kept > 0 ? room->members[state->queue[0]].name : (char[NAME_SIZE]){0},
           NAME_SIZE);
    room_touch(room);
}

void room_rename(Room *room, Member *member, const char *name) {
    if (room->context->one_screen) { /* the two may be about to swap names */
        text_clean(member->name, NAME_SIZE, name, NAME_MAX_LETTERS);
        room->state.seats[0].matches_won = room->state.seats[1].matches_won = 0;
    } else {
        char clean[NAME_SIZE];
        text_clean(clean, sizeof clean, name, NAME_MAX_LETTERS);
        give_name(room, member, clean);
    }
    if (member->seat != NO_SEAT) {
        memcpy(room->state.seats[member->seat].name, member->name, NAME_SIZE);
    }
    room_touch(room);
}

static void reset_own_options(Room *room, int seat) {
    for (int i = 0; i < option_count(); i++) {
        const ModeOption *option = option_at(i);
        if (option->per_seat) {
            option_set(&room->state.next.values, option, seat,
                       option_get(&room->context->first_choices.values, option, seat));
        }
    }
}

void room_release(Room *room, Member *member, const char *reason) {
    member->in_use = false;
    while (room->member_limit > 0 && !room->members[room->member_limit - 1].in_use) {
        room->member_limit--;
    }
    RoomState *state = &room->state;
    if (member->seat == NO_SEAT) {
        state->spectators--;
        list_spectator(room, member, "");
        room_queue(room, member, false);
    } else {
        SeatState *seat = &state->seats[member->seat];
        seat->presence = SEAT_EMPTY;
        seat->name[0] = '\0';
        reset_own_options(room, member->seat);
        room->same_players = false;
        /* Whoever stays agreed to play with this partner, not with the next. */
        state->seats[0].ready = state->seats[1].ready = false;
        if (state->paused_by == member->seat) {
            state->paused_by = NO_SEAT;
        }
    }
    room_touch(room);
    brain_free(member->brain);
    member->brain = NULL;
    if (member->moving) {
        return; /* it was never said to have joined */
    }
    context_announce(room->context,
                     (Notice){NOTICE_LEAVE, .room = room->number, .seat = member->seat,
                              .name = member->name, .reason = reason});
}

/* Returns whether the seat has been held for as long as it can be. */
static bool update_presence(Room *room, Member *member) {
    SeatState *seat = &room->state.seats[member->seat];
    bool in_match = room->state.stage == STAGE_MATCH;
    bool silent =
        room->tick - (in_match ? min_int(member->heard_at, member->seeing_at) : member->heard_at) >=
        SILENCE_TICKS;
    member->absent_ticks += in_match && silent;
    if (silent && seat->presence == SEAT_PRESENT) {
        seat->presence = SEAT_MISSING;
        seat->ready = false;
        seat->held_until =
            room->tick + (in_match ? min_int(MATCH_HOLD_TICKS, ABSENCE_TICKS - member->absent_ticks)
                                   : LOBBY_HOLD_TICKS);
        room_touch(room);
    } else if (!silent && seat->presence == SEAT_MISSING) {
        seat->presence = SEAT_PRESENT;
        room_touch(room);
    }
    return silent && room->tick >= seat->held_until;
}

Member *room_check_silence(Room *room) {
    for (int i = 0; i < room->member_limit; i++) {
        Member *member = &room->members[i];
        if (member->in_use &&
            (member->seat == NO_SEAT ? room->tick - member->heard_at >= SHORT_HOLD_TICKS
                                     : update_presence(room, member))) {
            return member;
        }
    }
    return NULL;
}
