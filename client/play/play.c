#include "client/play/play.h"

#include "client/play/host_thread.h"
#include "client/play/local_game.h"
#include "client/play/ticket_file.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"
#include "shared/net/udp_link.h"

enum {
    LONGEST_LOCAL_STEP_US = 250 * US_PER_MS,
    /* Taking a local seat needs a few ticks. This only keeps a mistake from hanging the game. */
    LOCAL_SETUP_TICKS = 2 * TICKS_PER_SECOND,
};

struct Play {
    PlayKind kind;
    int64_t now; /* the caller's time at the last update */
    LevelList built_in;
    char *password;
    SessionConfig session; /* what every player here has in common */
    Player players[SEAT_COUNT];
    Error warning; /* empty for none */

    LocalGame local;
    HostThread *host;
    Address address;
    TicketFile ticket;
};

PlayConfig play_config_default(PlayKind kind) {
    return (PlayConfig){.kind = kind,
                        .player_count = 1,
                        .server = server_options_default(),
                        .room = ANY_ROOM,
                        .reconnect_seconds = 60};
}

static int64_t session_time(const Play *play) {
    return play->kind == PLAY_LOCAL ? play->local.now : play->now;
}

static void start_player(Play *play, int index, const PlayerConfig *config, SessionConfig session) {
    Link *link =
        play->kind == PLAY_LOCAL ? local_game_add_link(&play->local) : udp_link_new(&play->address);
    Player *player = &play->players[index];
    player_start(player, config, session, link, session_time(play));
    if (play->kind != PLAY_LOCAL) {
        return;
    }
    for (int i = 0; i < LOCAL_SETUP_TICKS && !session_room(player->session); i++) {
        local_game_run(&play->local, TICK_US);
    }
    if (index == 1) {
        session_share_screen(play->players[0].session, player->session);
    }
}

static void stop_player(Play *play, int index) {
    Link *link = play->players[index].link;
    if (!link) {
        return;
    }
    player_stop(&play->players[index]);
    if (play->kind == PLAY_LOCAL) {
        memory_net_remove_link(link);
    } else {
        udp_link_free(link);
    }
}

static void skip_lobby(Play *play, int player_count) {
    for (int i = 0; i < player_count; i++) {
        session_request(play->players[i].session,
                        player_count == 1 ? REQUEST_START_ALONE : REQUEST_READY, 1);
    }
    const Session *session = play->players[0].session;
    for (int i = 0; i < LOCAL_SETUP_TICKS && session_room(session)->stage != STAGE_MATCH; i++) {
        local_game_run(&play->local, TICK_US);
    }
}

static void keep_warning(void *context, const Notice *notice) {
    if (notice->kind == NOTICE_WARNING) {
        error_format(&((Play *)context)->warning, "%s", notice->reason);
    }
}

static bool start_server(Play *play, const PlayConfig *config, Error *error) {
    ServerConfig server = {.options = config->server,
                           .built_in = &play->built_in,
                           .rules_fingerprint = play->session.rules_fingerprint,
                           .one_screen = play->kind == PLAY_LOCAL,
                           .handle_notice = keep_warning,
                           .context = play};
    server.options.rooms = 1;
    if (play->kind == PLAY_LOCAL) {
        return local_game_open(&play->local, &server, play->players, error);
    }
    play->host = host_thread_start(&server, error);
    if (!play->host) {
        return false;
    }
    uint32_t ip = server.options.bind_ip;
    address_format_ip(ip == IP_ANY ? IP_LOOPBACK : ip, play->address.host);
    play->address.port = (uint16_t)host_thread_port(play->host);
    return true;
}

static bool claim_ticket(Play *play, const PlayConfig *config, Error *error) {
    if (config->ticket_file) {
        return ticket_file_claim(&play->ticket, config->ticket_file, &play->warning, error);
    }
    /* Without the file the game still plays, and reconnects for as long as it runs. */
    Error failure = {"too many games run here"};
    const char *name = config->players[0].name;
    if (config->ticket_folder && !config->spectate &&
        !ticket_file_claim_in(&play->ticket, config->ticket_folder, &config->address,
                              name ? name : "", &play->warning, &failure)) {
        error_format(&play->warning, "the seat cannot be kept across a restart: %s", failure.text);
    }
    return true;
}

static bool prepare(Play *play, const PlayConfig *config, Error *error) {
    if (!level_list_add_built_in(&play->built_in, error)) {
        return false;
    }
    play->password = memory_copy_text(config->server.password);
    play->session =
        (SessionConfig){.password = play->password,
                        .room = config->room,
                        .reconnect_us = (int64_t)config->reconnect_seconds * US_PER_SECOND,
                        .built_in = &play->built_in};
    /* It takes a few milliseconds, and only other programs ever read it. */
    if (play->kind != PLAY_LOCAL || config->replay_folder || config->server.record_folder) {
        play->session.rules_fingerprint = mode_fingerprint(&play->built_in);
    }
    play->address = config->address;
    return play->kind == PLAY_JOIN ? claim_ticket(play, config, error)
                                   : start_server(play, config, error);
}

Play *play_open(const PlayConfig *config, int64_t now, Error *error) {
    Play *play = memory_alloc(1, sizeof *play);
    play->kind = config->kind;
    play->now = now;
    if (!prepare(play, config, error)) {
        play_close(play);
        return NULL;
    }
    SessionConfig first = play->session;
    first.spectate = config->spectate;
    first.no_predict = config->no_predict;
    first.ticket = play->ticket.ticket;
    first.record_folder = config->replay_folder;
    for (int i = 0; i < config->player_count; i++) {
        start_player(play, i, &config->players[i], i == 0 ? first : play->session);
    }
    if (play->kind == PLAY_LOCAL && config->skip_lobby) {
        skip_lobby(play, config->player_count);
    }
    return play;
}

void play_close(Play *play) {
    if (!play) {
        return;
    }
    /* The server goes first: with its own player still there, it is awake to hear that it must. */
    host_thread_stop(play->host);
    const Session *first = play->players[0].session;
    bool may_return = first && (session_state(first) == SESSION_LOST ||
                                session_state(first) == SESSION_UNREACHABLE ||
                                session_state(first) == SESSION_RECONNECTING);
    ticket_file_release(&play->ticket, !may_return);
    for (int i = 0; i < SEAT_COUNT; i++) {
        stop_player(play, i);
    }
    local_game_close(&play->local);
    level_list_free(&play->built_in);
    free(play->password);
    free(play);
}

void play_update(Play *play, int64_t now) {
    int64_t elapsed = now - play->now;
    play->now = now;
    if (play->kind == PLAY_LOCAL) {
        local_game_run(&play->local, clamp_int64(elapsed, 0, LONGEST_LOCAL_STEP_US));
        return;
    }
    for (int i = 0; i < SEAT_COUNT; i++) {
        player_update(&play->players[i], now);
    }
    if (udp_link_name_unknown(play->players[0].link)) {
        Error message;
        error_format(&message,
                     "No machine is called %s. Check the spelling, or use its IP address.",
                     play->address.host);
        session_give_up(play->players[0].session, message.text);
    }
}

int64_t play_next_due(const Play *play) {
    int64_t due = min_int64(player_next_due(&play->players[0]), player_next_due(&play->players[1]));
    return due == INT64_MAX ? due : play->now + (due - session_time(play));
}

int play_socket(const Play *play) {
    /* An ended session reads no more, so its socket could stay readable for ever. */
    const Player *first = &play->players[0];
    return play->kind == PLAY_LOCAL || session_has_ended(first->session)
               ? -1
               : udp_link_socket(first->link);
}

bool play_view(const Play *play, View *view) {
    return session_view(play->players[0].session, session_time(play), view);
}

Session *play_session(const Play *play, int player) {
    return play->players[player].session;
}

void play_add_bot(Play *play, const char *name, Skill skill, uint32_t seed) {
    play_remove_bot(play);
    SessionConfig session = play->session;
    session.room = session_room_number(play->players[0].session);
    start_player(play, 1, &(PlayerConfig){.name = name, .skill = skill, .bot_seed = seed}, session);
}

void play_remove_bot(Play *play) {
    session_share_screen(play->players[0].session, NULL);
    stop_player(play, 1);
    if (play->kind == PLAY_LOCAL) {
        local_game_run(&play->local, TICK_US); /* so that the seat is free on return */
    }
}

int play_port(const Play *play) {
    return play->address.port;
}

bool play_take_warning(Play *play, Error *warning) {
    if (play->warning.text[0]) {
        *warning = play->warning;
        play->warning.text[0] = '\0';
        return true;
    }
    return (play->host && host_thread_take_warning(play->host, warning)) ||
           session_take_warning(play->players[0].session, warning);
}
