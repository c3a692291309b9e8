/* Measures how true a player's view is: each tick as it was first predicted, against the same tick
 * on the server. Only ticks of live play count. */
#pragma once

#include "tests/support/rig.h"

enum {
    SIGHTING_TICKS = 256,
    NOTICE_TICKS = 27, /* for which a struck rock must be seen coming */
};

typedef struct {
    int32_t tick, x, y;
    bool hit;
    uint32_t paths[ROCK_CAPACITY]; /* a hash for each rock that the rival has struck, else 0 */
} Sighting;

/* Totals over any number of matches. Starts zeroed. */
typedef struct {
    int matches, disagreements, dropouts;
    int64_t ticks, ticks_exact;
    int hits, unseen_hits;
    int struck_rocks, struck_rocks_seen; /* on their true path, NOTICE_TICKS before they arrive */
    int button_changes;
    double margin_sum;

    /* Within the match that is being watched. */
    Sighting first_seen[SIGHTING_TICKS];
    int32_t due_ticks[ROCK_CAPACITY]; /* by when each rock must be seen */
    int32_t predicted_tick, server_tick, server_hits, server_buttons;
} Fairness;

/* Takes one step of the rig, and scores the first guest's view. */
void fairness_step(Fairness *fairness, Rig *rig);

/* Plays a three-round match of a button-masher with five hearts against a bot. */
void fairness_play(Fairness *fairness, uint32_t seed, GuestConfig player, Skill rival,
                   const Level *arena);

double fairness_exact_percent(const Fairness *fairness);
double fairness_seen_percent(const Fairness *fairness);
double fairness_mean_margin(const Fairness *fairness);
void fairness_print(const Fairness *fairness, const char *title);
