/* What all the rooms of one server have in common. */
#pragma once

#include "server/catalog.h"
#include "server/departures.h"
#include "server/notice.h"
#include "shared/net/link.h"
#include "shared/platform/work_queue.h"
#include "shared/wire/cup_state.h"
#include "shared/wire/delta.h"
#include "shared/wire/messages.h"

typedef struct {
    Listener *listener;
    Catalog catalog;
    WorldShape *shapes;
    uint64_t rules_fingerprint, protocol_fingerprint;
    Choices first_choices;
    json_t *saved_state; /* borrowed, for the first match to begin with; or NULL */
    char *record_folder; /* or NULL */
    bool one_screen;     /* the players sit together, so pauses are neither counted nor owned */
    bool unlogged;

    uint32_t next_seed;
    AfterMatch after_match;
    int match_limit; /* 0 for none */
    int matches_finished;

    const CupState *cup; /* or NULL */
    bool cup_start_asked;
    bool draining;      /* nobody new is let in, and no match starts */
    Ticket host_ticket; /* of a hosting player, or zeroed */
    Departures departures;
    bool chunks_wanted; /* someone may be waiting for a level */
    int feed_turn;
    WorkQueue *disk; /* or NULL */

    NoticeHandler *handle_notice; /* or NULL */
    void *notice_context;
    uint8_t packet[PACKET_MAX_BYTES]; /* where the next one to send is put together */
} RoomContext;

/* Logs the notice, and hands it to the program. */
void context_announce(RoomContext *context, Notice notice);

Stream context_begin_packet(RoomContext *context, MessageKind kind);

/* Finishes the packet, and returns its size. */
size_t context_send(RoomContext *context, int peer, Stream *packet);

static inline bool context_has_played_enough(const RoomContext *context) {
    return context->draining ||
           (context->match_limit > 0 && context->matches_finished >= context->match_limit);
}
