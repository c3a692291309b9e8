/* A server and its clients on a network in memory, in invented time. A laggy match takes
 * milliseconds, and goes the same way every time. */
#pragma once

#include "client/connect/client.h"
#include "server/server.h"
#include "shared/modes/arena/world.h"
#include "shared/net/memory_net.h"
#include "shared/platform/time.h"

enum {
    RIG_GUESTS = 24,
    RIG_RESULTS = 128, /* a spectator may be shown one from long ago */
};

/* The three links on which the netcode is measured. */
extern const LinkConditions clean_link; /* 2 ms round trip */
extern const LinkConditions poor_link;  /* 150 ms, 10 ms of jitter each way, 5% loss */
extern const LinkConditions awful_link; /* 300 ms, 25 ms, 20% loss, 2% repeats */

typedef enum {
    HANDS_STEADY,  /* holds `Guest.held` */
    HANDS_MASHING, /* changes buttons at random, at least four times a second */
    HANDS_BOT,
} GuestHands;

typedef struct {
    const char *name;
    LinkConditions link;
    GuestHands hands;
    Skill skill;
    bool ready; /* always, once there is a partner, as a bot is */
    bool spectate, no_predict;
    int room_plus_one; /* 0 for any room */
    const char *password;
    const char *code; /* of a private room */
    const char *record_folder;
    Ticket ticket;
    int clock_error_ppm;        /* how much faster its clock runs than the server's */
    uint64_t fingerprint_error; /* makes it another version */
} GuestConfig;

typedef struct {
    GuestConfig config;
    Client player;
    Session *session; /* NULL for a free place */
    bool frozen;      /* is not updated, like a stopped process */
    Input held;
    uint32_t random;
    int hold_ticks;
    int ticks; /* how often its buttons were asked for */
    int result_count;
    MatchResult result; /* the newest */
} Guest;

typedef struct {
    ServerOptions options;
    MemoryNet *net;
    Server *server;
    bool server_frozen;
    int64_t now;
    uint32_t random;
    Guest guests[RIG_GUESTS];

    int notices[NOTICE_WARNING + 1]; /* how many of each kind */
    int rejoins, timeouts;
    char champion[NAME_SIZE]; /* of the Cup */
    int standing_count;
    uint32_t match_seed;              /* of the newest */
    MatchResult results[RIG_RESULTS]; /* the newest is at (count - 1) % RIG_RESULTS */

    Listener tap; /* between the server and the network, to count what is sent */
    int64_t packets_sent, bytes_sent;
    const char *newcomers_ip; /* if set, connections come from there */
    int deaf_peer;            /* is sent nothing; or -1 */
    bool dying;               /* nothing more that the server says or sends gets out */
    Ticket host_ticket;       /* for the next server that starts */
    Error warning;            /* the newest */
} Rig;

/* One room, one round, the first level, and this seed. */
ServerOptions rig_options(uint32_t seed);

Rig *rig_new(ServerOptions options);
Rig *rig_with_rooms(int rooms);
void rig_free(Rig *rig);

/* Stops the server as a signal does, or as a crash does: without a last word or a last save. */
void rig_stop_server(Rig *rig);
void rig_crash_server(Rig *rig);
void rig_start_server(Rig *rig);

/* Begins to join. */
Guest *rig_add(Rig *rig, GuestConfig config);

/* The same, and waits for the outcome. */
Guest *rig_join(Rig *rig, GuestConfig config);

void rig_leave(Guest *guest);
void rig_kill(Guest *guest); /* without a goodbye */
void rig_cut(Guest *guest, bool cut);

/* Moves to the next moment at which anything is due, and does it. */
void rig_step(Rig *rig);
void rig_run(Rig *rig, double seconds);

/* Steps until the condition holds, and fails the test if it takes longer than `seconds`. */
#define RIG_AWAIT(rig, seconds, condition)                                                         \
    for (int64_t deadline_ = (rig)->now + (int64_t)((seconds)*US_PER_SECOND); !(condition);)       \
    rig_step_before(rig, deadline_, #condition)
void rig_step_before(Rig *rig, int64_t deadline, const char *condition);

/* Joins two players who are always ready, and waits until their first round is being played. */
void rig_start_match(Rig *rig, GuestConfig first, GuestConfig second);

/* Sends a request, and waits until the guest sees its effect. */
void rig_ask(Rig *rig, Guest *guest, RequestKind kind, int value);
void rig_choose(Rig *rig, Guest *guest, const ModeOption *option, int value);

const ArenaWorld *rig_world(const Rig *rig); /* the server's, in room 0 */
View rig_view(const Rig *rig, const Guest *guest);
const RoomState *rig_room(const Guest *guest);
const MatchResult *rig_result(const Rig *rig);

/* Whether the guest's newest result is one that the server has announced, in every detail. */
bool rig_agrees(const Rig *rig, const Guest *guest);

/* For a test that replaces one of the functions of the tap. */
Rig *rig_of(Listener *tap);

uint32_t rig_random(uint32_t *state, uint32_t limit);
const LevelList *rig_levels(void);
const Level *rig_arena(uint32_t index); /* the built-in arenas, round and round */
uint64_t rig_fingerprint(void);
