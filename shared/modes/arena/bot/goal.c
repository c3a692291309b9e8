#include "shared/modes/arena/bot/goal.h"

#include <stdlib.h>

#include "shared/modes/arena/bot/forecast.h"
#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/rock.h"
#include "shared/modes/arena/throw.h"

/* How many pixels it would go for each. */
enum {
    WORTH_REVIVAL = 900,
    WORTH_HEART = 500,
    WORTH_BIRD = 330,
    WORTH_FRUIT = 170,
    WORTH_FIRST_STONE = 200,
    WORTH_STONE = 70,
    WORTH_ATTACK = 130,
    WORTH_NEAR_MISS = 50,
};

enum {
    MOOD_TICKS = 3 * TICKS_PER_SECOND, /* for which it keeps to one mood */
    BIRD_LEAD_TICKS = 70,
    ATTACK_NEAREST = 26 * SUBPIXELS,
    ATTACK_FARTHEST = 120 * SUBPIXELS,
    NEAR_MISS_GAP = 6 * SUBPIXELS,
    WHISTLE_DISTANCE = 70 * SUBPIXELS,
};

typedef struct {
    const Sight *sight;
    Vector best;
    int32_t best_gain;
} Choice;

static int32_t distance_to(const Sight *sight, Vector place) {
    return abs(place.x - sight->self.x) + 2 * abs(place.y - sight->self.y);
}

static void consider(Choice *choice, Vector place, int32_t worth) {
    int32_t gain = worth - distance_to(choice->sight, place) / SUBPIXELS;
    if (gain > choice->best_gain) {
        choice->best = place;
        choice->best_gain = gain;
    }
}

/* The surface at `x` that it would reach by running there. */
static Vector level_with_self(const Sight *sight, int32_t x) {
    Terrain terrain = sight_terrain(sight);
    int32_t floor = terrain_below(&terrain, caveman_position(&sight->self), 0, sight->tick).y;
    return (Vector){x, terrain_below(&terrain, (Vector){x, floor}, 0, sight->tick).y};
}

static bool is_hurt(const Caveman *caveman) {
    return caveman->hearts < caveman->max_hearts;
}

static int32_t item_worth(const Sight *sight, const Personality *personality, const Item *item) {
    const Caveman *self = &sight->self;
    if (sight->tick - item->tick < personality->limits->reaction_ticks) {
        return 0;
    }
    if (item->kind == ITEM_MEAT) {
        bool partner_needs_it = sight->survival && caveman_is_active(&sight->other) &&
                                sight->other.hearts < self->hearts;
        if (partner_needs_it) {
            return 0;
        }
        return is_hurt(self) ? WORTH_HEART : WORTH_FRUIT;
    }
    if (!personality_cares(personality, ROLL_ITEM, item->tick)) {
        return 0;
    }
    if (item->kind == ITEM_FRUIT) {
        return WORTH_FRUIT;
    }
    if (self->stones == STONES_CARRIED_MAX) {
        return 0;
    }
    return self->stones == 0 ? WORTH_FIRST_STONE : WORTH_STONE;
}

static bool wants_bird(const Sight *sight, const Personality *personality) {
    return sight->bird.flying && sight->self.stones > 0 && is_hurt(&sight->self) &&
           sight->tick - sight->bird.motion.tick >= personality->limits->reaction_ticks &&
           personality_cares(personality, ROLL_BIRD, sight->bird.motion.tick);
}

/* It waits for the bird a little ahead of it, and moves on if that chance has gone. */
static void consider_bird(Choice *choice) {
    const Sight *sight = choice->sight;
    const Motion *flight = &sight->bird.motion;
    int32_t ahead = motion_position(flight, sight->tick + BIRD_LEAD_TICKS).x;
    int32_t last_chance = motion_position(flight, sight->tick + BIRD_LEAD_TICKS / 2).x;
    bool in_front = (sight->self.x - last_chance) * sign_int(flight->vx) > 0;
    int32_t x = in_front && abs(sight->self.x - ahead) < 40 * SUBPIXELS ? sight->self.x : ahead;
    if (x > CAVEMAN_MIN_X && x < CAVEMAN_MAX_X) {
        consider(choice, level_with_self(sight, x), WORTH_BIRD);
    }
}

/* It keeps its last stone for a bird. */
static bool wants_to_attack(const Sight *sight, const Personality *personality) {
    const Caveman *rival = &sight->other;
    return !sight->survival && sight->self.stones > 1 && caveman_is_active(rival) &&
           sight->tick >= rival->daze_immune_until && !caveman_is_safe(rival, sight->tick) &&
           rival->action != ACTION_DIG &&
           personality_cares(personality, ROLL_MOOD, sight->tick / MOOD_TICKS);
}

static void consider_near_misses(Choice *choice, const Personality *personality) {
    const Sight *sight = choice->sight;
    Terrain terrain = sight_terrain(sight);
    for (const Rock *rock = sight->rocks; rock < sight->rocks + sight->rock_count; rock++) {
        if (rock->kind == ROCK_PEBBLE && !rock->passed &&
            abs(rock->motion.x - sight->self.x) < WORTH_NEAR_MISS * SUBPIXELS &&
            personality_cares(personality, ROLL_ITEM, rock->id) &&
            forecast_notices(sight, personality, rock)) {
            Vector place = rock_landing(rock, &terrain, sight->tick).at;
            int32_t width = sight->level->masks.rocks[ROCK_PEBBLE].width * SUBPIXELS;
            int32_t side = sight->self.x < place.x ? -1 : 1;
            place.x += side * ((width + BODY_WIDTH) / 2 + NEAR_MISS_GAP);
            consider(choice, place, WORTH_NEAR_MISS);
        }
    }
}

static Vector shelter(const Sight *sight) {
    Choice choice = {sight, {sight->self.x, GROUND_Y}, INT32_MIN};
    for (int i = 0; i < sight->level->ledge_count; i++) {
        const Ledge *ledge = &sight->level->ledges[i];
        if (sight->tick >= sight->ledge_mend_ticks[i]) {
            consider(&choice, (Vector){(ledge->x + ledge->width / 2) * SUBPIXELS, GROUND_Y}, 0);
        }
    }
    return choice.best;
}

Vector goal_position(const Sight *sight, const Personality *personality) {
    if (personality->style == STYLE_SHELTER) {
        return shelter(sight);
    }
    /* With nothing better to do it keeps away from the walls, where there is one way out. */
    int32_t x = clamp_int(sight->self.x, 40 * SUBPIXELS, ARENA_WIDTH - 40 * SUBPIXELS);
    Choice choice = {sight, level_with_self(sight, x), 0};
    if (personality->style == STYLE_DODGE) {
        return choice.best;
    }
    for (const Item *item = sight->items; item < sight->items + sight->item_count; item++) {
        consider(&choice, (Vector){item->x, item->y}, item_worth(sight, personality, item));
    }
    const Caveman *other = &sight->other;
    Terrain terrain = sight_terrain(sight);
    Vector beside = {other->x, terrain_below(&terrain, caveman_position(other), 0, sight->tick).y};
    if (sight->survival && other->present && caveman_is_out(other) &&
        sight->tick - other->action_tick >= personality->limits->reaction_ticks) {
        consider(&choice, beside, WORTH_REVIVAL);
    }
    if (wants_to_attack(sight, personality) && abs(other->x - sight->self.x) > ATTACK_NEAREST) {
        consider(&choice, beside, WORTH_ATTACK);
    }
    if (wants_bird(sight, personality)) {
        consider_bird(&choice);
    }
    consider_near_misses(&choice, personality);
    return choice.best;
}

static bool would_hit_bird(const Sight *sight, const Personality *personality) {
    const Motion *flight = &sight->bird.motion;
    Motion stone = throw_motion(caveman_position(&sight->self), 0, sight->tick + WIND_UP_TICKS);
    int32_t tick = stone.tick;
    while (motion_position(&stone, tick).y > flight->y && motion_speed(&stone, tick).y < 0) {
        tick++;
    }
    int32_t error = 2 * personality_blur(personality, ROLL_AIM, flight->tick + sight->self.stones);
    return abs(motion_position(flight, tick).x + error - sight->self.x) < 5 * SUBPIXELS;
}

static bool would_hit_rival(const Sight *sight, int32_t direction) {
    int32_t ahead = (sight->other.x - sight->self.x) * direction;
    return ahead > ATTACK_NEAREST && ahead < ATTACK_FARTHEST &&
           abs(sight->other.y - sight->self.y) < BODY_HEIGHT / 2;
}

static bool wants_to_whistle(const Sight *sight, const Personality *personality) {
    for (const Item *item = sight->items; item < sight->items + sight->item_count; item++) {
        if (item->kind != ITEM_STONE && item_worth(sight, personality, item) > 0 &&
            distance_to(sight, (Vector){item->x, item->y}) > WHISTLE_DISTANCE) {
            return !sight->pup_is_busy;
        }
    }
    return false;
}

static bool wants_to_call(const Sight *sight, const Personality *personality) {
    if (sight->survival) {
        return wants_to_whistle(sight, personality);
    }
    /* The near miss that filled the meter tells how long it has been full. */
    int32_t since = sight->self.streak_until - STREAK_TICKS;
    return sight->self.meter == METER_FULL && !caveman_is_safe(&sight->other, sight->tick) &&
           sight->tick - since >= personality->limits->reaction_ticks;
}

static bool wants_to_taunt(const Sight *sight, const Personality *personality) {
    int32_t hit_tick = sight->other.safe_until - SAFE_TICKS;
    return !sight->survival && sight->other.safe_until > 0 &&
           sight->tick - hit_tick == personality->limits->reaction_ticks;
}

Input goal_action(const Sight *sight, const Personality *personality, int32_t direction,
                  bool steady) {
    const Caveman *self = &sight->self;
    if (personality->style != STYLE_EVERYTHING || !caveman_is_free(self) ||
        (self->buttons & (INPUT_A | INPUT_B | INPUT_C))) {
        return 0;
    }
    if (steady && self->footing == FOOTING_STANDING) {
        if (direction == 0 ? wants_bird(sight, personality) &&
                                 sight->tick - self->action_tick > 2 * THROW_TICKS &&
                                 would_hit_bird(sight, personality)
                           : wants_to_attack(sight, personality) &&
                                 sight->tick - self->action_tick > GESTURE_TICKS &&
                                 would_hit_rival(sight, direction)) {
            return INPUT_A;
        }
        if (direction == 0 && wants_to_taunt(sight, personality)) {
            return INPUT_C;
        }
    }
    return wants_to_call(sight, personality) ? INPUT_B : 0;
}
