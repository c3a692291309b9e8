/* One sitting, from opening to leaving: the server if this program runs one, the links, and a
 * session for each player or bot here. Screens and caveman-bot both play through this. */
#pragma once

#include "client/bot/skills/brain.h"
#include "client/session/session.h"
#include "server/options.h"

typedef enum {
    PLAY_LOCAL, /* a room in memory, with no socket */
    PLAY_HOST,  /* a one-room server on a thread, joined over ENet like any other */
    PLAY_JOIN,
} PlayKind;

typedef struct {
    const char *name;
    Controller *controller; /* NULL for a bot, which is always ready once it has a partner */
    void *context;
    bool always_ready; /* for a controller that is a program */
    Skill skill;
    uint32_t bot_seed;
} PlayerConfig;

/* Text is copied, or not needed once play_open returns. */
typedef struct {
    PlayKind kind;
    PlayerConfig players[SEAT_COUNT]; /* in a local game, players[i] takes seat i */
    int player_count;                 /* 2 only in a local game */
    bool skip_lobby;                  /* local: open straight into the countdown */

    ServerOptions server; /* local and host; its password is also the one used to join */

    Address address; /* join */
    int room;
    bool spectate;
    int reconnect_seconds;
    const char *ticket_file;   /* keep the rejoin ticket in this file, or */
    const char *ticket_folder; /* in a file here that no other running game holds, or nowhere */

    bool no_predict;
    const char *replay_folder; /* record the matches that players[0] sees here, or NULL */
} PlayConfig;

/* One player, any room, 60 s of reconnecting and the server's own defaults. */
PlayConfig play_config_default(PlayKind kind);

typedef struct Play Play;

/* Never waits for the network: a failed join shows in the session's state. NULL if a level cannot
 * be read or no port can be had. A host tries the next seven ports if the default is taken. */
Play *play_open(const PlayConfig *config, int64_t now, Error *error);

/* Leaves, stops the server if there is one, and frees everything. Takes NULL. */
void play_close(Play *play);

/* A local game has its own time, which follows `now` but by at most 0.25 s a call. So it may be
 * given an invented clock, to run as fast as the machine can. */
void play_update(Play *play, int64_t now);

/* When play_update is next due, and the socket whose packets make it due sooner (or -1). */
int64_t play_next_due(const Play *play);
int play_socket(const Play *play);

/* What to draw, as of the last update. False until there is something. */
bool play_view(const Play *play, View *view);

/* The session of players[player], or NULL if there is none. */
Session *play_session(const Play *play, int player);

/* Brings a bot into the free seat beside players[0], as players[1], or sends it away. */
void play_add_bot(Play *play, const char *name, Skill skill, uint32_t seed);
void play_remove_bot(Play *play);

/* The port that a hosted server took. */
int play_port(const Play *play);

/* Hands over, once, a problem that did not stop play: a full disk, or a level that was skipped. */
bool play_take_warning(Play *play, Error *warning);
