/* What a client has said that the server has yet to acknowledge: buttons and requests. */
#pragma once

#include "shared/wire/snapshot.h"

enum {
    OUTBOX_TICKS = 128,
    OUTBOX_REQUESTS = 16,
};

/* Starts zeroed. */
typedef struct {
    int32_t tick; /* of the newest input */
    int32_t acknowledged;
    Input inputs[OUTBOX_TICKS];

    Request requests[OUTBOX_REQUESTS]; /* oldest first; only that one is sent */
    int request_count;
    uint8_t last_request; /* the number of the last that the server carried out */
} Outbox;

/* Begins again for a new connection, with no buttons held. `same_stay` says that the server is
 * the one that may have had the waiting request. */
void outbox_restart(Outbox *outbox, const Welcome *welcome, bool same_stay);

/* Sets the buttons for `tick`. Any ticks that were skipped hold the ones before. */
void outbox_press(Outbox *outbox, int32_t tick, Input buttons);

/* The buttons for a recent tick; for a tick to come, the newest. */
Input outbox_input(const Outbox *outbox, int32_t tick);

/* A request that finds the queue full is dropped. */
void outbox_request(Outbox *outbox, const Request *request);

void outbox_hear(Outbox *outbox, const SnapshotHeader *header);
void outbox_fill(const Outbox *outbox, InputMessage *message);
