#include "shared/modes/arena/bot/brain.h"

#include <stdlib.h>

#include "shared/modes/arena/bot/goal.h"

/* Each step takes about two rounds in three from the one below. The columns are reaction,
 * foresight, thinking, oversight, distraction, blur, timing, zeal, wariness and rashness. */
static const SkillLimits skill_limits[SKILL_COUNT] = {
    {0},
    {45, 14, 15, 55, 95, 800, 50, 70, 0, 95},
    {42, 18, 14, 50, 92, 660, 33, 74, 0, 52},
    {39, 23, 13, 45, 90, 550, 22, 78, 0, 22},
    {36, 28, 12, 40, 88, 448, 16, 82, 0, 5},
    {30, 30, 10, 33, 79, 380, 14, 85, 25, 0},
    {24, 33, 9, 24, 67, 310, 13, 88, 70, 0},
    {20, 36, 8, 17, 53, 256, 12, 91, 100, 0},
    {17, 40, 7, 11, 37, 200, 10, 94, 100, 0},
    {14, 44, 7, 6, 23, 160, 9, 97, 100, 0},
    {12, 48, 6, 2, 10, 128, 7, 100, 100, 0},
};

ArenaBrain arena_brain_start(Skill skill, Style style, uint32_t seed) {
    return (ArenaBrain){.personality = {skill_limits[skill], style, seed}, .plan_tick = -1};
}

static void decide(ArenaBrain *brain, const Sight *sight) {
    const Personality *personality = &brain->personality;
    Swing *swing = &brain->swing;
    Goal goal = goal_choose(sight, personality);
    bool swinging = sight->self.action == ACTION_SWING && swing->rock_id != NO_ROCK &&
                    sight->tick - sight->self.action_tick < WIND_UP_TICKS + SWING_TICKS;
    if (!swinging) {
        *swing = swing_choose(sight, personality);
        swing->rock_id = swing->gain > goal.gain ? swing->rock_id : NO_ROCK;
    }
    Forecast forecast;
    if (swing->rock_id != NO_ROCK) {
        forecast_make(&forecast, sight, personality, swing->head_on ? swing->rock_id : NO_ROCK);
        Plan plan = plan_choose(&brain->plan, swing->spot, sight, &forecast, personality);
        if (abs(plan.x - swing->spot.x) <= BODY_WIDTH / 2) {
            brain->plan = plan;
            return;
        }
        swing->rock_id = NO_ROCK; /* something else is in the way */
    }
    forecast_make(&forecast, sight, personality, NO_ROCK);
    brain->plan = plan_choose(&brain->plan, goal.at, sight, &forecast, personality);
}

Input arena_brain_think(ArenaBrain *brain, const Sight *sight) {
    const Caveman *self = &sight->self;
    if (!sight->playing || !caveman_is_active(self)) {
        brain->plan_tick = -1;
        return goal_taunt(sight, &brain->personality);
    }
    int32_t age = sight->tick - brain->plan_tick;
    bool stale = brain->plan_tick < 0 || abs(age) > FORECAST_TICKS;
    if (stale) {
        brain->plan = (Plan){.x = self->x};
        brain->swing.rock_id = NO_ROCK;
    }
    if (stale || age >= brain->personality.limits.think_ticks) {
        decide(brain, sight);
        brain->plan_tick = sight->tick;
    }
    Input input = plan_input(&brain->plan, self, sight->level, sight->tick + 1);
    if (brain->swing.rock_id != NO_ROCK) {
        return swing_input(&brain->swing, sight, input);
    }
    int32_t direction = input_direction(input);
    int32_t way_to_go = (brain->plan.x - self->x) * direction;
    bool steady =
        brain->plan.release_tick <= sight->tick + 1 &&
        (direction == 0 ? abs(self->vx) < RUN_SPEED / 2 : way_to_go > WIND_UP_TICKS * RUN_SPEED);
    return input | goal_action(sight, &brain->personality, direction, steady);
}

static void start(void *brain, Skill skill, uint32_t seed) {
    *(ArenaBrain *)brain = arena_brain_start(skill, (Style){0}, seed);
}

static Input think(void *brain, const View *view) {
    Sight sight;
    sight_take(&sight, view->current, arena_level(view->level), view->seat);
    return arena_brain_think(brain, &sight);
}

const BrainKind arena_brain_kind = {sizeof(ArenaBrain), start, think};
