#include "server/party.h"

#include <stdio.h>

#include "server/matchmaking.h"
#include "server/turns.h"
#include "shared/base/numbers.h"

int party_rooms_needed(const ServerOptions *options) {
    int needed = options->cup ? bracket_size(&(Bracket){.count = options->cup}) / 2 : options->bots;
    return max_int(options->rooms, needed);
}

/* No client can come with a bot's ticket, so it need be no secret, and a restart knows it again. */
static Ticket bot_ticket(int index) {
    return (Ticket){{'b', 'o', 't', (uint8_t)index}};
}

/* In a Cup they sit in pairs. Otherwise each waits in a room of its own for a partner. */
static Place find_bot_a_place(Rooms *rooms) {
    if (rooms->context->cup) {
        return rooms_find_vacancy(rooms, ANY_ROOM, false);
    }
    Room *room = rooms_open_another(rooms);
    return (Place){room, room ? room_vacancy(room, false) : NULL};
}

void party_seat_bots(Rooms *rooms, const ServerOptions *options) {
    for (int i = 0; i < options->bots; i++) {
        Member bot = {.entrant = NO_ENTRANT, .ticket = bot_ticket(i)};
        snprintf(bot.name, sizeof bot.name, "Bot %d", i + 1);
        Place resumed = rooms_find_ticket(rooms, &bot.ticket);
        Place place = resumed.member ? resumed : find_bot_a_place(rooms);
        if (!place.member) {
            continue;
        }
        if (!resumed.member) {
            room_place(place.room, place.member, &bot);
        }
        place.member->brain = brain_new(options->skill, brain_seed(rooms->context->next_seed, i));
        room_admit(place.room, place.member, NULL, (Arrival){.peer = NO_PEER, .ip = IP_LOOPBACK});
    }
}

bool party_open(Party *party, Rooms *rooms, const ServerOptions *options, Error *error) {
    Choices *choices = &rooms->context->first_choices;
    if (options->cup && mode_at(choices->mode)->cooperative) {
        return error_set(
            error, "a Cup needs winners, and in %s the players are partners; choose another --mode",
            mode_at(choices->mode)->title);
    }
    if (options->cup && options->bots > options->cup) {
        return error_set(error, "a Cup of %d has no room for %d bots; lower --bots", options->cup,
                         options->bots);
    }
    if (options->cup) {
        party->cup.state = (CupState){.stage = CUP_GATHERING, .wanted = options->cup};
        rooms->context->cup = &party->cup.state;
        choices->mode_fixed = true;
    }
    party->stays_open = options->stays_open;
    return true;
}

void party_tick(Party *party, Peers *peers) {
    if (party->cup.state.stage != CUP_NONE) {
        cup_tick(&party->cup, peers);
        return;
    }
    for (int number = 0; number < peers->rooms->limit; number++) {
        if (peers->rooms->items[number]) {
            turns_serve_queue(peers, peers->rooms->items[number]);
            matchmaking_serve(peers, peers->rooms->items[number]);
        }
    }
}

bool party_is_over(const Party *party) {
    return cup_is_finished(&party->cup) && !party->stays_open;
}
