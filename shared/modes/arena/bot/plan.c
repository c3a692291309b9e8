#include "shared/modes/arena/bot/plan.h"

#include <stdlib.h>

#include "shared/modes/arena/caveman.h"

enum {
    CLOSE_ENOUGH = 2 * SUBPIXELS,
    FULL_JUMP_TICKS = 26,
    DROP_TICKS = 2,
    DIG_TICKS = FORECAST_TICKS,
    JUMP_HEIGHT = 42 * SUBPIXELS,
    JUMP_LENGTH = 40 * SUBPIXELS, /* while still above a ledge of that height */
    LEDGE_INSET = 4 * SUBPIXELS,
};

/* A plan costs a point for each pixel that it is from the goal on each tick, and these. */
enum {
    COST_CHANGE = 60,
    COST_JUMP = 300,
    COST_DIG = 900,
    COST_CLOSE = 2500, /* a tick */
    COST_DAZE = 20000,
    COST_HIT = 1000000,
    COST_HIT_SOONER = 5000, /* a tick: a later hit leaves time to think again */
};

Input plan_input(const Plan *plan, const Caveman *caveman, const ArenaLevel *level, int32_t tick) {
    Input input = tick >= plan->press_tick && tick < plan->release_tick ? plan->button : 0;
    if (input == INPUT_DOWN) {
        return input;
    }
    int32_t grip = caveman->footing == FOOTING_STANDING ? level->grip : FULL_GRIP;
    int32_t skid = caveman->vx * abs(caveman->vx) * FULL_GRIP / (2 * RUN_ACCELERATION * grip);
    int32_t offset = plan->x - caveman->x - skid;
    if (abs(offset) > CLOSE_ENOUGH) {
        input |= offset < 0 ? INPUT_LEFT : INPUT_RIGHT;
    }
    return input;
}

typedef struct {
    const Sight *sight;
    const Forecast *forecast;
    Vector goal;
    Plan best;
    int32_t best_cost;
    bool best_is_risky;
} PlanSearch;

/* Whether he will stay just where he is, which spares most of the imagining. */
static bool is_at_rest(const Caveman *caveman, const Terrain *terrain, int32_t tick) {
    if (caveman->vx != 0 || caveman->y != GROUND_Y || caveman->footing != FOOTING_STANDING ||
        caveman->action != ACTION_NONE || caveman_is_tottering(caveman) ||
        tick <= caveman->jump_until || terrain_wind(terrain, tick) != 0) {
        return false;
    }
    for (int i = 0; i < terrain->level->geyser_count; i++) {
        if (geyser_covers(&terrain->level->geysers[i], caveman->x)) {
            return false;
        }
    }
    return true;
}

static void try_plan(PlanSearch *search, Plan plan, int32_t cost) {
    const Sight *sight = search->sight;
    Terrain terrain = sight_terrain(sight);
    Caveman caveman = sight->self;
    if (caveman.action == ACTION_SWING &&
        sight->tick - caveman.action_tick < WIND_UP_TICKS + SWING_TICKS) {
        caveman.action = ACTION_NONE; /* it does not expect to miss */
    }
    int32_t floor = caveman.y;
    bool risky = false;
    bool settled = false;
    for (int i = 0; i < FORECAST_TICKS && cost < search->best_cost; i++) {
        int32_t tick = sight->tick + 1 + i;
        if (!settled) {
            Input input = plan_input(&plan, &caveman, sight->level, tick);
            caveman_move(&caveman, &terrain, input, tick);
            settled =
                input == 0 && tick >= plan.release_tick && is_at_rest(&caveman, &terrain, tick);
        }
        floor = caveman.footing == FOOTING_STANDING ? caveman.y : floor;
        cost += (abs(caveman.x - search->goal.x) + 4 * abs(floor - search->goal.y)) / SUBPIXELS;
        Harm harm = forecast_harm(search->forecast, i, &caveman, tick);
        risky |= harm != HARM_NONE;
        if (harm == HARM_HIT) {
            cost += COST_HIT + COST_HIT_SOONER * (FORECAST_TICKS - i);
            break;
        }
        if (harm != HARM_NONE) {
            cost += harm == HARM_DAZE ? COST_DAZE : COST_CLOSE;
        }
    }
    if (cost < search->best_cost) {
        search->best = plan;
        search->best_cost = cost;
        search->best_is_risky = risky;
    }
}

static void try_move(PlanSearch *search, int32_t x, Input button, int32_t delay, int32_t ticks,
                     int32_t cost) {
    int32_t press = search->sight->tick + 1 + delay;
    try_plan(search,
             (Plan){clamp_int(x, CAVEMAN_MIN_X, CAVEMAN_MAX_X), button, press, press + ticks},
             COST_CHANGE + cost);
}

/* The nearest place on a ledge to `x`. */
static int32_t onto(const Ledge *ledge, int32_t x, int32_t tick) {
    int32_t left = ledge_x_at(ledge, tick) * SUBPIXELS;
    return clamp_int(x, left + LEDGE_INSET, left + ledge->width * SUBPIXELS - LEDGE_INSET);
}

/* A goal that is too high for one jump is reached by way of the ledge nearest to it. */
static Vector next_stop(const Sight *sight, Vector goal, int32_t floor) {
    const Caveman *self = &sight->self;
    if (self->footing != FOOTING_STANDING) {
        /* Over a gap, what counts is the top of this jump and not what lies below. */
        int32_t rise = self->vy < 0 ? self->vy * self->vy / (2 * CAVEMAN_GRAVITY) : 0;
        floor = min_int(floor, self->y - rise + JUMP_HEIGHT);
    }
    Terrain terrain = sight_terrain(sight);
    Vector stop = goal;
    int32_t nearest = INT32_MAX;
    for (int i = 0; i < sight->level->ledge_count && floor - goal.y > JUMP_HEIGHT; i++) {
        const Ledge *ledge = &sight->level->ledges[i];
        Vector place = {onto(ledge, goal.x, sight->tick), ledge->y * SUBPIXELS};
        int32_t distance = 2 * abs(place.x - goal.x) + abs(place.x - self->x);
        if (place.y < floor && floor - place.y <= JUMP_HEIGHT && distance < nearest &&
            terrain_ledge_holds(&terrain, i, place.x, 0, sight->tick)) {
            stop = place;
            nearest = distance;
        }
    }
    return stop;
}

static void try_escapes(PlanSearch *search, bool digs) {
    static const int32_t sidesteps[] = {0, -12, 12, -24, 24, -40, 40, -80, 80};
    static const int32_t leaps[] = {0, -70, 70, -28, 28};
    static const int32_t delays[] = {0, 5, 11, 18, 26};
    const Caveman *self = &search->sight->self;
    for (int i = 0; i < COUNT_OF(sidesteps); i++) {
        try_move(search, self->x + sidesteps[i] * SUBPIXELS, 0, 0, 0, 0);
    }
    for (int i = 0; i < COUNT_OF(delays); i++) {
        try_move(search, search->goal.x, INPUT_UP, delays[i], FULL_JUMP_TICKS, COST_JUMP);
        for (int j = 0; j < COUNT_OF(leaps) && search->best_is_risky; j++) {
            try_move(search, self->x + leaps[j] * SUBPIXELS, INPUT_UP, delays[i], FULL_JUMP_TICKS,
                     COST_JUMP);
        }
    }
    if (self->y < GROUND_Y) {
        try_move(search, self->x, INPUT_DOWN, 0, DROP_TICKS, COST_JUMP);
    } else if (digs) {
        try_move(search, self->x, INPUT_DOWN, 0, DIG_TICKS, COST_DIG);
    }
}

Plan plan_choose(const Plan *current, Vector goal, const Sight *sight, const Forecast *forecast,
                 const Personality *personality) {
    const Caveman *self = &sight->self;
    int32_t floor = sight_floor(sight);
    PlanSearch search = {sight, forecast, next_stop(sight, goal, floor), .best_cost = INT32_MAX};
    try_move(&search, search.goal.x, 0, 0, 0, 0);
    bool blocked = search.best_is_risky;
    if (current->x != search.best.x || current->release_tick > sight->tick) {
        try_plan(&search, *current, 0);
    }
    if (search.goal.y < floor && abs(search.goal.x - self->x) < 2 * JUMP_LENGTH) {
        try_move(&search, search.goal.x, INPUT_UP, 0, FULL_JUMP_TICKS, 0);
    } else if (search.goal.y > floor) {
        try_move(&search, search.goal.x, INPUT_DOWN, 0, DROP_TICKS, 0);
    }
    if (blocked) {
        try_escapes(&search, personality_uses(personality, TACTIC_DIG));
    }
    return search.best;
}
