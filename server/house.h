/* What all the rooms of one server have in common. */
#pragma once

#include "server/catalog.h"
#include "server/notice.h"
#include "shared/net/link.h"
#include "shared/wire/delta.h"
#include "shared/wire/messages.h"

typedef struct {
    Listener *listener;
    Catalog catalog;
    WorldShape *shapes;
    uint64_t rules_fingerprint;
    Choices first_choices;
    char *record_folder; /* or NULL */
    bool one_screen;     /* the players sit together, so pauses are neither counted nor owned */
    bool unlogged;

    uint32_t next_seed;
    int match_limit; /* 0 for none */
    int matches_finished;

    NoticeHandler *handle_notice; /* or NULL */
    void *context;
    uint8_t packet[PACKET_MAX_BYTES]; /* where the next one to send is put together */
} House;

/* Logs the notice, and hands it to the program. */
void house_announce(House *house, Notice notice);

Stream house_begin_packet(House *house, MessageKind kind);

/* Finishes the packet, and returns its size. */
size_t house_send(House *house, int peer, Stream *packet);

static inline bool house_has_played_enough(const House *house) {
    return house->match_limit > 0 && house->matches_finished >= house->match_limit;
}
