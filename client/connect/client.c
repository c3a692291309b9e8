#include "client/connect/client.h"

static Input think(void *brain, const View *view) {
    return view->seat == NO_SEAT ? 0 : brain_think(brain, view);
}

void client_start(Client *client, const ClientConfig *config, SessionConfig session, Link *link,
                  int64_t now) {
    *client = (Client){.link = link, .always_ready = config->always_ready};
    session.name = config->name;
    session.controller = config->controller;
    session.context = config->context;
    if (!config->controller) {
        session.context = client->brain = brain_new(config->skill, config->bot_seed);
        session.controller = think;
        client->always_ready = true;
    }
    client->session = session_new(&session, link, now);
}

void client_stop(Client *client) {
    session_leave(client->session);
    session_free(client->session);
    brain_free(client->brain);
    *client = (Client){0};
}

void client_update(Client *client, int64_t now) {
    Session *session = client->session;
    if (!session) {
        return;
    }
    session_update(session, now);
    if (client->link->failure.text[0]) {
        session_give_up(session, client->link->wrong_key ? SESSION_WRONG_KEY : SESSION_UNREACHABLE,
                        &client->link->failure);
    }
    /* An ended session reads no more, and a packet left unread would keep waking the main loop. */
    for (Packet unread;
         session_has_ended(session) && client->link->receive(client->link, &unread);) {
    }
    const RoomState *room = session_room(session);
    int seat = session_seat(session);
    if (client->always_ready && room && seat != NO_SEAT && room->stage != STAGE_MATCH &&
        room_state_players(room) == SEAT_COUNT && !room->seats[seat].ready &&
        !session_is_requesting(session) && !session_is_moving(session)) {
        session_request(session,
                        room_state_owes_seat(room, seat) ? REQUEST_GIVE_SEAT : REQUEST_READY, 1);
    }
}

int64_t client_next_due(const Client *client) {
    return client->session ? session_next_due(client->session) : INT64_MAX;
}
