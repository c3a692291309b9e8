#include "client/bot/skills/arena_mind.h"

#include <stdlib.h>

#include "client/bot/skills/wish.h"
#include "shared/rules/arena/caveman.h"
#include "shared/rules/arena/query.h"

static const Temper tempers[SKILL_COUNT] = {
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

ArenaMind arena_mind_start(Skill skill, Style style, uint32_t seed) {
    return (ArenaMind){.character = {&tempers[skill], style, seed}, .plan_tick = -1};
}

Input arena_mind_think(ArenaMind *mind, const Sight *sight) {
    const Caveman *self = &sight->self;
    if (!sight->playing || !caveman_is_active(self)) {
        mind->plan_tick = -1;
        return 0;
    }
    int32_t age = sight->tick - mind->plan_tick;
    bool stale = mind->plan_tick < 0 || abs(age) > FORECAST_TICKS;
    if (stale) {
        mind->plan = (Plan){.x = self->x};
    }
    if (stale || age >= mind->character.temper->think_ticks) {
        Forecast forecast;
        forecast_make(&forecast, sight, &mind->character);
        mind->plan = plan_choose(&mind->plan, wish_goal(sight, &mind->character), sight, &forecast,
                                 mind->character.style);
        mind->plan_tick = sight->tick;
    }
    Input input = plan_input(&mind->plan, self, sight->level, sight->tick + 1);
    int32_t direction = input_direction(input);
    int32_t way_to_go = (mind->plan.x - self->x) * direction;
    bool steady =
        mind->plan.release_tick <= sight->tick + 1 &&
        (direction == 0 ? abs(self->vx) < RUN_SPEED / 2 : way_to_go > WIND_UP_TICKS * RUN_SPEED);
    return input | wish_action(sight, &mind->character, direction, steady);
}
