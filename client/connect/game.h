/* A game from opening to leaving: the server if this program runs one, and a client for each person
 * or bot here. The app and caveman-bot both play through this. */
#pragma once

#include "client/connect/network.h"
#include "client/session/session.h"
#include "shared/rules/brain.h"

typedef enum {
    GAME_LOCAL, /* a room in memory, with no socket */
    GAME_HOST,  /* a server on the network, joined like any other */
    GAME_JOIN,
} GameKind;

typedef struct {
    const char *name;
    Controller *controller; /* NULL for a bot, which is always ready once it has a partner */
    void *context;
    bool always_ready; /* for a controller that is a program */
    Skill skill;
    uint32_t bot_seed;
} ClientConfig;

/* Text is copied, or not needed once game_open returns. */
typedef struct {
    GameKind kind;
    Network *network;                 /* must outlive the game; a local one needs none */
    ClientConfig clients[SEAT_COUNT]; /* in a local game, clients[i] takes seat i */
    int client_count;                 /* 2 only in a local game */
    bool skip_lobby;                  /* local: open straight into the countdown */

    /* For a program that opens many games, and would rather work these out once. The levels must
     * outlive the game. With NULL it reads its own. */
    const LevelList *built_in;
    uint64_t rules_fingerprint;

    ServerOptions server;      /* local and host; its password is also the one used to join */
    const char *hosted_folder; /* host: see hosted_folder.h; or NULL */
    bool resume;               /* the match that is in it */

    Address address; /* join */
    int room;
    bool spectate;
    int join_seconds; /* if longer than usual */
    int reconnect_seconds;
    const char *ticket_file;   /* keep the rejoin ticket in this file, or */
    const char *ticket_folder; /* in a file here that no other running game holds, or nowhere */

    bool no_predict;
    const char *replay_folder; /* record the matches that clients[0] sees here, or NULL */
} GameConfig;

/* One player, any room, 60 s of reconnecting and the server's own defaults. */
GameConfig game_config_default(GameKind kind);

typedef struct Game Game;

/* Never waits for the network: a failed join shows in the session's state. NULL if a level cannot
 * be read or no port can be had. A host tries the next seven ports if the default is taken. */
Game *game_open(const GameConfig *config, int64_t now, Error *error);

/* Leaves, stops the server if there is one, and frees everything. Takes NULL. */
void game_close(Game *game);

/* A local game has its own time, which follows `now` but by at most 0.25 s a call. So it may be
 * given an invented clock, to run as fast as the machine can. */
void game_update(Game *game, int64_t now);

/* When game_update is next due, if no packet comes before. */
int64_t game_next_due(const Game *game);

/* What to draw, as of the last update. False until there is something. */
bool game_view(const Game *game, View *view);

/* The session of clients[client], or NULL if there is none. */
Session *game_session(const Game *game, int client);

/* Brings a bot into the free seat beside clients[0], as clients[1], or sends it away. */
void game_add_bot(Game *game, const char *name, Skill skill, uint32_t seed);
void game_remove_bot(Game *game);
void game_set_bot_skill(Game *game, Skill skill);

/* Where others can join it. A local game has no such place. */
const Address *game_addresses(const Game *game, int *count);

/* The server that this game runs for others, or NULL. */
HostedServer *game_hosted_server(const Game *game);

/* Whether a browser can join there. Of a server elsewhere, that is taken on trust. */
bool game_has_page(const Game *game);

/* Hands over, once, a problem that did not stop play: a full disk, or a level that was skipped. */
bool game_take_warning(Game *game, Error *warning);
