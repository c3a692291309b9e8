#include "tests/support/pupil.h"

#include <stdlib.h>
#include <string.h>

enum {
    READING_TICKS = 3 * TICKS_PER_SECOND,
    THINKING_TICKS = 15,
    JUMP_TICKS = 30,
};

void pupil_read(Pupil *pupil, const char *line) {
    static const char *const names[INPUT_BUTTON_COUNT] = {"{left}",  "{right}", "{jump}", "{dig}",
                                                          "{throw}", "{call}",  "{swing}"};
    *pupil = (Pupil){.allowed = pupil->allowed, .hold_ticks = READING_TICKS};
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        pupil->newest |= (Input)((strstr(line, names[button]) != NULL) << button);
    }
    pupil->allowed |= pupil->newest;
}

static Input toward(int32_t pixels, int32_t near_enough) {
    if (abs(pixels) <= near_enough) {
        return 0;
    }
    return pixels < 0 ? INPUT_LEFT : INPUT_RIGHT;
}

static Input go_for_fruit(const ArenaWorld *world, const Caveman *self) {
    for (const Item *item = world->items; item < world->items + ITEM_CAPACITY; item++) {
        if (item->kind == ITEM_FRUIT) {
            int32_t away = (item->x - self->x) / SUBPIXELS;
            bool jumps = item->y < self->y && abs(away) < 90 && !(self->buttons & INPUT_UP) &&
                         self->footing == FOOTING_STANDING;
            return toward(away, 8) | (jumps ? INPUT_UP : 0);
        }
    }
    return 0;
}

static Input go_for_bird(const ArenaWorld *world, const Caveman *self) {
    const Motion *flight = &world->bird.motion;
    int32_t away = (motion_position(flight, world->tick).x - self->x) / SUBPIXELS;
    if (!world->bird.flying) {
        return 0;
    }
    return abs(away) > 16 ? toward(away, 0) : self->buttons & INPUT_A ? 0 : INPUT_A;
}

static Input go_for_boulder(const ArenaWorld *world, const Caveman *self) {
    for (const Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
        int32_t away = (motion_position(&rock->motion, world->tick).x - self->x) / SUBPIXELS;
        if (rock_is_rolling(rock) && away * rock->motion.vx < 0) {
            if (away * self->facing < 0) {
                return toward(away, 0);
            }
            if (abs(away) < 48) {
                return self->buttons & INPUT_C ? 0 : INPUT_C;
            }
        }
    }
    return 0;
}

Input pupil_think(Pupil *pupil, const ArenaWorld *world) {
    const Caveman *self = &world->cavemen[0];
    if (pupil->hold_ticks-- <= 0) {
        Input wanted = pupil->newest & INPUT_C   ? go_for_boulder(world, self)
                       : pupil->newest & INPUT_A ? go_for_bird(world, self)
                                                 : go_for_fruit(world, self);
        pupil->held = wanted & pupil->allowed;
        pupil->hold_ticks = pupil->held & INPUT_UP ? JUMP_TICKS : THINKING_TICKS;
    }
    return pupil->held;
}
