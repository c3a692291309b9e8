#include "shared/modes/arena/bot/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/rock.h"

enum {
    LATE_TICKS = 60, /* by which a distraction may put off its reaction */
    DARK_TICKS = 10, /* by which the night does */
    OVERSIGHT_MAX = 900,
    CAUTION = 3 * SUBPIXELS, /* that it likes to keep from a rock */
    JUMP_REACH = 48 * SUBPIXELS,
};

/* One forecast in the making. */
typedef struct {
    Forecast *forecast;
    const Sight *sight;
    const Personality *personality;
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
    bool within_reach = zone.bottom > self->y - JUMP_REACH &&
                        abs(zone.x - self->x) < zone.reach + CAUTION + (index + 1) * RUN_SPEED;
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
    const Mask *mask = sight_mask(outlook->sight, rock.kind);
    Flight flight = {0};
    *tick = max_int(*tick, rock.motion.tick);
    /* High in the sky it meets nothing. */
    int32_t ceiling =
        min_int(LEDGE_MIN_Y * SUBPIXELS, outlook->sight->self.y - JUMP_REACH - BODY_HEIGHT);
    while (*tick < outlook->last_tick && motion_position(&rock.motion, *tick + 1).y < ceiling) {
        ++*tick;
    }
    while (*tick < outlook->last_tick && rock.kind != ROCK_NONE) {
        bool crushes = rock_crushes_holes(&rock);
        flight = rock_fly(&rock, &terrain, ++*tick);
        add_zone(outlook, *tick, mask, (Vector){flight.to.x + error, flight.to.y}, HARM_HIT,
                 crushes);
    }
    return flight;
}

static bool expects_burst(const Personality *personality, int32_t rock_id) {
    return personality_roll(personality, ROLL_BURST, rock_id / ROCK_SOURCE_COUNT, 0, 99) <
           personality->limits.wariness;
}

static void add_rock(const Outlook *outlook, const Rock *rock, int32_t error) {
    int32_t tick = outlook->sight->tick;
    int32_t range = (outlook->last_tick - tick) * RUN_SPEED + 2 * BODY_WIDTH;
    if (rock->kind == ROCK_PEBBLE && rock->motion.vx == 0 &&
        abs(rock->motion.x - outlook->sight->self.x) > range) {
        return;
    }
    Flight flight = add_flight(outlook, *rock, error, &tick);
    if (!flight.landed || !expects_burst(outlook->personality, rock->id)) {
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

/* Whether it has taken in what the rival did at `tick`. Its eyes may have been on the sky, though
 * less often once a rally has begun. */
static bool notices_attack(const Sight *sight, const Personality *personality, int32_t tick,
                           int32_t rally) {
    const SkillLimits *limits = &personality->limits;
    bool distracted = personality_roll(personality, ROLL_OVERSIGHT, tick, 0, 99) <
                      limits->distraction / max_int(rally, 1);
    return sight->tick - tick >= limits->reaction_ticks + (distracted ? LATE_TICKS : 0);
}

bool forecast_notices(const Sight *sight, const Personality *personality, const Rock *rock) {
    const SkillLimits *limits = &personality->limits;
    if (rock->striker) {
        return notices_attack(sight, personality, rock->struck_tick, rock->rally);
    }
    bool surprise = rock->kind == ROCK_SHARD && !expects_burst(personality, rock->id);
    int32_t appeared = surprise ? rock->motion.tick : rock->id / ROCK_SOURCE_COUNT;
    /* Each new stretch, such as a boulder's roll, is a new chance to see it or to miss it. */
    int32_t glance = rock->id + rock->motion.tick;
    return sight->tick - appeared >=
               limits->reaction_ticks + (sight->twist == TWIST_NIGHT ? DARK_TICKS : 0) &&
           personality_roll(personality, ROLL_OVERSIGHT, glance, 0, 999) >=
               min_int(limits->oversight * sight->rock_count, OVERSIGHT_MAX);
}

static void add_stampede(const Outlook *outlook) {
    static const Mask herd = {.width = STAMPEDE_LENGTH, .height = STAMPEDE_HEIGHT};
    const Sight *sight = outlook->sight;
    if (sight->stampede.direction &&
        notices_attack(sight, outlook->personality, sight->stampede.tick - STAMPEDE_WARNING_TICKS,
                       1)) {
        for (int32_t tick = sight->tick + 1; tick <= outlook->last_tick; tick++) {
            add_zone(outlook, tick, &herd, stampede_position(&sight->stampede, tick), HARM_HIT,
                     false);
        }
    }
}

static void add_lava(const Outlook *outlook) {
    const Sight *sight = outlook->sight;
    for (int32_t tick = sight->tick + 1; tick <= outlook->last_tick && sight->has_lava; tick++) {
        Mask lava = {.width = SCREEN_WIDTH,
                     .height = lava_height(tick - sight->round_tick) / SUBPIXELS};
        if (lava.height > 0) {
            add_zone(outlook, tick, &lava, (Vector){ARENA_WIDTH / 2, GROUND_Y}, HARM_HIT, true);
        }
    }
}

void forecast_make(Forecast *forecast, const Sight *sight, const Personality *personality,
                   int32_t spared_id) {
    const SkillLimits *limits = &personality->limits;
    memset(forecast->counts, 0, sizeof forecast->counts);
    if (!personality_uses(personality, TACTIC_DODGE)) {
        return;
    }
    Outlook outlook = {forecast, sight, personality, sight->tick + limits->foresight_ticks};
    add_lava(&outlook);
    add_stampede(&outlook);
    for (const Rock *rock = sight->rocks; rock < sight->rocks + sight->rock_count; rock++) {
        if (rock->id != spared_id && forecast_notices(sight, personality, rock)) {
            add_rock(&outlook, rock, personality_blur(personality, ROLL_BLUR, rock->id));
        }
    }
    for (const Fire *fire = sight->fires; fire < sight->fires + sight->fire_count; fire++) {
        if (expects_burst(personality, fire->until * ROCK_SOURCE_COUNT) ||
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
    for (int i = 0; i < forecast->counts[index]; i++) {
        const Zone *zone = &forecast->zones[index][i];
        int32_t gap = max_int(abs(caveman->x - zone->x) - zone->reach,
                              max_int(zone->top - caveman->y, caveman->y - zone->bottom));
        if (gap < CAUTION && !caveman_is_safe(caveman, tick) &&
            (zone->crushes_holes || !caveman_is_hidden(caveman, tick))) {
            Harm harm = gap < 0 ? zone->harm : HARM_CLOSE;
            worst = harm > worst ? harm : worst;
        }
    }
    return worst;
}
