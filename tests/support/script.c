#include "tests/support/script.h"

#include <stdlib.h>

#include "shared/modes/arena/club.h"
#include "shared/modes/arena/rock.h"
#include "shared/rules/random.h"

enum {
    FEAR = 30 * SUBPIXELS,
    STEP = 6 * SUBPIXELS,
};

typedef struct {
    const ArenaWorld *world;
    const ArenaLevel *level;
    int seat;
    int32_t delay_ticks; /* before it sees a rock; with 0 it fears even its own */
} Eyes;

static bool sees(const Eyes *eyes, const Rock *rock) {
    int32_t appeared = rock->striker ? rock->struck_tick : rock->id / ROCK_SOURCE_COUNT;
    return rock->kind != ROCK_NONE &&
           (eyes->delay_ticks == 0 ||
            (rock_owner(rock) != eyes->seat && eyes->world->tick - appeared >= eyes->delay_ticks));
}

/* The example in docs/bots.md, which is drawn to `home` by a twentieth of the distance. */
static Input dodge(const Eyes *eyes, int32_t home, int32_t roll_gap) {
    const ArenaWorld *world = eyes->world;
    int32_t x = world->cavemen[eyes->seat].x;
    int32_t threats[ROCK_CAPACITY + FIRE_CAPACITY];
    int count = 0;
    for (const Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
        if (sees(eyes, rock)) {
            Vector speed = motion_speed(&rock->motion, world->tick);
            int32_t nearness = (x - motion_position(&rock->motion, world->tick).x) * speed.x;
            if (!rock_is_warning(rock, world->tick) && speed.y == 0 && nearness > 0 &&
                nearness < roll_gap * SUBPIXELS * SUBPIXELS) {
                return INPUT_UP;
            }
            threats[count++] = arena_rock_landing(world, eyes->level, rock).at.x;
        }
    }
    for (const Fire *fire = world->fires; fire < world->fires + FIRE_CAPACITY; fire++) {
        if (fire_is_burning(fire, world->tick)) {
            threats[count++] = fire->x;
        }
    }
    static const Input moves[] = {0, INPUT_LEFT, INPUT_RIGHT};
    Input best = 0;
    int32_t least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(moves); i++) {
        int32_t there = x + input_direction(moves[i]) * STEP;
        int32_t danger = abs(there - home);
        for (int j = 0; j < count; j++) {
            danger += 20 * max_int(0, FEAR - abs(there - threats[j]));
        }
        if (danger < least) {
            least = danger;
            best = moves[i];
        }
    }
    return best;
}

/* Turns to a rock that is about to come within reach, and swings a little early or late. */
static Input swing(const Eyes *eyes) {
    const ArenaWorld *world = eyes->world;
    const Caveman *self = &world->cavemen[eyes->seat];
    for (const Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
        if (!sees(eyes, rock) || !club_suits(self, eyes->seat, rock, world->tick)) {
            continue;
        }
        int32_t most = eyes->delay_ticks / 3;
        int32_t error = random_between(random_mix((uint32_t)rock->id), -most, most);
        Vector at =
            motion_position(&rock->motion, world->tick + WIND_UP_TICKS + SWING_TICKS / 2 + error);
        int32_t facing = at.x < self->x ? -1 : 1;
        if (at.y <= self->y &&
            club_reaches(caveman_position(self), facing,
                         &rock_masks(eyes->level, world->twist)[rock->kind], at)) {
            return INPUT_C | (facing == self->facing ? 0 : facing < 0 ? INPUT_LEFT : INPUT_RIGHT);
        }
    }
    return 0;
}

static Input play_as_person(const Eyes *eyes, bool shadows) {
    const ArenaWorld *world = eyes->world;
    const Caveman *self = &world->cavemen[eyes->seat];
    Pose pose = arena_posture(world, eyes->seat).pose;
    if (pose == POSE_WIND_UP || pose == POSE_SWING) {
        return 0;
    }
    Input swinging = shadows || !world->duel ? 0 : swing(eyes);
    Input moving = dodge(eyes, shadows ? world->cavemen[1 - eyes->seat].x : ARENA_WIDTH / 2, 50);
    bool rising = self->footing == FOOTING_JUMPING && self->vy < 0;
    return swinging ? swinging : moving | (rising ? INPUT_UP : 0);
}

Input script_think(Script *script, const ArenaWorld *world, const ArenaLevel *level, int seat) {
    Eyes eyes = {world, level, seat, script->delay_ticks};
    if (script->kind == SCRIPT_PERSON || script->kind == SCRIPT_SHADOW) {
        return play_as_person(&eyes, script->kind == SCRIPT_SHADOW);
    }
    if (script->kind == SCRIPT_MASHER) {
        int32_t gap = world->cavemen[1 - seat].x - world->cavemen[seat].x;
        return (gap < 0 ? INPUT_LEFT : INPUT_RIGHT) | (world->tick % 2 ? INPUT_C : 0);
    }
    if (script->kind == SCRIPT_EXAMPLE || world->tick % script->delay_ticks == 0) {
        eyes.delay_ticks = 0;
        script->answers[(world->tick + script->delay_ticks) % SCRIPT_MAX_DELAY] =
            dodge(&eyes, ARENA_WIDTH / 2, 60);
        script->held = script->answers[world->tick % SCRIPT_MAX_DELAY];
    }
    return script->held;
}
