/* A room's last few lines of chat, kept until the snapshots have delivered them. */
#pragma once

#include "shared/wire/snapshot.h"

enum {
    /* Each player may send this many lines at once, then one a second. So may the spectators,
     * all together. More are dropped. */
    CHAT_BURST = 3,
    CHAT_LINE_TICKS = TICKS_PER_SECOND,
};

/* Starts zeroed. */
typedef struct {
    ChatLine lines[CHAT_LINES_KEPT];
    int32_t first_sent[CHAT_LINES_KEPT]; /* the tick of the first snapshot to carry each */
    int32_t count;
    int32_t newest_sent;
    int32_t busy_until[SEAT_COUNT + 1];
} Chat;

/* `tick` is the room's last tick. */
void chat_add(Chat *chat, int seat, const char *name, const char *text, int32_t tick);

/* A line from the server itself, which is never dropped. */
void chat_announce(Chat *chat, const char *text, int32_t tick);

/* Puts into `header` the lines that snapshots up to the one of `known_tick` did not carry. */
void chat_collect(const Chat *chat, int32_t known_tick, SnapshotHeader *header);
