/* What a room knows besides its world: who is there, who is ready, and whether play is paused.
 * It travels in snapshots, but is no part of the world or its hash. Ticks here are room ticks. */
#pragma once

#include "shared/base/text.h"
#include "shared/rules/mode.h"

enum {
    TICK_US = 16667,
    TICK_NEVER = INT32_MAX,
    ROOMS_MAX = 1000,
    ANY_ROOM = -1,
    SPECTATORS_MAX = 16,
    MEMBERS_MAX = SEAT_COUNT + SPECTATORS_MAX,
    PAUSES_PER_MATCH = 3,
    PAUSE_OWNED_TICKS = 15 * TICKS_PER_SECOND, /* after this anyone may resume */
    RESUME_TICKS = 3 * TICKS_PER_SECOND,
    ROOM_CODE_LETTERS = 6,
    ROOM_CODE_SIZE = ROOM_CODE_LETTERS + 1,
    MATCHES_WON_MAX = 999,
    CHAT_MAX_LETTERS = 40,
    CHAT_SIZE = CHAT_MAX_LETTERS * 4 + 1,
};

typedef enum {
    STAGE_LOBBY,
    STAGE_MATCH,
    STAGE_RESULT, /* the last world stays, and players may choose and be ready as in the lobby */
} RoomStage;

typedef enum {
    SEAT_EMPTY,
    SEAT_PRESENT,
    SEAT_MISSING, /* silent, with the seat held */
} Presence;

typedef struct {
    Presence presence;
    char name[NAME_SIZE];
    char played_as[NAME_SIZE]; /* who began this match here, even if they have left */
    bool ready;
    int pauses_left;
    int matches_won;    /* the evening's tally, since the two met */
    int32_t held_until; /* when SEAT_MISSING: the tick on which the seat is given up */
} SeatState;

/* The next match, as the players have chosen it. */
typedef struct {
    int mode; /* for mode_at() */
    char level[LEVEL_NAME_SIZE];
    OptionValues values;
    bool mode_fixed, level_fixed, fixed[OPTIONS_MAX]; /* by the server's options */
} Choices;

typedef struct {
    RoomStage stage;
    SeatState seats[SEAT_COUNT];
    int spectators;
    /* The spectators who want a seat, by their Welcome.member, in the order in which they get one.
     */
    int queue[SPECTATORS_MAX];
    int queue_length;
    char next_up[NAME_SIZE];   /* the name of the first of them */
    int loser;                 /* of the last match, while its players stay; or NO_SEAT */
    int32_t walkover_at;       /* in a Cup, when whoever is not ready loses; else 0 */
    char code[ROOM_CODE_SIZE]; /* without which nobody gets in; "" unless the room is private */
    /* By Welcome.member, less SEAT_COUNT; "" for nobody. Only a game with a host lists them. */
    char spectator_names[SPECTATORS_MAX][NAME_SIZE];
    Choices next;

    int32_t world_began; /* tells one world from the next */
    int mode;
    uint64_t level_hash;

    /* The world steps on this tick and later ones; TICK_NEVER while it is frozen. */
    int32_t runs_from;
    bool interrupted; /* a pause or a missing player stopped it; `runs_from` ends the 3-2-1 */
    int paused_by;    /* or NO_SEAT */
    int32_t paused_at;
} RoomState;

typedef struct {
    int32_t id; /* rises with each line */
    int seat;   /* NO_SEAT for a spectator */
    char name[NAME_SIZE];
    char text[CHAT_SIZE];
} ChatLine;

/* What a client may ask of its room, besides pressing buttons. */
typedef enum {
    REQUEST_READY,       /* value: 1 or 0 */
    REQUEST_START_ALONE, /* co-op modes */
    REQUEST_PAUSE,
    REQUEST_RESUME,
    REQUEST_RESTART,     /* the match, at one screen */
    REQUEST_MODE,        /* value: for mode_at() */
    REQUEST_LEVEL,       /* value: 1 for the next, -1 for the one before */
    REQUEST_OPTION,      /* value: for `option`; if that is per seat, for the asker's own */
    REQUEST_QUEUE,       /* value: 1 for a spectator to wait for a seat, 0 to stop waiting */
    REQUEST_GIVE_SEAT,   /* to the first in the queue, and go to its end */
    REQUEST_START_CUP,   /* with those who have come */
    REQUEST_PRIVATE,     /* a room that is entered only by its code */
    REQUEST_NEW_PARTNER, /* another room */
    REQUEST_KICK,        /* value: a Welcome.member. Only the host may ask for these two */
    REQUEST_BAN,
    /* These two carry text. */
    REQUEST_CHAT,
    REQUEST_RENAME, /* at one screen, that is someone else, so the tally starts again */
    REQUEST_KIND_COUNT
} RequestKind;

typedef struct {
    RequestKind kind;
    int option; /* for option_at() */
    int value;
    char text[CHAT_SIZE];
} Request;

static inline bool room_state_is_paused(const RoomState *room, int32_t tick) {
    return room->stage == STAGE_MATCH && room->interrupted && tick < room->runs_from;
}

/* Whether that seat has just lost, with someone waiting for it. */
static inline bool room_state_owes_seat(const RoomState *room, int seat) {
    return seat != NO_SEAT && room->loser == seat && room->queue_length > 0;
}

/* The seats that are taken, counting those held for a missing player. */
static inline int room_state_players(const RoomState *room) {
    return (room->seats[0].presence != SEAT_EMPTY) + (room->seats[1].presence != SEAT_EMPTY);
}
