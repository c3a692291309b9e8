/* The game that the people at this machine are in, if any. It keeps running under whichever screen
 * is on top, and opens the lobby, the game or the result as its room moves on. */
#pragma once

#include "client/connect/game.h"
#include "client/screens/sitting/chat_log.h"
#include "client/screens/stack.h"
#include "client/store/scores.h"

enum {
    INVITATION_ADDRESSES = 2,
    PASSWORD_MAX_LETTERS = 64,
    ADDRESS_TEXT_SIZE = ADDRESS_HOST_SIZE + 8,
};

typedef enum {
    COMPANY_FRIEND,
    COMPANY_BOT,
    COMPANY_NONE,
} Company;

typedef struct {
    Company company;
    const Mode *mode;
    Skill skill;
    bool skip_lobby;
} LocalSetup;

typedef struct {
    Address address;
    int room;
    bool spectate;
} JoinTarget;

/* A person here, as the context of their session's controller. */
typedef struct {
    App *app;
    int player;
} Person;

typedef struct {
    Game *game; /* NULL while there is no sitting */
    GameKind kind;
    JoinTarget target;
    Person people[SEAT_COUNT];
    int people_count;
    bool has_bot;
    bool decides_exit_code; /* the command line asked to join, so a script wants to know */
    /* Where friends can join. A host with several adapters has several. */
    char addresses[INVITATION_ADDRESSES][ADDRESS_TEXT_SIZE];

    int depth; /* of the stack, under the sitting's own screens */
    bool has_view;
    View view;
    RoomState room; /* as last seen; holds while there is a view */
    bool was_paused;
    int64_t reconnect_us;
    int32_t heard_tick;  /* of the newest snapshot */
    int64_t gives_up_at; /* unless another comes */
    bool reconnecting;
    Error why_ended;
    int32_t round_began; /* a world tick, for the music's tempo */

    ChatLog chat;
    bool has_scores; /* the last match was scored, in these */
    ScoreTable scores;
    int place;
} Sitting;

bool sitting_open_local(App *app, const LocalSetup *game, Error *error);
bool sitting_open_host(App *app, const ServerOptions *options, Error *error);

/* `password` may be NULL; if one is needed, it is asked for. */
bool sitting_open_join(App *app, const JoinTarget *target, const char *password, Error *error);

/* Asks for the password first. */
void sitting_ask_password(App *app, const JoinTarget *target, const char *note);

/* Leaves, and closes the sitting's screens. Does nothing if there is no sitting. */
void sitting_close(App *app);

/* The same, but it asks first if a match or other people would be left behind. */
void sitting_ask_to_leave(App *app);

void sitting_update(App *app);

/* When sitting_update is next due, and the socket whose packets make it due sooner (or -1). */
int64_t sitting_next_due(const Sitting *sitting);
int sitting_socket(const Sitting *sitting);

/* The world, and in a match the HUD. */
void sitting_draw(App *app);

/* The rest hold only while there is a view. */

/* The first person's session, which speaks for this machine. */
static inline Session *sitting_session(const Sitting *sitting) {
    return game_session(sitting->game, 0);
}

static inline int sitting_seat(const Sitting *sitting) {
    return session_seat(sitting_session(sitting));
}

static inline bool sitting_is_online(const Sitting *sitting) {
    return sitting->kind != GAME_LOCAL;
}

/* Whether someone has paused the match and nobody has resumed it. */
static inline bool sitting_is_paused(const Sitting *sitting) {
    return sitting->room.stage == STAGE_MATCH && sitting->room.paused_by != NO_SEAT &&
           sitting->room.runs_from == TICK_NEVER;
}

/* Whether the last match took a place in the top ten, in a mode that is played for one. */
bool sitting_made_its_mark(const Sitting *sitting);

/* Makes the request for each person here. */
void sitting_request(const Sitting *sitting, RequestKind kind, int value);

void sitting_add_bot(Sitting *sitting, Skill skill);
void sitting_remove_bot(Sitting *sitting);

/* "Easy", "Normal" and so on. */
const char *sitting_skill_title(Skill skill);
