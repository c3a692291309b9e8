/* The packet that a room sends to each member every tick. In order, it holds this header, the
 * steps that the room has taken since the baseline, and the world (see delta.h). */
#pragma once

#include "shared/wire/cup_state.h"
#include "shared/wire/history.h"
#include "shared/wire/messages.h"

enum {
    WAIT_PARTS = 16, /* waits are measured in this many parts of a tick */
    PACKET_COUNT_WRAP = 16,
    CHAT_LINES_KEPT = 7,
};

/* The server's word on a client's inputs, from which the client sets its clock. */
typedef struct {
    int32_t input_tick; /* the newest that has arrived */
    bool fresh;         /* it arrived since the last snapshot; the two below hold only then */
    int waited;         /* from its arrival to this snapshot, in WAIT_PARTS */
    int packet_count;   /* input packets so far, modulo PACKET_COUNT_WRAP */
} Receipt;

typedef struct {
    int32_t tick;
    int age; /* of the baseline, in ticks; 0 for a whole snapshot */
    Receipt receipt;

    /* The rest is rare. It is repeated until the client acknowledges a snapshot that has it. */
    bool answers_request;
    uint8_t request_number;
    bool has_room; /* always, in a whole snapshot */
    RoomState room;
    bool has_cup;
    CupState cup;
    int entrant; /* with it: the receiver's own number there, or NO_ENTRANT */
    int chat_count;
    ChatLine chat[CHAT_LINES_KEPT];
} SnapshotHeader;

/* Unlike other messages, only the parts that are flagged need hold anything when writing. */
void stream_snapshot_header(Stream *stream, SnapshotHeader *header, int32_t near_tick);

/* With these a client can work out the worlds whose snapshots were lost, and their events.
 * `steps[i]` is that of the tick `i` after the baseline; the reader supplies `steps[0]`, unless
 * `age` is 0. */
void stream_steps(Stream *stream, RoomStep steps[HISTORY_TICKS], int age);

/* Two parts of a header, which a saved room has too. `tick` is the room's. */
void stream_room(Stream *stream, RoomState *room, int32_t tick);
void stream_cup(Stream *stream, CupState *cup, int *entrant);
