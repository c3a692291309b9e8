#include "shared/modes/arena/bot/goal.h"

#include <stdlib.h>

#include "shared/modes/arena/bot/forecast.h"
#include "shared/modes/arena/club.h"
#include "shared/modes/arena/rock.h"
#include "shared/modes/arena/throw.h"

/* How many pixels it would go for each. */
enum {
    WORTH_REFUGE = 2000, /* from the lava */
    WORTH_REVIVAL = 900,
    WORTH_HEART = 500,
    WORTH_SHELL = 450,
    WORTH_GIFT = 260,
    WORTH_BIRD = 330,
    WORTH_FRUIT = 170,
    WORTH_FIRST_STONE = 200,
    WORTH_STONE = 70,
    WORTH_ATTACK = 130,
    WORTH_NEAR_MISS = 50,
};

enum {
    MOOD_TICKS = 3 * TICKS_PER_SECOND, /* for which it keeps to one mood */
    STROLL_TICKS = 50,
    STROLL_NEAREST = 4 * SUBPIXELS,
    STROLL_FARTHEST = 14 * SUBPIXELS,
    HOME_NEAREST = 30 * SUBPIXELS, /* from the middle */
    HOME_FARTHEST = 110 * SUBPIXELS,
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
    if (sight->tick - item->tick < personality->limits.reaction_ticks) {
        return 0;
    }
    if (!personality_uses(personality, item_is_gift(item->kind) ? TACTIC_GIFTS : TACTIC_GATHER) ||
        (item->kind == ITEM_HORN && !personality_uses(personality, TACTIC_CALL))) {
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
    if (item_is_gift(item->kind)) {
        return item->kind == ITEM_SHELL && !self->shell ? WORTH_SHELL : WORTH_GIFT;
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
    return personality_uses(personality, TACTIC_GATHER) && sight->bird.flying &&
           sight->self.stones > 0 && (is_hurt(&sight->self) || sight->task.hunts_birds) &&
           sight->tick - sight->bird.motion.tick >= personality->limits.reaction_ticks &&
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
    return personality_uses(personality, TACTIC_THROW) && !sight->survival &&
           sight->self.stones > 1 && caveman_is_active(rival) &&
           sight->tick >= rival->daze_immune_until && !caveman_is_safe(rival, sight->tick) &&
           rival->action != ACTION_DIG &&
           personality_cares(personality, ROLL_MOOD, sight->tick / MOOD_TICKS);
}

static void consider_near_misses(Choice *choice, const Personality *personality) {
    const Sight *sight = choice->sight;
    Terrain terrain = sight_terrain(sight);
    int32_t worth = WORTH_NEAR_MISS + sight->task.near_miss_worth;
    for (const Rock *rock = sight->rocks; rock < sight->rocks + sight->rock_count; rock++) {
        if (rock->kind == ROCK_PEBBLE && !rock->striker && !rock->passed &&
            abs(rock->motion.x - sight->self.x) < worth * SUBPIXELS &&
            personality_cares(personality, ROLL_ITEM, rock->id) &&
            forecast_notices(sight, personality, rock)) {
            Vector place = rock_landing(rock, &terrain, sight->tick).at;
            int32_t width = sight_mask(sight, ROCK_PEBBLE)->width * SUBPIXELS;
            int32_t side = sight->self.x < place.x ? -1 : 1;
            place.x += side * ((width + BODY_WIDTH) / 2 + NEAR_MISS_GAP);
            consider(choice, place, worth);
        }
    }
}

static void consider_refuges(Choice *choice) {
    const Sight *sight = choice->sight;
    for (int i = 0; i < sight->level->ledge_count; i++) {
        const Ledge *ledge = &sight->level->ledges[i];
        int32_t left = ledge_x_at(ledge, sight->tick) * SUBPIXELS;
        int32_t inset = ledge->width * SUBPIXELS / 4;
        if (sight->tick >= sight->ledge_mend_ticks[i]) {
            consider(choice,
                     (Vector){clamp_int(sight->self.x, left + inset, left + 3 * inset),
                              ledge->y * SUBPIXELS},
                     WORTH_REFUGE);
        }
    }
}

/* With nothing better to do it paces about on its own side, and keeps from the wall, where there is
 * one way out. */
static Vector stroll(const Sight *sight, const Personality *personality) {
    int32_t turn = sight->tick / STROLL_TICKS;
    int32_t side = sight->self.x < sight->other.x ? -1 : 1;
    int32_t home = personality_roll(personality, ROLL_SPOT, turn / 8, HOME_NEAREST, HOME_FARTHEST);
    int32_t pace = personality_roll(personality, ROLL_SPOT, -turn, STROLL_NEAREST, STROLL_FARTHEST);
    return level_with_self(sight, ARENA_WIDTH / 2 + side * (home + (turn % 2 ? pace : -pace)));
}

Goal goal_choose(const Sight *sight, const Personality *personality) {
    Vector (*haunt)(const Sight *) = personality->style.haunt;
    Choice choice = {sight, haunt ? haunt(sight) : stroll(sight, personality), 0};
    consider(&choice, sight->task.place, sight->task.place_worth);
    if (sight->has_lava && lava_age(sight->tick - sight->round_tick) >=
                               personality->limits.reaction_ticks - LAVA_WARNING_TICKS) {
        consider_refuges(&choice);
    }
    for (const Item *item = sight->items; item < sight->items + sight->item_count; item++) {
        consider(&choice, (Vector){item->x, item->y}, item_worth(sight, personality, item));
    }
    const Caveman *other = &sight->other;
    Terrain terrain = sight_terrain(sight);
    Vector beside = {other->x, terrain_below(&terrain, caveman_position(other), 0, sight->tick).y};
    if (sight->survival && other->present && caveman_is_out(other) &&
        sight->tick - other->action_tick >= personality->limits.reaction_ticks) {
        consider(&choice, beside, WORTH_REVIVAL);
    }
    if (wants_to_attack(sight, personality) && abs(other->x - sight->self.x) > ATTACK_NEAREST) {
        consider(&choice, beside, WORTH_ATTACK);
    }
    if (wants_bird(sight, personality)) {
        consider_bird(&choice);
    }
    if (personality_uses(personality, TACTIC_GATHER)) {
        consider_near_misses(&choice, personality);
    }
    return (Goal){choice.best, choice.best_gain};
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
        if ((item->kind == ITEM_FRUIT || item->kind == ITEM_MEAT) &&
            item_worth(sight, personality, item) > 0 &&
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
    return personality_uses(personality, TACTIC_CALL) && sight->self.meter == METER_FULL &&
           !caveman_is_safe(&sight->other, sight->tick) &&
           sight->tick - since >= personality->limits.reaction_ticks;
}

static bool wants_to_taunt(const Sight *sight, const Personality *personality) {
    int32_t hit_tick = sight->other.safe_until - SAFE_TICKS;
    return !sight->survival && sight->other.safe_until > 0 &&
           sight->tick - hit_tick == personality->limits.reaction_ticks;
}

/* A shove costs it a moment in the open, so it waits until the rival has something to dodge. */
static bool wants_to_shove(const Sight *sight, const Personality *personality) {
    const Caveman *rival = &sight->other;
    Vector feet = {sight->self.x + sight->self.vx * WIND_UP_TICKS, sight->self.y};
    Vector then = {rival->x + rival->vx * WIND_UP_TICKS, rival->y};
    if (sight->survival || !personality_uses(personality, TACTIC_SHOVE) ||
        !club_can_shove(rival, sight->tick) ||
        !club_reaches(feet, sight->self.facing, &sight->level->masks.body_stand, then) ||
        !personality_cares(personality, ROLL_SWING, sight->tick / MOOD_TICKS)) {
        return false;
    }
    Terrain terrain = sight_terrain(sight);
    bool worth_it = false;
    for (const Rock *rock = sight->rocks; rock < sight->rocks + sight->rock_count; rock++) {
        Landing landing = rock_landing(rock, &terrain, sight->tick);
        int32_t ahead = (landing.at.x - then.x) * sight->self.facing;
        int32_t wait = landing.tick - sight->tick - WIND_UP_TICKS - TOTTER_TICKS;
        if (forecast_notices(sight, personality, rock)) {
            if (abs(landing.at.x - feet.x) < 2 * BODY_WIDTH && wait < SHOVED_TICKS) {
                return false;
            }
            worth_it |= ahead > 0 && ahead < SHOVED_TICKS * SHOVE_SPEED && wait > 0 &&
                        wait < 2 * SHOVED_TICKS;
        }
    }
    return worth_it;
}

Input goal_taunt(const Sight *sight, const Personality *personality) {
    return sight->round_over && wants_to_taunt(sight, personality) ? INPUT_C : 0;
}

Input goal_action(const Sight *sight, const Personality *personality, int32_t direction,
                  bool steady) {
    const Caveman *self = &sight->self;
    if (!caveman_is_free(self, sight->tick + 1) ||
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
        if (sight->duel ? wants_to_shove(sight, personality)
                        : direction == 0 && wants_to_taunt(sight, personality)) {
            return INPUT_C;
        }
    }
    return wants_to_call(sight, personality) ? INPUT_B : 0;
}
