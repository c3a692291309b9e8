#include "client/modes/arena/title_pup.h"

#include <stdlib.h>

#include "client/draw/ui.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/modes/arena/arena_level.h"

enum {
    START_X = 56,
    VECTOR_TICKS = 12, /* F3 draws a speed as the way that it covers in this long */
};

_Static_assert(sizeof(TitlePup) <= MASCOT_STATE_BYTES, "state too large");

static Vector point_at(int x, int y) {
    return (Vector){clamp_int(x, 0, SCREEN_WIDTH) * SUBPIXELS,
                    clamp_int(y, 0, SCREEN_HEIGHT) * SUBPIXELS};
}

static void start(void *state) {
    ((TitlePup *)state)->pup = pup_start(START_X * SUBPIXELS, 0);
}

static bool poke(void *state, int x, int y) {
    TitlePup *pet = state;
    pet->senses.poked = pup_touches(&pet->pup, point_at(x, y));
    return pet->senses.poked;
}

static PupLook look_of(const TitlePup *pet) {
    const Pup *pup = &pet->pup;
    if (pup->y < ARENA_GROUND * SUBPIXELS) {
        return PUP_LOOK_HOP;
    }
    if (pup->state == PUP_ASLEEP) {
        return PUP_LOOK_SLEEP;
    }
    if (pup->vx != 0) {
        return abs(pup->vx) > PUP_MAX_SPEED / 2 ? PUP_LOOK_RUN : PUP_LOOK_WALK;
    }
    return pet->senses.noticed ? PUP_LOOK_PERK : PUP_LOOK_SIT;
}

static void draw_steering(Canvas *canvas, const Art *art, const TitlePup *pet, int x, int y) {
    PupSteering steering = pup_steering(&pet->pup, &pet->senses);
    canvas_line(canvas, x, y, steering.goal.x / SUBPIXELS, steering.goal.y / SUBPIXELS, COLOR_GREY);
    canvas_line(canvas, x, y, x + steering.desired.x * VECTOR_TICKS / SUBPIXELS, y, COLOR_AQUA);
    canvas_line(canvas, x, y - 2, x + pet->pup.vx * VECTOR_TICKS / SUBPIXELS, y - 2, COLOR_LIME);
    text_draw(canvas, art->font, x, y + 6,
              (TextStyle){.color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER},
              trc("pup", pup_state_name((PupState)pet->pup.state)));
}

static void draw(void *state, Canvas *canvas, const Art *art, const MascotFrame *frame) {
    TitlePup *pet = state;
    pet->owed_ticks += frame->frame_seconds * TICKS_PER_SECOND;
    while (pet->owed_ticks >= 0.5F) { /* rounding keeps it at one a frame, at 60 a second */
        pet->senses.has_target = frame->mouse_awake;
        pet->senses.target = point_at(frame->mouse_x, frame->mouse_y);
        pet->senses.noticed = pet->senses.has_target && pup_touches(&pet->pup, pet->senses.target);
        pup_step(&pet->pup, &pet->senses, ++pet->tick);
        pet->senses.poked = false;
        pet->owed_ticks -= 1;
    }
    int x = pet->pup.x / SUBPIXELS, y = pet->pup.y / SUBPIXELS;
    ui_pup(canvas, art, look_of(pet), x, y, pet->pup.facing < 0, frame->seconds);
    if (frame->debug) {
        draw_steering(canvas, art, pet, x, y - PUP_HEIGHT / 2);
    }
}

static MascotPose pose(const void *state) {
    const Pup *pup = &((const TitlePup *)state)->pup;
    return (MascotPose){.feet = {pup->x / SUBPIXELS, pup->y / SUBPIXELS},
                        .ground = ARENA_GROUND,
                        .asleep = pup->state == PUP_ASLEEP};
}

static void carry(void *state, int pixels) {
    Pup *pup = &((TitlePup *)state)->pup;
    pup->x += pixels * SUBPIXELS;
    pup->wander_x += pixels * SUBPIXELS;
}

const Mascot title_pup = {.start = start, .poke = poke, .draw = draw, .pose = pose, .carry = carry};
