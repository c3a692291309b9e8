/* A rough reckoning of how well the towers will hold against the coming waves, and so of what
 * one more would be worth. It goes by the level's numbers alone, never by a kind's name. */
#pragma once

#include "shared/modes/village/bot/sight.h"

enum {
    LANE_SPOTS = 64,                  /* a route is judged at this many, evenly spaced */
    LANE_CAPACITY = 2 * PATH_CAPACITY /* each path on foot, and then each by air */
};

/* The enemies of one kind in the waves that are planned for. */
typedef struct {
    const EnemyKind *kind;
    int64_t count, health;
    int64_t interval; /* ticks between them, on average */
} Threat;

/* A tower, built or only thought of. */
typedef struct {
    const TowerLevel *stats;       /* NULL for none */
    uint64_t reach[LANE_CAPACITY]; /* a bit for each spot in range */
    Tile tile;
    int32_t haste; /* that it gets from the drums which stand */
} Post;

/* What the towers do to one enemy of a threat, on each path. */
typedef struct {
    int64_t damage[PATH_CAPACITY];
    uint64_t slowed[PATH_CAPACITY]; /* spots */
    int64_t lingering;              /* percent more time that it spends on those */
} Toll;

typedef struct {
    const VillageLevel *level;
    Vector spots[LANE_CAPACITY][LANE_SPOTS]; /* in pixels */
    Post posts[TOWER_CAPACITY];              /* by the towers' slots */
    int32_t shield;                          /* percent of each hit that is likely to be lost */
    int threat_count;
    Threat threats[ENEMY_KIND_CAPACITY];
    Toll tolls[ENEMY_KIND_CAPACITY];
} Defence;

/* Against the present wave and `waves_ahead` more, at least 1. */
void defence_survey(Defence *defence, const VillageSight *sight, int waves_ahead);

/* How much danger would go if `tower` stood in `slot`, in place of whatever is there. The unit
 * means nothing: compare one answer with another. */
int64_t defence_gain(const Defence *defence, int slot, const Tower *tower);
