/* Sends levels to the members who lack them, within one budget for the whole server. */
#pragma once

#include "server/rooms.h"

enum {
    FEED_CHUNKS_PER_TICK = 16, /* 1 MB a second, however many ask */
};

/* Call it once a tick, after the snapshots, so that those never wait behind a level. */
void level_feed_tick(const Rooms *rooms);
