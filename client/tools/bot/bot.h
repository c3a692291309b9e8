/* One bot from start to finish. Online it sits alone; offline its opponent comes with it. */
#pragma once

#include "client/connect/native/network.h"
#include "client/tools/bot/options.h"
#include "client/tools/bot/pilot.h"
#include "client/tools/bot/record.h"
#include "shared/platform/orphans.h"
#include "shared/platform/time.h"

enum {
    BOT_LONGEST_WAIT_US = 100 * US_PER_MS
};

typedef struct {
    const BotOptions *options;
    int index;
    int64_t deadline;
    NativeNetwork network;
    Orphans *orphans;
    Game *game;                /* NULL once it has left */
    Pilot *pilots[SEAT_COUNT]; /* for each record: its program, or NULL */
    BotRecord records[SEAT_COUNT];
    int record_count;
} Bot;

/* `index` counts the bots of this process from 0. Its clock stands at 0. Offline, it plays until
 * `deadline` at most. After a failure there is nothing to free. */
bool bot_start(Bot *bot, const BotOptions *options, int index, int64_t deadline, Error *error);

/* Plays up to `now`, and leaves once its matches are done or it cannot go on. It says why on
 * stderr. */
void bot_update(Bot *bot, int64_t now);

/* False after `deadline`, or a stop signal. */
bool bot_may_go_on(int64_t deadline);

/* Plays all of its matches, as fast as it can. False if a game or a program cannot be started. */
bool bot_play_offline(Bot *bot, Error *error);

/* Leaves if it has not yet, and notes a program that has fallen silent. */
void bot_leave(Bot *bot);

/* Ends its program, and frees it. */
void bot_free(Bot *bot);
