#include "server/party.h"

#include <stdio.h>

#include "server/turns.h"
#include "shared/base/numbers.h"
#include "shared/platform/system.h"

int party_rooms_needed(const ServerOptions *options) {
    int needed = options->cup ? bracket_size(&(Bracket){.count = options->cup}) / 2 : options->bots;
    return max_int(options->rooms, needed);
}

/* In a Cup they sit in pairs. Otherwise each waits in a room of its own for a partner. */
static void seat_bot(Rooms *rooms, const ServerOptions *options, int index) {
    Member bot = {.entrant = NO_ENTRANT,
                  .brain =
                      brain_new(options->skill, rooms->context->next_seed ^
                                                    (uint32_t)(index + 1) * UINT32_C(0x9e3779b9))};
    platform_random(&bot.ticket, sizeof bot.ticket);
    snprintf(bot.name, sizeof bot.name, "Bot %d", index + 1);
    Place place = rooms_find_vacancy(rooms, options->cup ? ANY_ROOM : index, false);
    room_place(place.room, place.member, &bot);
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
    for (int i = 0; i < options->bots; i++) {
        seat_bot(rooms, options, i);
    }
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
        }
    }
}

bool party_is_over(const Party *party) {
    return cup_is_finished(&party->cup) && !party->stays_open;
}
