/* Matches between bots, stepped directly with no room or link: what the balance is measured by. */
#pragma once

#include "shared/modes/arena/bot/brain.h"
#include "tests/support/script.h"

/* A bot, or else a script if one is named. */
typedef struct {
    Skill skill;
    Style style;
    ScriptKind script;
    int32_t delay_ms; /* of the script */
} Duellist;

enum {
    DUEL_ROUND_SECONDS = ROUND_MAX_TICKS / TICKS_PER_SECOND + 1
};

/* Totals over some matches. Starts zeroed. */
typedef struct {
    int matches;
    int wins[SEAT_COUNT];
    int rounds;
    int rounds_won[SEAT_COUNT]; /* alone */
    int hits_by_rival;
    int returns, longest_rally;
    int rounds_by_seconds[DUEL_ROUND_SECONDS + 1]; /* rounded up; the last counts any too long */
    int64_t ticks;
    int64_t waves; /* reached, in Survival */
    int64_t events[EVENT_KINDS_MAX];
} DuelTally;

typedef struct {
    const Mode *mode;
    const Level *level;
    ArenaWorld world;
    Duellist duellists[SEAT_COUNT];
    ArenaBrain brains[SEAT_COUNT];
    Script scripts[SEAT_COUNT];
    Input inputs[SEAT_COUNT]; /* of the last step, as are the events */
    EventList events;
} Duel;

/* A match for two, with the usual hearts and rounds. */
MatchSetup duel_setup(uint32_t seed);

void duel_start(Duel *duel, const Mode *mode, const Level *level, Duellist first, Duellist second,
                uint32_t seed);

/* The same with other options than the usual. */
void duel_start_with(Duel *duel, const Mode *mode, const Level *level, Duellist first,
                     Duellist second, const MatchSetup *setup);

/* One tick. Returns false once the match is over. */
bool duel_step(Duel *duel);

/* Plays `count` matches, with the seeds from 1 on. */
DuelTally duel_series(const Mode *mode, const Level *level, Duellist first, Duellist second,
                      int count);

void duel_add(DuelTally *total, const DuelTally *tally);

/* The first's share, in percent, of all the matches; and of the rounds that one seat took alone. */
double duel_percent_won(const DuelTally *tally);
double duel_percent_of_rounds(const DuelTally *tally);

/* The share of lost hearts that the rival caused, in percent. */
double duel_percent_by_rival(const DuelTally *tally);

/* `count` newcomers each play `player` against Match me. Only their 6th to 10th rounds are counted.
 * `mean_step` is that of the bot in those. */
DuelTally duel_match_me(const Level *level, Duellist player, int count, double *mean_step);

/* The seconds that `percent` of the rounds did not outlast. */
int duel_round_seconds(const DuelTally *tally, int percent);

/* In how many of `count` rounds a caveman who stays at `at`, holding `held`, is out within 45 s.
 * His rival does nothing and cannot be hurt. He is put back after each hit, once he can stand
 * there. */
int duel_count_campers_out(const Level *level, Vector at, Input held, int count);
