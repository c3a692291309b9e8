#include "shared/modes/arena/bot/brain.h"

#include <stdlib.h>

#include "shared/modes/arena/bot/goal.h"
#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/query.h"

static const SkillLimits skill_limits[SKILL_COUNT] = {
    [SKILL_EASY] = {.reaction_ticks = 36,
                    .foresight_ticks = 28,
                    .think_ticks = 12,
                    .oversight = 40,
                    .blur = 7 * SUBPIXELS,
                    .caution = 3 * SUBPIXELS,
                    .zeal = 40},
    [SKILL_NORMAL] = {.reaction_ticks = 20,
                      .foresight_ticks = 36,
                      .think_ticks = 8,
                      .oversight = 18,
                      .blur = 4 * SUBPIXELS,
                      .caution = 4 * SUBPIXELS,
                      .zeal = 80,
                      .foresees_bursts = true},
    [SKILL_HARD] = {.reaction_ticks = 12,
                    .foresight_ticks = FORECAST_TICKS,
                    .think_ticks = 5,
                    .oversight = 5,
                    .blur = 2 * SUBPIXELS,
                    .caution = 3 * SUBPIXELS,
                    .zeal = 100,
                    .foresees_bursts = true},
};

ArenaBrain arena_brain_start(Skill skill, Style style, uint32_t seed) {
    return (ArenaBrain){
        .personality = {&skill_limits[clamp_int(((int)skill + 1) / 3 * 3, SKILL_EASY, SKILL_HARD)],
                        style, seed},
        .plan_tick = -1};
}

Input arena_brain_think(ArenaBrain *brain, const Sight *sight) {
    const Caveman *self = &sight->self;
    if (!sight->playing || !caveman_is_active(self)) {
        brain->plan_tick = -1;
        return 0;
    }
    int32_t age = sight->tick - brain->plan_tick;
    bool stale = brain->plan_tick < 0 || abs(age) > FORECAST_TICKS;
    if (stale) {
        brain->plan = (Plan){.x = self->x};
    }
    if (stale || age >= brain->personality.limits->think_ticks) {
        Forecast forecast;
        forecast_make(&forecast, sight, &brain->personality);
        brain->plan = plan_choose(&brain->plan, goal_position(sight, &brain->personality), sight,
                                  &forecast, brain->personality.style);
        brain->plan_tick = sight->tick;
    }
    Input input = plan_input(&brain->plan, self, sight->level, sight->tick + 1);
    int32_t direction = input_direction(input);
    int32_t way_to_go = (brain->plan.x - self->x) * direction;
    bool steady =
        brain->plan.release_tick <= sight->tick + 1 &&
        (direction == 0 ? abs(self->vx) < RUN_SPEED / 2 : way_to_go > WIND_UP_TICKS * RUN_SPEED);
    return input | goal_action(sight, &brain->personality, direction, steady);
}

static void start(void *brain, Skill skill, uint32_t seed) {
    *(ArenaBrain *)brain = arena_brain_start(skill, STYLE_EVERYTHING, seed);
}

static Input think(void *brain, const View *view) {
    Sight sight;
    sight_take(&sight, view->current, arena_level(view->level), view->seat);
    return arena_brain_think(brain, &sight);
}

const BrainKind arena_brain_kind = {sizeof(ArenaBrain), start, think};
