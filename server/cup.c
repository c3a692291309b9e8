#include "server/cup.h"

#include <string.h>

#include "server/turns.h"

/* Has the next snapshots carry the bracket. */
static void touch_bracket(const Rooms *rooms) {
    for (int number = 0; number < rooms->limit; number++) {
        if (rooms->items[number]) {
            rooms->items[number]->cup_changed_at = rooms->items[number]->tick + 1;
        }
    }
}

/* Tells each entrant who is here his number, and calls him by his name in the bracket. */
static void recognise_entrants(const Cup *cup, Rooms *rooms) {
    const Bracket *bracket = &cup->state.bracket;
    for (int entrant = 0; entrant < bracket->count; entrant++) {
        Place place = rooms_find_ticket(rooms, &cup->tickets[entrant]);
        if (place.member && place.member->entrant != entrant) {
            place.member->entrant = entrant;
            room_rename(place.room, place.member, bracket->names[entrant]);
            touch_bracket(rooms);
        }
    }
}

/* Until the draw, the entrants are whoever has a seat. */
static void gather(Cup *cup, Rooms *rooms) {
    Bracket *bracket = &cup->state.bracket;
    for (int entrant = bracket->count - 1; entrant >= 0; entrant--) {
        if (!rooms_find_ticket(rooms, &cup->tickets[entrant]).member) {
            bracket_remove(bracket, entrant);
            memmove(cup->tickets + entrant, cup->tickets + entrant + 1,
                    (size_t)(bracket->count - entrant) * sizeof(Ticket));
            touch_bracket(rooms);
        }
    }
    for (int number = 0; number < rooms->limit; number++) {
        for (int seat = 0; rooms->items[number] && seat < SEAT_COUNT; seat++) {
            const Member *member = &rooms->items[number]->members[seat];
            if (member->in_use && member->entrant == NO_ENTRANT &&
                bracket->count < cup->state.wanted) {
                cup->tickets[bracket->count] = member->ticket;
                bracket_add(bracket, member->name);
            }
        }
    }
}

static void begin_round(Cup *cup, Rooms *rooms) {
    cup->round = bracket_round(&cup->state.bracket);
    for (int number = 0; number < cup->round; number++) {
        cup->pairings[number] = (Pairing){.walkover_at = cup->tick + WALKOVER_TICKS};
        Room *room = rooms->items[number];
        if (room) {
            room->state.seats[0].ready = room->state.seats[1].ready = false;
            room->wants_lobby = true;
        }
    }
}

static void start_if_gathered(Cup *cup, Rooms *rooms) {
    Bracket *bracket = &cup->state.bracket;
    bool asked = rooms->context->cup_start_asked && bracket->count >= BRACKET_MIN;
    rooms->context->cup_start_asked = false;
    if (asked || bracket->count == cup->state.wanted) {
        bracket_draw(bracket, rooms->context->next_seed);
        cup->state.stage = CUP_PLAYING;
        begin_round(cup, rooms);
        touch_bracket(rooms);
    }
}

bool cup_awaits_room(const Cup *cup, int number) {
    return number < cup->round && !bracket_is_decided(&cup->state.bracket, cup->round + number);
}

static int entrant_for(const Cup *cup, int number, int seat) {
    return bracket_entrant(&cup->state.bracket, cup->round + number, seat);
}

/* A place from which to watch an open match, or else any other. */
static Place find_view(const Cup *cup, Rooms *rooms, bool must_be_open) {
    for (int number = 0; number < cup->round; number++) {
        Room *room = rooms->items[number];
        if (room && cup_awaits_room(cup, number) && room_vacancy(room, true)) {
            return (Place){room, room_vacancy(room, true)};
        }
    }
    return must_be_open ? (Place){0} : rooms_find_vacancy(rooms, ANY_ROOM, true);
}

/* Sends to watch a match all those who have no business in this room. */
static void clear_room(const Cup *cup, Peers *peers, Room *room) {
    bool open = cup_awaits_room(cup, room->number);
    if (room->state.stage == STAGE_MATCH ||
        (room->number < cup->round && cup->tick < cup->pairings[room->number].shown_until)) {
        return;
    }
    for (int i = 0; i < room->member_limit; i++) {
        Member *member = &room->members[i];
        bool belongs =
            open && (i >= SEAT_COUNT || member->entrant == entrant_for(cup, room->number, i));
        if (!member->in_use || belongs) {
            continue;
        }
        Place view = find_view(cup, peers->rooms, !open);
        if (view.member) {
            turns_move(peers, (Place){room, member}, view);
        } else if (open) { /* the seat is needed, and the server is full of spectators */
            peers_dismiss(peers, (Place){room, member}, "moved");
        }
    }
}

static void seat_entrants(const Cup *cup, Peers *peers, int number) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Place from = rooms_find_ticket(peers->rooms, &cup->tickets[entrant_for(cup, number, seat)]);
        Room *room = from.member ? rooms_open(peers->rooms, number) : NULL;
        if (room && !room->members[seat].in_use) {
            turns_move(peers, from, (Place){room, &room->members[seat]});
        }
    }
}

static void decide(Cup *cup, Rooms *rooms, int number, int side) {
    bracket_decide(&cup->state.bracket, cup->round + number, side);
    cup->pairings[number].shown_until = cup->tick + CUP_RESULT_TICKS;
    Room *room = rooms->items[number];
    if (room) {
        room->cup_match = false;
        room->state.walkover_at = 0;
        room_touch(room);
    }
    touch_bracket(rooms);
}

/* The side with the greater claim; if they are equal, either. */
static int stronger(const Cup *cup, const int claims[SEAT_COUNT]) {
    return claims[0] == claims[1] ? cup->tick / 7 % 2 : claims[1] > claims[0];
}

static void take_result(Cup *cup, Rooms *rooms, const Room *room) {
    Pairing *pairing = &cup->pairings[room->number];
    MatchStatus status = room->history.mode->status(history_world(&room->history, room->tick));
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        cup->state.looks[entrant_for(cup, room->number, seat)] = status.seats[seat].look;
    }
    if (status.winner != NO_SEAT) {
        decide(cup, rooms, room->number, status.winner);
    } else if (pairing->draws++ == CUP_REMATCHES) {
        decide(cup, rooms, room->number,
               stronger(cup, (int[]){status.seats[0].score, status.seats[1].score}));
    }
}

static void give_walkover(Cup *cup, Rooms *rooms, int number) {
    const Room *room = rooms->items[number];
    int claims[SEAT_COUNT] = {0};
    for (int i = 0; room && i < SEAT_COUNT; i++) {
        const SeatState *seat = &room->state.seats[i];
        claims[i] = (seat->presence != SEAT_EMPTY) + (seat->presence == SEAT_PRESENT) + seat->ready;
    }
    decide(cup, rooms, number, stronger(cup, claims));
}

static void run_pairing(Cup *cup, Peers *peers, int number) {
    Pairing *pairing = &cup->pairings[number];
    Room *room = peers->rooms->items[number];
    bool was_playing = pairing->playing;
    pairing->playing = room && room->state.stage == STAGE_MATCH;
    if (pairing->playing) {
        pairing->walkover_at = cup->tick + WALKOVER_TICKS; /* in case it must be played again */
    } else if (was_playing && room) {
        take_result(cup, peers->rooms, room);
    } else if (cup->tick >= pairing->walkover_at) {
        give_walkover(cup, peers->rooms, number);
    } else {
        seat_entrants(cup, peers, number);
        if (room && room->state.walkover_at == 0) {
            room->cup_match = true;
            room->state.walkover_at = room->tick + pairing->walkover_at - cup->tick;
            room_touch(room);
        }
    }
}

static void finish(Cup *cup, Rooms *rooms) {
    const Bracket *bracket = &cup->state.bracket;
    cup->state.stage = CUP_OVER;
    cup->ended_at = cup->tick;
    touch_bracket(rooms);
    int order[BRACKET_MAX];
    const char *names[BRACKET_MAX];
    int count = bracket_standings(bracket, order);
    for (int i = 0; i < count; i++) {
        names[i] = bracket->names[order[i]];
    }
    context_announce(rooms->context,
                     (Notice){NOTICE_CUP_END, .standings = names, .standing_count = count});
}

static void play_round(Cup *cup, Peers *peers) {
    Rooms *rooms = peers->rooms;
    for (int number = 0; number < rooms->limit; number++) {
        if (rooms->items[number]) {
            clear_room(cup, peers, rooms->items[number]);
        }
    }
    bool over = true;
    for (int number = 0; number < cup->round; number++) {
        if (cup_awaits_room(cup, number)) {
            run_pairing(cup, peers, number);
        }
        over &= !cup_awaits_room(cup, number) && cup->tick >= cup->pairings[number].shown_until;
    }
    if (over && cup->round == BRACKET_FINAL) {
        finish(cup, rooms);
    } else if (over) {
        begin_round(cup, rooms);
    }
}

void cup_tick(Cup *cup, Peers *peers) {
    cup->tick++;
    if (cup->state.stage == CUP_GATHERING) {
        gather(cup, peers->rooms);
        start_if_gathered(cup, peers->rooms);
    }
    recognise_entrants(cup, peers->rooms);
    if (cup->state.stage == CUP_PLAYING) {
        play_round(cup, peers);
    }
}

bool cup_is_finished(const Cup *cup) {
    return cup->state.stage == CUP_OVER && cup->tick - cup->ended_at >= PODIUM_TICKS;
}
