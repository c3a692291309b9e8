/* A room: two seats, some spectators, and the world that they share. It goes round from lobby to
 * match to result, one tick at a time, and knows no mode's rules. */
#pragma once

#include "server/chat.h"
#include "server/chunk_queue.h"
#include "server/input_queue.h"
#include "server/room_context.h"
#include "shared/replay/recorder.h"
#include "shared/rules/brain.h"

enum {
    NO_PEER = -1,
    SILENCE_TICKS = TICKS_PER_SECOND,          /* then a player counts as missing */
    MATCH_HOLD_TICKS = 60 * TICKS_PER_SECOND,  /* how long the seat is then held, in a match */
    LOBBY_HOLD_TICKS = 120 * TICKS_PER_SECOND, /* and otherwise: time to send someone the link */
    ABSENCE_TICKS = 120 * TICKS_PER_SECOND, /* for which one player may hold up one match, in all */
    SHORT_HOLD_TICKS = 10 * TICKS_PER_SECOND, /* a spectator's place, or a result that is unseen */
};

/* What has been asked for a member that needs more than his own room. */
typedef enum {
    PENDING_NONE,
    PENDING_GIVE_SEAT,
    PENDING_PRIVATE,
    PENDING_NEW_PARTNER,
    PENDING_KICK,
    PENDING_BAN,
} Pending;

/* A player or a spectator. A member outlives a connection, and is known by the ticket. */
typedef struct {
    bool in_use;
    int seat; /* or NO_SEAT */
    int peer; /* or NO_PEER */
    int32_t heard_at;
    int32_t seeing_at; /* when he last showed that snapshots reach him */
    int32_t active_at; /* when he last pressed or asked for anything */
    int32_t ready_at;
    int32_t absent_ticks; /* in this match */
    int32_t connected_at;
    int32_t acknowledged; /* the newest snapshot that the client holds, or NO_TICK */
    int32_t requested_at;
    uint8_t last_request;
    bool rejoined;
    bool moving; /* the server has put it here, and it has yet to follow */
    bool moved;  /* that is how its connection came to be here */
    Pending pending;
    bool awaits_answer;
    int allowance; /* bytes that may be sent; below 0 after a large snapshot */
    int32_t sent_at;
    InputQueue inputs;
    ChunkQueue chunks;
    Brain *brain; /* for one of the server's own bots, which has no connection; else NULL */
    int entrant;  /* in the Cup, or NO_ENTRANT */
    Ticket ticket;
    Ticket last_partner; /* who asked for another */
    Ip ip;
    LinkKind link;
    char name[NAME_SIZE];
} Member;

typedef struct {
    RoomContext *context;
    int number;
    int32_t tick;
    int member_limit; /* no member from this index on is in use */

    const Level *level;
    int next_level; /* in the catalog */
    History history;
    Recorder recorder;

    int32_t changed_at; /* the first snapshot to carry the state as it is now */
    int32_t cup_changed_at;
    int32_t ended_at;   /* of the last match */
    bool alone;         /* a lone player has chosen to play without a partner */
    bool same_players;  /* nobody has come or gone since the last match began */
    bool wants_lobby;   /* a new one, on the next tick between matches */
    bool wants_restart; /* of the match, on the next tick */
    bool cup_match;     /* in a Cup, no match starts unless it is this pair's turn */

    RoomState state;
    Member members[MEMBERS_MAX]; /* the seats come first */
    Chat chat;
} Room;

/* Call this with any change to `state`, so that it is sent. */
static inline void room_touch(Room *room) {
    room->changed_at = room->tick + 1;
}

static inline bool room_is_host(const Room *room, const Member *member) {
    return ticket_equal(&member->ticket, &room->context->host_ticket);
}

/* room.c: the stages. */

Room *room_new(RoomContext *context, int number);
void room_free(Room *room);
void room_tick(Room *room);

/* What a replay says of the match that is being played. */
ReplaySubject room_replay_subject(const Room *room);

/* Makes this level of the catalog the next to be played. */
void room_choose_level(Room *room, int index);

/* Whether a match has just ended, and its players may not have seen the result yet. */
bool room_owes_result(const Room *room);

/* room_members.c: coming and going. */

/* The place that a newcomer would take, or NULL if there is none. */
Member *room_vacancy(Room *room, bool spectate);
int room_free_seats(const Room *room);
Member *room_find_ticket(Room *room, const Ticket *ticket);

/* A connection, and how it came. */
typedef struct {
    int peer;
    Ip ip;
    LinkKind link;
} Arrival;

/* Gives `member`, new or not, this connection. A bot, which is never new, has no `hello`. */
void room_admit(Room *room, Member *member, const Hello *hello, Arrival arrival);
void room_release(Room *room, Member *member, const char *reason);

/* Fills a vacancy with someone who has no connection to it: a bot, or a member who is being moved.
 * It takes over the brain, if there is one. */
void room_place(Room *room, Member *vacancy, const Member *newcomer);

void room_rename(Room *room, Member *member, const char *name);

/* Puts a spectator at the end of the queue for a seat, or takes one out. */
void room_queue(Room *room, const Member *member, bool waits);

/* Notices who has fallen silent or come back. Returns a member whose time is up, or NULL. */
Member *room_check_silence(Room *room);

/* room_requests.c: what clients say. */

void room_hear(Room *room, Member *member, const InputMessage *message, int64_t now);

/* room_bots.c: the server's own players. */

/* Does for each bot what a client would have done by this tick. */
void room_run_bots(Room *room);

/* room_broadcast.c: what they are told. */

void room_broadcast(Room *room, int64_t tick_time);
void room_welcome(Room *room, const Member *member);
