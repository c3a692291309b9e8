#include "client/play/player.h"

static Input think(void *brain, const View *view) {
    return view->seat == NO_SEAT ? 0 : brain_think(brain, view);
}

void player_start(Player *player, const PlayerConfig *config, SessionConfig session, Link *link,
                  int64_t now) {
    *player = (Player){.link = link, .always_ready = config->always_ready};
    session.name = config->name;
    session.controller = config->controller;
    session.context = config->context;
    if (!config->controller) {
        session.context = player->brain = brain_new(config->skill, config->bot_seed);
        session.controller = think;
        player->always_ready = true;
    }
    player->session = session_new(&session, link, now);
}

void player_stop(Player *player) {
    session_leave(player->session);
    session_free(player->session);
    if (player->brain) {
        brain_free(player->brain);
    }
    *player = (Player){0};
}

void player_update(Player *player, int64_t now) {
    Session *session = player->session;
    if (!session) {
        return;
    }
    session_update(session, now);
    const RoomState *room = session_room(session);
    int seat = session_seat(session);
    if (player->always_ready && room && seat != NO_SEAT && room->stage != STAGE_MATCH &&
        room_state_players(room) == SEAT_COUNT && !room->seats[seat].ready &&
        !session_is_requesting(session)) {
        session_request(session, REQUEST_READY, 1);
    }
}

int64_t player_next_due(const Player *player) {
    return player->session ? session_next_due(player->session) : INT64_MAX;
}
