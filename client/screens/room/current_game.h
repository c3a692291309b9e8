/* The game that the people at this machine are in, if any, as the screens see it. The app keeps it
 * running under whichever screen is on top. */
#pragma once

#include "client/connect/game.h"
#include "client/modes/pointing.h"
#include "client/screens/input_state.h"
#include "client/screens/party/local_party.h"
#include "client/screens/room/chat_log.h"
#include "client/screens/room/invitation.h"
#include "client/store/scores.h"
#include "client/store/settings.h"

typedef struct {
    Address address;
    int room;
    bool spectate;
    bool queue; /* as a spectator, for the next free seat */
} JoinTarget;

typedef struct {
    Skill skill;
    bool matches; /* that is only where it begins */
} BotChoice;

/* The bot that the settings ask for. */
BotChoice bot_choice(const Settings *settings);

/* A person here, as the context of their session's controller. */
typedef struct {
    InputState *input;
    int player;
    Order order;
} Person;

typedef struct {
    uint32_t stamp; /* of the world that was last saved */
    bool owns_file; /* the saved game is this match */
    bool warned;
} Autosave;

typedef struct {
    Network *network; /* through which games are opened; the rest is reset by each */
    Game *game;       /* NULL while there is none */
    GameKind kind;
    JoinTarget target;
    Person people[SEAT_COUNT];
    char names[SEAT_COUNT][NAME_SIZE]; /* theirs, as last told to the room */
    int people_count;
    bool from_map; /* it is a stage or Today's rain, begun on the Journey's map */
    bool is_trial; /* of the level in the editor: Back returns there, and nothing is kept of it */
    bool has_bot;
    Skill bot_skill;        /* at which it began */
    bool bot_matches;       /* its step follows how the rounds go */
    bool decides_exit_code; /* the command line asked to join, so a script wants to know */
    bool has_view;
    int32_t wins[SEAT_COUNT]; /* as last seen, for the bot that matches */
    char bot_label[NAME_SIZE];
    LocalParty party;

    int depth; /* of the stack, under the game's own screens */
    View view;
    RoomState room;        /* as last seen; holds while there is a view */
    int room_number, seat; /* the place that it was seen from */
    CupState cup;
    Invitation invitation;
    int stage_screen; /* which the app has opened for it */
    bool result_seen; /* so a party may go on */
    bool was_paused;
    bool reconnecting;
    bool has_scores; /* the last match was scored, in `scores` */
    int64_t reconnect_us;
    int32_t heard_tick;  /* of the newest snapshot */
    int64_t gives_up_at; /* unless another comes */
    Error why_ended;
    int32_t round_began; /* a world tick, for the music's tempo */

    Autosave autosave;
    ChatLog chat;
    ScoreTable scores;
    int place;
} CurrentGame;

/* The mode that is being played, or else `otherwise`. */
static inline const Mode *current_game_mode(const CurrentGame *current, const Mode *otherwise) {
    return current->has_view ? current->view.mode : otherwise;
}

/* The first person's session, which speaks for this machine. */
static inline Session *current_game_session(const CurrentGame *current) {
    return game_session(current->game, 0);
}

static inline int current_game_seat(const CurrentGame *current) {
    return session_seat(current_game_session(current));
}

static inline bool current_game_is_online(const CurrentGame *current) {
    return current->kind != GAME_LOCAL;
}

/* Whether someone has paused the match and nobody has resumed it. */
static inline bool current_game_is_paused(const CurrentGame *current) {
    return current->room.stage == STAGE_MATCH && current->room.paused_by != NO_SEAT &&
           current->room.runs_from == TICK_NEVER;
}

static inline CupStage current_game_cup(const CurrentGame *current) {
    return current->cup.stage;
}

/* Which person here sits in `seat`, or -1. */
int current_game_person_in(const CurrentGame *current, int seat);

/* Whether the last match took a place in the top ten, in a mode that is played for one. */
bool current_game_made_top_ten(const CurrentGame *current);

/* Gives the two seats to those of a local party whose turn it is. */
void current_game_seat_party(const CurrentGame *current);

/* Makes the request for each person here. */
void current_game_request(const CurrentGame *current, RequestKind kind, int value);

/* A bot's name, and a seed for one that is given none. */
void bot_name(char name[NAME_SIZE], BotChoice bot);
uint32_t bot_random_seed(void);

void current_game_add_bot(CurrentGame *current, BotChoice bot);
void current_game_remove_bot(CurrentGame *current);
