/* The field tables of the arena's world. */
#include "shared/modes/arena/world.h"

#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/rock.h"

enum {
    /* The longest match, 197 rounds of 97 s, ends well before this, and no timer is longer than
     * the margin. */
    TICK_MAX = MATCH_MAX_TICKS + 20 * TICKS_PER_SECOND,
};

#define TICK(Type, member) FIELD(Type, member, 0, TICK_MAX)
#define FLAG(Type, member) FIELD(Type, member, 0, 1)
#define STATISTIC(member) FIELD(Statistics, member, 0, STATISTIC_MAX)

static const Field motion_rows[] = {
    TICK(Motion, tick),
    FIELD(Motion, x, -MOTION_MARGIN, ARENA_WIDTH + MOTION_MARGIN),
    FIELD(Motion, vx, -MOTION_MAX_SPEED, MOTION_MAX_SPEED),
    FIELD(Motion, y, -MOTION_MARGIN, (SCREEN_HEIGHT * SUBPIXELS)),
    FIELD(Motion, vy, -MOTION_MAX_SPEED, MOTION_MAX_SPEED),
    FIELD(Motion, gravity, 0, MOTION_MAX_GRAVITY),
};
static const FieldTable motion_fields = FIELD_TABLE(Motion, motion_rows);

static const Field statistics_rows[] = {
    STATISTIC(near_misses),
    FIELD(Statistics, best_streak, 0, STREAK_MAX),
    STATISTIC(hits_taken),
    STATISTIC(fruit),
    STATISTIC(stones_thrown),
    STATISTIC(dazes),
    STATISTIC(birds),
    STATISTIC(boulders_called),
    STATISTIC(revives),
    STATISTIC(rocks_struck),
    FIELD(Statistics, best_rally, 0, RALLY_MAX),
    STATISTIC(hits_dealt),
    STATISTIC(gifts),
};
static const FieldTable statistics_fields = FIELD_TABLE(Statistics, statistics_rows);

static const Field caveman_rows[] = {
    FIELD(Caveman, x, 0, ARENA_WIDTH),
    FIELD(Caveman, vx, -SHOVE_SPEED, SHOVE_SPEED),
    FIELD(Caveman, buttons, 0, INPUT_BUTTONS),
    FIELD(Caveman, facing, -1, 1),
    FIELD(Caveman, y, 0, GROUND_Y),
    FIELD(Caveman, vy, -GEYSER_SPEED, MAX_FALL_SPEED),
    FIELD(Caveman, footing, 0, FOOTING_COUNT - 1),
    TICK(Caveman, footing_tick),
    TICK(Caveman, jump_until),
    FIELD(Caveman, action, 0, ACTION_COUNT - 1),
    TICK(Caveman, action_tick),
    FIELD(Caveman, stones, 0, STONES_CARRIED_MAX),
    FIELD(Caveman, hearts, 0, HEARTS_MAX),
    TICK(Caveman, safe_until),
    TICK(Caveman, daze_immune_until),
    TICK(Caveman, dig_ready_tick),
    TICK(Caveman, revive_tick),
    TICK(Caveman, shove_tick),
    FIELD(Caveman, shove_direction, -1, 1),
    FLAG(Caveman, shell),
    TICK(Caveman, feather_until),
    TICK(Caveman, great_club_until),
    FLAG(Caveman, fluttered),
    FIELD(Caveman, meter, 0, METER_FULL),
    FIELD(Caveman, streak, 0, STREAK_MAX),
    TICK(Caveman, streak_until),
    FIELD(Caveman, score, 0, SCORE_MAX),
    FIELD_STRUCT(Caveman, statistics, Statistics, statistics_fields),
    FIELD(Caveman, wins, 0, ROUNDS_MAX),
    FIELD(Caveman, max_hearts, 0, HEARTS_MAX),
    FLAG(Caveman, present),
    FLAG(Caveman, played),
    FIELD(Caveman, look, 0, LOOK_COUNT - 1),
};
static const FieldTable caveman_fields = FIELD_TABLE(Caveman, caveman_rows);

static const Field pup_rows[] = {
    FIELD(Pup, x, 0, ARENA_WIDTH),
    FIELD(Pup, vx, -PUP_MAX_SPEED, PUP_MAX_SPEED),
    FIELD(Pup, y, 0, GROUND_Y),
    FIELD(Pup, vy, -PUP_MAX_LEAP_SPEED, PUP_MAX_LEAP_SPEED),
    FIELD(Pup, facing, -1, 1),
    FIELD(Pup, state, 0, PUP_STATE_COUNT - 1),
    TICK(Pup, state_tick),
    TICK(Pup, busy_tick),
    FIELD(Pup, wander_x, 0, ARENA_WIDTH),
};
static const FieldTable pup_fields = FIELD_TABLE(Pup, pup_rows);

static const Field rock_rows[] = {
    FIELD(Rock, kind, 0, ROCK_KIND_COUNT - 1),
    FIELD(Rock, id, 0, (MATCH_MAX_TICKS + 1) * ROCK_SOURCE_COUNT - 1),
    FIELD_STRUCT(Rock, motion, Motion, motion_fields),
    FIELD(Rock, passed, 0, BOTH_SEATS),
    FIELD(Rock, caller, 0, SEAT_COUNT),
    FIELD(Rock, striker, 0, SEAT_COUNT),
    TICK(Rock, struck_tick),
    FIELD(Rock, rally, 0, RALLY_MAX),
};
static const FieldTable rock_fields = FIELD_TABLE(Rock, rock_rows);

static const Field item_rows[] = {
    FIELD(Item, kind, 0, ITEM_KIND_COUNT - 1),
    TICK(Item, tick),
    FIELD(Item, x, 0, ARENA_WIDTH),
    FIELD(Item, y, 0, GROUND_Y),
    FIELD(Item, from_y, 0, GROUND_Y),
};
static const FieldTable item_fields = FIELD_TABLE(Item, item_rows);

static const Field fire_rows[] = {
    TICK(Fire, until),
    FIELD(Fire, x, 0, ARENA_WIDTH),
    FIELD(Fire, y, 0, GROUND_Y),
};
static const FieldTable fire_fields = FIELD_TABLE(Fire, fire_rows);

static const Field stone_rows[] = {
    FIELD(Stone, thrower, 0, SEAT_COUNT),
    FIELD_STRUCT(Stone, motion, Motion, motion_fields),
};
static const FieldTable stone_fields = FIELD_TABLE(Stone, stone_rows);

static const Field bird_rows[] = {
    FLAG(Bird, flying),
    FIELD_STRUCT(Bird, motion, Motion, motion_fields),
    FIELD(Bird, gift, 0, ITEM_KIND_COUNT - 1),
    TICK(Bird, drop_tick),
};
static const FieldTable bird_fields = FIELD_TABLE(Bird, bird_rows);

static const Field stampede_rows[] = {
    FIELD(Stampede, direction, -1, 1),
    TICK(Stampede, tick),
};
static const FieldTable stampede_fields = FIELD_TABLE(Stampede, stampede_rows);

static const Field world_rows[] = {
    FIELD(ArenaWorld, tick, 0, MATCH_MAX_TICKS),
    FIELD_STRUCT(ArenaWorld, cavemen, Caveman, caveman_fields),
    FIELD_STRUCT(ArenaWorld, pup, Pup, pup_fields),
    FIELD_STORED_AS(ArenaWorld, pup_fetching_for, "pup_errand", 0, SEAT_COUNT),
    FIELD(ArenaWorld, pup_carrying, 0, ITEM_KIND_COUNT - 1),
    FIELD_STRUCT(ArenaWorld, rocks, Rock, rock_fields),
    FIELD_STRUCT(ArenaWorld, items, Item, item_fields),
    FIELD_STRUCT(ArenaWorld, fires, Fire, fire_fields),
    FIELD_STRUCT(ArenaWorld, stones, Stone, stone_fields),
    FIELD_STRUCT(ArenaWorld, bird, Bird, bird_fields),
    FIELD_STRUCT(ArenaWorld, stampedes, Stampede, stampede_fields),
    TICK(ArenaWorld, ledge_mend_ticks),
    FIELD(ArenaWorld, phase, 0, PHASE_MATCH_OVER),
    TICK(ArenaWorld, phase_tick),
    FIELD(ArenaWorld, round, 0, ROUND_NUMBER_MAX),
    TICK(ArenaWorld, round_tick),
    FIELD(ArenaWorld, round_takers, 0, BOTH_SEATS),
    FIELD(ArenaWorld, winner, NO_SEAT, SEAT_COUNT - 1),
    FLAG(ArenaWorld, won),
    FLAG(ArenaWorld, forfeit),
    FIELD(ArenaWorld, twist, 0, TWIST_COUNT - 1),
    FLAG(ArenaWorld, survival),
    FLAG(ArenaWorld, gentle),
    FLAG(ArenaWorld, duel),
    FLAG(ArenaWorld, draws_twists),
    FIELD(ArenaWorld, rounds_to_win, 0, ROUNDS_MAX),
    FIELD(ArenaWorld, seed, 0, INT32_MAX),
    FIELD_STRUCT(ArenaWorld, given_seed, StoredSeed, stored_seed_fields),
};
const FieldTable arena_fields = FIELD_TABLE(ArenaWorld, world_rows);
