/* The parts of one tick, and what they share. Only the arena's own files include this. */
#pragma once

#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/rock.h"

typedef struct {
    ArenaWorld *world;
    const ArenaLevel *level;
    Terrain terrain;
    const Mask *rock_masks; /* by kind */
    EventList *events;
    int32_t tick;
    bool has_target; /* so a rock that a partner strikes is not smashed, but left to be aimed */
    Sweep bodies[SEAT_COUNT]; /* how each caveman moved, once players_step has run */
} ArenaStep;

static inline void step_report(const ArenaStep *step, EventKind kind, int seat, int32_t id,
                               Vector at, int32_t value) {
    event_add(step->events, (Event){kind, seat, id, at.x / SUBPIXELS, at.y / SUBPIXELS, value});
}

/* An event that happens where a caveman is. */
static inline void step_report_player(const ArenaStep *step, EventKind kind, int seat,
                                      int32_t value) {
    step_report(step, kind, seat, 0, caveman_position(&step->world->cavemen[seat]), value);
}

/* An event that concerns the whole arena. */
static inline void step_announce(const ArenaStep *step, EventKind kind, int seat, int32_t value) {
    step_report(step, kind, seat, 0, (Vector){ARENA_WIDTH / 2, GROUND_Y / 2}, value);
}

/* The seat whose bit alone is set, or NO_SEAT. */
static inline int sole_seat(int32_t seats) {
    return seats == 1 || seats == 2 ? seats - 1 : NO_SEAT;
}

static inline void count_up(int32_t *statistic) {
    *statistic = min_int(*statistic + 1, STATISTIC_MAX);
}

/* players.c: moves the cavemen, and does what their buttons ask. */
void players_step(ArenaStep *step, const Input inputs[SEAT_COUNT]);
void player_reward(const ArenaStep *step, int seat, int32_t points, int32_t meter);

/* club.c: the swings that are under way. */
void club_step(const ArenaStep *step);

/* gifts.c: the bird's gift, what each does, and the stampedes. */
void gifts_step(const ArenaStep *step);
void gifts_drop(const ArenaStep *step);
void gifts_give(const ArenaStep *step, ItemKind kind, int seat);

/* weather.c: tells of gusts, geysers and tides, and lets the lava burn. */
void weather_step(const ArenaStep *step);

/* rain.c: announces rocks, and sends birds and fruit. */
void rain_step(const ArenaStep *step);
bool rain_call_boulder(const ArenaStep *step, int seat);
bool rain_leaves_stone(const ArenaWorld *world, const Rock *pebble);
/* For a stage, which has a sky of its own: a rock that would reach the ground at `x`, a rock on any
 * path, and the place of the nth of a rain that spares no spot for long. */
void rain_send_rock(const ArenaStep *step, RockKind kind, int32_t x, int32_t delay,
                    RockSource source);
bool rain_announce(const ArenaStep *step, Rock rock, int source);
int32_t rain_spread_x(const ArenaWorld *world, int32_t number);

/* hazards.c: flies the rocks, and lets them and the fires hit or miss. */
void hazards_step(const ArenaStep *step);
bool hazards_add_rock(ArenaWorld *world, Rock rock);
bool hazards_can_hit(const ArenaStep *step, int seat);

/* Takes a heart or a shell. `by` is the seat whose doing it was, or NO_SEAT. */
void hazards_hit(const ArenaStep *step, int seat, int32_t from_x, int by);

/* stones.c: thrown stones, and the bird. */
void stones_step(const ArenaStep *step);
void stones_release(const ArenaStep *step, int seat);

/* items.c: what lies about, and picking it up. */
void items_step(const ArenaStep *step);
void items_drop(const ArenaStep *step, ItemKind kind, Vector from);
void items_give(const ArenaStep *step, ItemKind kind, int seat);

/* pup_fetch.c: the pup's part in Survival and the Journey. */
void pup_fetch_step(const ArenaStep *step);

/* match.c: rounds, waves and who won. */
void arena_start(ArenaWorld *world, const MatchSetup *setup, bool survival);
void arena_step(void *world, const Level *level, const Input inputs[SEAT_COUNT], EventList *events);

/* The parts of that which the Journey shares. The first is false if there is nothing more to do. */
bool arena_begin_step(ArenaStep *step, const Input inputs[SEAT_COUNT]);
void arena_play(ArenaStep *step, const Input inputs[SEAT_COUNT]);
int32_t arena_standing_seats(const ArenaWorld *world);
void arena_end_round(const ArenaStep *step, int32_t takers);
void arena_end_match(const ArenaStep *step, bool forfeit);

/* modes.c */
MatchStatus arena_status(const void *world);
extern const uint8_t arena_event_flags[ARENA_EVENT_COUNT];
extern const char *const arena_event_names[ARENA_EVENT_COUNT];

/* describe.c */
void arena_describe(const void *world, const Level *level, json_t *object);
void arena_describe_event(const Event *event, json_t *object);
