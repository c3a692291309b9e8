#include "client/connect/game.h"

#include <stdio.h>

#include "client/connect/hosted_folder.h"
#include "client/connect/local_server.h"
#include "server/party.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"

enum {
    LONGEST_LOCAL_STEP_US = 250 * US_PER_MS,
    /* Taking a local seat needs a few ticks. This only keeps a mistake from hanging the game. */
    LOCAL_SETUP_TICKS = 2 * TICKS_PER_SECOND,
};

struct Game {
    GameKind kind;
    int64_t now;        /* the caller's time at the last update */
    LevelList built_in; /* empty if the caller has lent its own */
    char *password;
    SessionConfig session; /* what every player here has in common */
    Client clients[SEAT_COUNT];
    Error warning; /* empty for none */
    Warnings level_warnings;
    int level_warnings_told;

    LocalServer local;
    Network *network;
    HostedServer *host;
    Address address;
    TicketFile ticket;
};

GameConfig game_config_default(GameKind kind) {
    return (GameConfig){.kind = kind,
                        .client_count = 1,
                        .server = server_options_default(),
                        .room = ANY_ROOM,
                        .reconnect_seconds = 60};
}

static int64_t session_time(const Game *game) {
    return game->kind == GAME_LOCAL ? game->local.now : game->now;
}

static void start_client(Game *game, int index, const ClientConfig *config, SessionConfig session) {
    Link *link = game->kind == GAME_LOCAL ? local_server_add_link(&game->local)
                                          : game->network->dial(game->network, &game->address);
    Client *client = &game->clients[index];
    client_start(client, config, session, link, session_time(game));
    if (game->kind != GAME_LOCAL) {
        return;
    }
    for (int i = 0; i < LOCAL_SETUP_TICKS && !session_room(client->session); i++) {
        local_server_run(&game->local, TICK_US);
    }
    if (index == 1) {
        session_share_screen(game->clients[0].session, client->session);
    }
}

static void stop_client(Game *game, int index) {
    Link *link = game->clients[index].link;
    if (!link) {
        return;
    }
    client_stop(&game->clients[index]);
    if (game->kind == GAME_LOCAL) {
        memory_net_remove_link(link);
    } else {
        game->network->hang_up(game->network, link);
    }
}

static void skip_lobby(Game *game, int client_count) {
    for (int i = 0; i < client_count; i++) {
        session_request(game->clients[i].session,
                        client_count == 1 ? REQUEST_START_ALONE : REQUEST_READY, 1);
    }
    const Session *session = game->clients[0].session;
    for (int i = 0; i < LOCAL_SETUP_TICKS && session_room(session)->stage != STAGE_MATCH; i++) {
        local_server_run(&game->local, TICK_US);
    }
}

static void keep_warning(void *context, const Notice *notice) {
    if (notice->kind == NOTICE_WARNING) {
        ((Game *)context)->warning = *notice->warning;
    }
}

static bool start_hosting(Game *game, const GameConfig *config, ServerConfig *server,
                          Error *error) {
    ServerOptions *options = &server->options;
    if (config->hosted_folder &&
        hosted_folder_claim(config->hosted_folder, config->resume, &game->ticket)) {
        options->state = config->hosted_folder;
    } else {
        platform_random(&game->ticket.ticket, sizeof game->ticket.ticket);
    }
    server->host_ticket = game->ticket.ticket;
    game->host = game->network->host(game->network, server, error);
    if (!game->host) {
        return false;
    }
    game->address = game->host->address;
    Hosting hosting = {game->address.port, options->cup,     options->public,
                       options->discovery, config->spectate, ""};
    snprintf(hosting.password, sizeof hosting.password, "%s",
             options->password ? options->password : "");
    if (options->state) {
        hosted_folder_note(options->state, &hosting, &game->warning);
    }
    return true;
}

static bool start_server(Game *game, const GameConfig *config, Error *error) {
    ServerConfig server = {.options = config->server,
                           .built_in = game->session.built_in,
                           .rules_fingerprint = game->session.rules_fingerprint,
                           .one_screen = game->kind == GAME_LOCAL,
                           .level_warnings = &game->level_warnings,
                           .handle_notice = keep_warning,
                           .context = game};
    server.options.rooms = 1;
    server.options.rooms = party_rooms_needed(&server.options);
    server.options.stays_open = true;
    if (game->kind == GAME_LOCAL) {
        return local_server_open(&game->local, &server, game->clients, error);
    }
    return start_hosting(game, config, &server, error);
}

static bool claim_ticket(Game *game, const GameConfig *config, Error *error) {
    if (config->ticket_file) {
        return ticket_file_claim(&game->ticket, config->ticket_file, &game->warning, error);
    }
    /* Without the file the game still plays, and reconnects for as long as it runs. */
    Error failure;
    error_format(&failure, "too many games run here");
    char name[2 * NAME_SIZE]; /* a spectator may come to hold a seat too */
    snprintf(name, sizeof name, "%s%s", config->clients[0].name ? config->clients[0].name : "",
             config->spectate ? "\nwatching" : "");
    if (config->ticket_folder &&
        !ticket_file_claim_in(&game->ticket, config->ticket_folder, &config->address, name,
                              &game->warning, &failure)) {
        error_format(&game->warning, "the seat cannot be kept across a restart");
        error_add_cause(&game->warning, &failure);
    }
    return true;
}

static bool prepare(Game *game, const GameConfig *config, Error *error) {
    if (!config->built_in && !level_list_add_built_in(&game->built_in, error)) {
        return false;
    }
    game->address = config->address;
    game->password = memory_copy_text(config->server.password);
    game->session =
        (SessionConfig){.password = game->password,
                        .room = config->room,
                        .code = address_code(&game->address),
                        .join_us = (int64_t)config->join_seconds * US_PER_SECOND,
                        .reconnect_us = (int64_t)config->reconnect_seconds * US_PER_SECOND,
                        .built_in = config->built_in ? config->built_in : &game->built_in,
                        .rules_fingerprint = config->rules_fingerprint};
    /* It takes a few milliseconds, and only other programs ever read it. */
    if (!config->built_in &&
        (game->kind != GAME_LOCAL || config->replay_folder || config->server.record_folder)) {
        game->session.rules_fingerprint = mode_fingerprint(&game->built_in);
    }
    return game->kind == GAME_JOIN ? claim_ticket(game, config, error)
                                   : start_server(game, config, error);
}

Game *game_open(const GameConfig *config, int64_t now, Error *error) {
    Game *game = memory_alloc(1, sizeof *game);
    game->kind = config->kind;
    game->network = config->network;
    game->now = now;
    if (!prepare(game, config, error)) {
        game_close(game);
        return NULL;
    }
    if (game->kind != GAME_JOIN) {
        game->session.own_server =
            game->host ? game->host->levels : server_levels(game->local.server);
    }
    SessionConfig first = game->session;
    first.spectate = config->spectate;
    first.no_predict = config->no_predict;
    first.ticket = game->ticket.ticket;
    first.record_folder = config->replay_folder;
    for (int i = 0; i < config->client_count; i++) {
        start_client(game, i, &config->clients[i], i == 0 ? first : game->session);
    }
    if (game->kind == GAME_LOCAL && config->skip_lobby) {
        skip_lobby(game, config->client_count);
    }
    return game;
}

void game_close(Game *game) {
    if (!game) {
        return;
    }
    /* The server goes first: with its own player still there, it is awake to hear that it must. */
    if (game->host) {
        game->host->close(game->host);
    }
    const Session *first = game->clients[0].session;
    bool may_return =
        first && game->kind == GAME_JOIN &&
        (session_state(first) == SESSION_LOST || session_state(first) == SESSION_UNREACHABLE ||
         session_state(first) == SESSION_RECONNECTING);
    ticket_file_release(&game->ticket, !may_return);
    for (int i = 0; i < SEAT_COUNT; i++) {
        stop_client(game, i);
    }
    local_server_close(&game->local);
    level_list_free(&game->built_in);
    warnings_free(&game->level_warnings);
    free(game->password);
    free(game);
}

void game_update(Game *game, int64_t now) {
    int64_t elapsed = now - game->now;
    game->now = now;
    if (game->kind == GAME_LOCAL) {
        local_server_run(&game->local, clamp_int64(elapsed, 0, LONGEST_LOCAL_STEP_US));
        return;
    }
    for (int i = 0; i < SEAT_COUNT; i++) {
        client_update(&game->clients[i], now);
    }
}

int64_t game_next_due(const Game *game) {
    int64_t due = min_int64(client_next_due(&game->clients[0]), client_next_due(&game->clients[1]));
    return due == INT64_MAX ? due : game->now + (due - session_time(game));
}

bool game_view(const Game *game, View *view) {
    return session_view(game->clients[0].session, session_time(game), view);
}

Session *game_session(const Game *game, int client) {
    return game->clients[client].session;
}

void game_add_bot(Game *game, const char *name, Skill skill, uint32_t seed) {
    game_remove_bot(game);
    SessionConfig session = game->session;
    session.room = session_room_number(game->clients[0].session);
    start_client(game, 1, &(ClientConfig){.name = name, .skill = skill, .bot_seed = seed}, session);
}

void game_remove_bot(Game *game) {
    session_share_screen(game->clients[0].session, NULL);
    stop_client(game, 1);
    if (game->kind == GAME_LOCAL) {
        local_server_run(&game->local, TICK_US); /* so that the seat is free on return */
    }
}

void game_set_bot_skill(Game *game, Skill skill) {
    brain_set_skill(game->clients[1].brain, skill);
}

const Address *game_addresses(const Game *game, int *count) {
    *count = game->host ? game->host->invitation_count : game->kind == GAME_JOIN;
    return game->host ? game->host->invitations : &game->address;
}

HostedServer *game_hosted_server(const Game *game) {
    return game->host;
}

bool game_has_page(const Game *game) {
    return !game->host || game->host->serves_page;
}

bool game_take_warning(Game *game, Error *warning) {
    if (game->level_warnings_told < game->level_warnings.count) {
        *warning = game->level_warnings.items[game->level_warnings_told++];
        return true;
    }
    if (game->warning.text[0]) {
        *warning = game->warning;
        game->warning.text[0] = '\0';
        return true;
    }
    return (game->host && game->host->take_warning(game->host, warning)) ||
           session_take_warning(game->clients[0].session, warning);
}
