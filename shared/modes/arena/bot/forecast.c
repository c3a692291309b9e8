#include "shared/modes/arena/bot/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/rock.h"

enum {
    LEG_ROOM = 4 * SUBPIXELS, /* below the body's mask */
    JUMP_REACH = 48 * SUBPIXELS,
};

/* One forecast in the making. */
typedef struct {
    Forecast *forecast;
    const Sight *sight;
    const SkillLimits *limits;
    int32_t last_tick;
} Outlook;

static void add_zone(const Outlook *outlook, int32_t tick, const Mask *mask, Vector at, Harm harm,
                     bool crushes_holes) {
    const Caveman *self = &outlook->sight->self;
    int32_t index = tick - outlook->sight->tick - 1;
    Zone zone = {.x = at.x,
                 .reach = (mask->width * SUBPIXELS + BODY_WIDTH) / 2,
                 .top = at.y - mask->height * SUBPIXELS + LEG_ROOM,
                 .bottom = at.y + BODY_HEIGHT,
                 .harm = harm,
                 .crushes_holes = crushes_holes};
    bool within_reach =
        zone.bottom > self->y - JUMP_REACH &&
        abs(zone.x - self->x) < zone.reach + outlook->limits->caution + (index + 1) * RUN_SPEED;
    int *count = &outlook->forecast->counts[index];
    if (within_reach && *count < FORECAST_ZONES) {
        outlook->forecast->zones[index][(*count)++] = zone;
    }
}

static void add_fire(const Outlook *outlook, Vector at, int32_t from, int32_t until) {
    for (int32_t tick = from; tick <= outlook->last_tick && tick < until; tick++) {
        add_zone(outlook, tick, &outlook->sight->level->masks.fire, at, HARM_HIT, false);
    }
}

/* Follows a rock from `tick` on. Returns its last flight, and the tick of that in `tick`. */
static Flight add_flight(const Outlook *outlook, Rock rock, int32_t error, int32_t *tick) {
    Terrain terrain = sight_terrain(outlook->sight);
    const Mask *mask = &outlook->sight->level->masks.rocks[rock.kind];
    Flight flight = {0};
    *tick = max_int(*tick, rock.motion.tick);
    while (*tick < outlook->last_tick && rock.kind != ROCK_NONE) {
        bool crushes = rock_crushes_holes(&rock);
        flight = rock_fly(&rock, &terrain, ++*tick);
        add_zone(outlook, *tick, mask, (Vector){flight.to.x + error, flight.to.y}, HARM_HIT,
                 crushes);
    }
    return flight;
}

static void add_rock(const Outlook *outlook, const Rock *rock, int32_t error) {
    int32_t tick = outlook->sight->tick;
    Flight flight = add_flight(outlook, *rock, error, &tick);
    if (!flight.landed || !outlook->limits->foresees_bursts) {
        return;
    }
    if (rock->kind == ROCK_LAVA_BOMB) {
        add_fire(outlook, flight.to, tick + 1, tick + FIRE_TICKS);
    }
    for (int32_t direction = -1; direction <= 1 && rock->kind == ROCK_SPLITTER; direction += 2) {
        int32_t shard_tick = tick;
        add_flight(outlook, rock_shard(rock, flight.to, direction, tick), error, &shard_tick);
    }
}

bool forecast_notices(const Sight *sight, const Personality *personality, const Rock *rock) {
    const SkillLimits *limits = personality->limits;
    bool surprise = rock->kind == ROCK_SHARD && !limits->foresees_bursts;
    int32_t appeared = surprise ? rock->motion.tick : rock->id / ROCK_SOURCE_COUNT;
    /* Each new stretch, such as a boulder's roll, is a new chance to see it or to miss it. */
    int32_t glance = rock->id + rock->motion.tick;
    return sight->tick - appeared >= limits->reaction_ticks &&
           personality_roll(personality, ROLL_OVERSIGHT, glance, 0, 999) >=
               limits->oversight * sight->rock_count;
}

void forecast_make(Forecast *forecast, const Sight *sight, const Personality *personality) {
    const SkillLimits *limits = personality->limits;
    memset(forecast->counts, 0, sizeof forecast->counts);
    forecast->caution = limits->caution;
    Outlook outlook = {forecast, sight, limits, sight->tick + limits->foresight_ticks};
    for (const Rock *rock = sight->rocks; rock < sight->rocks + sight->rock_count; rock++) {
        if (forecast_notices(sight, personality, rock)) {
            add_rock(&outlook, rock, personality_blur(personality, ROLL_BLUR, rock->id));
        }
    }
    for (const Fire *fire = sight->fires; fire < sight->fires + sight->fire_count; fire++) {
        if (limits->foresees_bursts ||
            sight->tick - (fire->until - FIRE_TICKS) >= limits->reaction_ticks) {
            add_fire(&outlook, (Vector){fire->x, fire->y}, sight->tick + 1, fire->until);
        }
    }
    for (const Motion *stone = sight->stones; stone < sight->stones + sight->stone_count; stone++) {
        bool seen = sight->tick - stone->tick >= limits->reaction_ticks;
        for (int32_t tick = sight->tick + 1; tick <= outlook.last_tick && seen; tick++) {
            add_zone(&outlook, tick, &sight->level->masks.stone, motion_position(stone, tick),
                     HARM_DAZE, false);
        }
    }
}

Harm forecast_harm(const Forecast *forecast, int index, const Caveman *caveman, int32_t tick) {
    Harm worst = HARM_NONE;
    int32_t caution = forecast->caution;
    for (int i = 0; i < forecast->counts[index]; i++) {
        const Zone *zone = &forecast->zones[index][i];
        int32_t gap = max_int(abs(caveman->x - zone->x) - zone->reach,
                              max_int(zone->top - caveman->y, caveman->y - zone->bottom));
        if (gap < caution && !caveman_is_safe(caveman, tick) &&
            (zone->crushes_holes || !caveman_is_hidden(caveman, tick))) {
            Harm harm = gap < 0 ? zone->harm : HARM_CLOSE;
            worst = harm > worst ? harm : worst;
        }
    }
    return worst;
}
