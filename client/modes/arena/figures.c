/* The cavemen, the animals, and what they pick up. */
#include <stdlib.h>

#include "client/modes/arena/drawing.h"

#include "client/draw/hat.h"
#include "client/draw/ui.h"
#include "client/draw/wave.h"
#include "shared/base/language.h"

enum {
    COVERING = 7, /* pixels apart, within which one caveman hides the other */
    SQUASH_TICKS = 6,
    HIT_FLASH_TICKS = 4,
    ITEM_FADING_TICKS = 90,
    JUMP_TOP_SPEED = SUBPIXELS * 3 / 2, /* slower than this, a jump shows its second frame */
};

bool figures_is_cheering(const View *view, int seat) {
    return arena_posture(view->current, seat).pose == POSE_CHEER &&
           arena_posture(view->confirmed, seat).pose == POSE_CHEER;
}

static Stance looping(Animation animation, float seconds) {
    return (Stance){animation, animation_frame_at(animation, seconds), 0};
}

static Stance stance_of(const ArenaDrawing *drawing, int seat) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    Posture posture = arena_posture(drawing->now, seat);
    int ticks = max_int(posture.ticks, 0);
    float seconds = (float)ticks / TICKS_PER_SECOND;
    float clock = drawing->state->seconds + (float)seat * 0.7F; /* so that they are not in step */
    if (drawing->finished && posture.pose != POSE_OUT && posture.pose != POSE_CHEER) {
        return looping(ANIMATION_IDLE, clock);
    }
    bool squashed = ticks < SQUASH_TICKS && caveman->footing_tick > drawing->now->phase_tick;
    if (swing_shows(posture.pose)) {
        return swing_stance(drawing, seat);
    }
    switch (posture.pose) {
    case POSE_TOTTER:
        return looping(ANIMATION_TOTTER, seconds);
    case POSE_SHOVED:
        return looping(ANIMATION_FALL, seconds);
    case POSE_RUN:
        return squashed ? looping(ANIMATION_LAND, 0) : looping(ANIMATION_RUN, seconds);
    case POSE_JUMP:
        return (Stance){ANIMATION_JUMP, -caveman->vy < JUMP_TOP_SPEED, 0};
    case POSE_FALL:
        return caveman->vy < JUMP_TOP_SPEED ? (Stance){ANIMATION_JUMP, 1, 0}
                                            : looping(ANIMATION_FALL, seconds);
    case POSE_THROW_FORWARD:
        return (Stance){ANIMATION_THROW, ticks >= WIND_UP_TICKS, 0};
    case POSE_THROW_UP:
        return (Stance){ANIMATION_THROW, 2 + (ticks >= WIND_UP_TICKS), 0};
    case POSE_DIG: /* he can be hit as if standing until he is hidden, so he must not sink yet */
        return (Stance){ANIMATION_DIG, ticks / 2 % 2, 0};
    case POSE_HIDDEN:
        return (Stance){ANIMATION_DIG, 2 + ticks / 25 % 2, HOLE_DEPTH};
    case POSE_HURT:
        return looping(ANIMATION_HURT, seconds);
    case POSE_DAZED:
        return looping(ANIMATION_DAZED, seconds);
    case POSE_CALL:
        return looping(ANIMATION_CALL, seconds);
    case POSE_TAUNT:
        return looping(ANIMATION_TAUNT, seconds);
    case POSE_OUT:
        return caveman->footing == FOOTING_STANDING || drawing->finished
                   ? looping(ANIMATION_OUT, clock)
                   : looping(ANIMATION_HURT, seconds);
    case POSE_CHEER:
        return looping(figures_is_cheering(drawing->view, seat) ? ANIMATION_CHEER : ANIMATION_IDLE,
                       clock);
    default:
        return squashed ? looping(ANIMATION_LAND, 0) : looping(ANIMATION_IDLE, clock);
    }
}

static void draw_dizzy_stars(const ArenaDrawing *drawing, Spot head) {
    for (int i = 0; i < 3; i++) {
        float angle = drawing->state->seconds * 6 + (float)i * 2.094F;
        art_stand(drawing->canvas, drawing->art, "dizzy", head.x + (int)(9 * wave_cos(angle)),
                  head.y + (int)(2.5F * wave_sin(angle)),
                  (PictureStyle){.frame = wave_sin(angle) < 0});
    }
}

/* How long a hole lasts; or, to one who tries to dig too soon, how long he must wait. */
static void draw_dig_gauge(const ArenaDrawing *drawing, const Caveman *caveman, Spot feet) {
    Rect rect = {feet.x - 8, feet.y + 7, 16, 2};
    int tick = drawing->now->tick;
    if (caveman->action == ACTION_DIG) {
        int left = caveman->action_tick + DIG_IN_TICKS + HIDDEN_TICKS - tick;
        arena_drawing_gauge(drawing, rect, left, HIDDEN_TICKS, COLOR_WHITE);
    } else if ((caveman->buttons & INPUT_DOWN) && feet.y == ARENA_GROUND &&
               tick < caveman->dig_ready_tick) {
        arena_drawing_gauge(drawing, rect, DIG_COOLDOWN_TICKS - (caveman->dig_ready_tick - tick),
                            DIG_COOLDOWN_TICKS, COLOR_GREY);
    }
}

static void draw_rescue(const ArenaDrawing *drawing, const Caveman *caveman, Spot feet) {
    int y = feet.y - HEAD_HEIGHT - 6;
    if (caveman->revive_tick) {
        arena_drawing_gauge(drawing, (Rect){feet.x - 10, y, 20, 3},
                            drawing->now->tick - caveman->revive_tick, REVIVE_TICKS, COLOR_LIME);
    } else {
        TextStyle style = {COLOR_WHITE, COLOR_LIME, COLOR_INK, .align = ALIGN_CENTER};
        int reach = text_width(drawing->art->font, tr("Help!")) / 2 + 1;
        text_draw(drawing->canvas, drawing->art->font,
                  clamp_int(feet.x, reach, SCREEN_WIDTH - reach),
                  y - 7 - drawing->now->tick / 20 % 2, style, tr("Help!"));
    }
}

/* What floats about a caveman. */
static void draw_signs(const ArenaDrawing *drawing, int seat, Stance stance, Spot feet) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    int top = feet.y - HEAD_HEIGHT;
    if (stance.animation == ANIMATION_DAZED || stance.animation == ANIMATION_OUT) {
        draw_dizzy_stars(drawing,
                         (Spot){feet.x, top + (stance.animation == ANIMATION_OUT ? 6 : 2)});
    }
    if (drawing->finished) {
        return;
    }
    draw_dig_gauge(drawing, caveman, feet);
    swing_draw_signs(drawing, seat, feet);
    if (caveman_is_out(caveman) && drawing->now->survival && drawing->now->phase == PHASE_PLAYING) {
        draw_rescue(drawing, caveman, feet);
    }
    bool waiting = drawing->now->phase == PHASE_LOBBY || drawing->now->phase == PHASE_COUNTDOWN;
    if (waiting && seat == drawing->view->seat) {
        sign_you(drawing->canvas, drawing->art, seat, feet.x, top - drawing->now->tick / 15 % 2);
    }
}

/* What he carries goes behind him, so that it never covers what can be hit. */
static void draw_gear(const ArenaDrawing *drawing, int seat, Stance stance, Spot feet) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    if (drawing->finished || stance.sunk || caveman_is_out(caveman)) {
        return;
    }
    bool swings = stance.animation == ANIMATION_SWING || stance.animation == ANIMATION_MISS;
    if (drawing->now->twist == TWIST_NIGHT) {
        art_stand(drawing->canvas, drawing->art, "torch", feet.x - caveman->facing * 13, feet.y - 9,
                  (PictureStyle){.frame = drawing->now->tick / 6 + seat});
    }
    gifts_draw_worn(drawing, seat, feet, swings);
    if (swings) {
        swing_draw_club(drawing, seat, feet);
    }
}

static void draw_caveman(const ArenaDrawing *drawing, int seat) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    int tick = drawing->now->tick;
    Stance stance = stance_of(drawing, seat);
    Spot feet = arena_drawing_caveman(drawing, seat);
    PictureStyle style = {.frame = stance.frame, .flip = caveman->facing < 0, .sunk = stance.sunk};
    if (stance.animation == ANIMATION_HURT) {
        bool struck = drawing->state->flashes && tick - caveman->action_tick < HIT_FLASH_TICKS;
        style.tint = struck ? COLOR_WHITE : COLOR_NONE;
    } else if (caveman_is_safe(caveman, tick) && !caveman_is_out(caveman) && !drawing->finished) {
        /* He never vanishes, since he must still be steered. */
        style.fade = drawing->state->flashes ? arena_drawing_blinks(drawing, 5) * DITHER_FULL / 2
                                             : DITHER_FULL / 4;
    }
    int hop = stance.animation == ANIMATION_CHEER ? (int[]){0, 4, 6, 2}[stance.frame % 4] : 0;
    draw_gear(drawing, seat, stance, (Spot){feet.x, feet.y - hop});
    skin_draw(drawing->canvas, &drawing->art->skins[seat], stance.animation, feet.x,
              feet.y + stance.sunk - hop, style);
    hat_draw(drawing->canvas, drawing->art, seat, stance.animation, feet.x,
             feet.y + stance.sunk - hop, style);
    if (stance.animation == ANIMATION_DIG) {
        art_stand(drawing->canvas, drawing->art, theme_of(drawing->level)->mound, feet.x,
                  feet.y + 3, (PictureStyle){0});
    }
    draw_signs(drawing, seat, stance, feet);
}

static const char *item_sprite(int32_t kind) {
    static const char *const names[ITEM_KIND_COUNT] = {
        "", "loose_stone", "fruit", "meat", "gift_shell", "gift_feather", "gift_club", "gift_horn"};
    return names[kind];
}

static void draw_item(const ArenaDrawing *drawing, const Item *item) {
    int tick = drawing->now->tick;
    Spot at = arena_drawing_mix(drawing, item_position(item, drawing->before->tick),
                                item_position(item, tick));
    int beat = (tick - item->tick) / 8;
    bool fading = item_ticks_left(item, tick) < ITEM_FADING_TICKS &&
                  (arena_drawing_blinks(drawing, 8) || !drawing->state->flashes);
    int bob = beat / 3 % 2;
    arena_drawing_ringed(drawing, arena_drawing_picture(drawing, item_sprite(item->kind)),
                         (Spot){at.x, at.y - bob},
                         (PictureStyle){.frame = bob, .fade = fading ? DITHER_FULL / 2 : 0},
                         item_is_gift(item->kind) && !fading ? COLOR_LIME : COLOR_NONE);
    /* The twinkle tells what to pick up from what to run from. */
    if (beat % 8 < 2) {
        art_stand(drawing->canvas, drawing->art, "twinkle", at.x + 3, at.y - 6,
                  (PictureStyle){.frame = beat});
    }
}

static PupLook pup_look(const ArenaDrawing *drawing) {
    const Pup *pup = &drawing->now->pup;
    if (drawing->finished) {
        return drawing->confirmed->won ? PUP_LOOK_PERK : PUP_LOOK_SIT;
    }
    if (pup->y < ARENA_GROUND * SUBPIXELS) {
        return PUP_LOOK_HOP;
    }
    if (pup->state == PUP_ASLEEP || pup->state == PUP_FLEEING) {
        return pup->state == PUP_ASLEEP ? PUP_LOOK_SLEEP : PUP_LOOK_FLEE;
    }
    if (pup->vx == 0) {
        return pup->state == PUP_IDLE ? PUP_LOOK_SIT : PUP_LOOK_PERK;
    }
    return abs(pup->vx) > PUP_MAX_SPEED / 2 ? PUP_LOOK_RUN : PUP_LOOK_WALK;
}

static void draw_pup(const ArenaDrawing *drawing) {
    const Pup *pup = &drawing->now->pup;
    Spot at = arena_drawing_mix(drawing, (Vector){drawing->before->pup.x, drawing->before->pup.y},
                                (Vector){pup->x, pup->y});
    at.y = drawing->finished ? ARENA_GROUND : at.y;
    ui_pup(drawing->canvas, drawing->art, pup_look(drawing), at.x, at.y, pup->facing < 0,
           drawing->state->seconds);
    art_stand(drawing->canvas, drawing->art, item_sprite(drawing->now->pup_carrying),
              at.x + pup->facing * 10, at.y, (PictureStyle){.flip = pup->facing < 0});
}

/* Cavemen pass through each other, and the one behind must not get lost. */
static void point_out_if_covered(const ArenaDrawing *drawing, int seat) {
    Spot own = arena_drawing_caveman(drawing, seat);
    Spot other = arena_drawing_caveman(drawing, 1 - seat);
    if (caveman_is_active(&drawing->now->cavemen[seat]) &&
        drawing->now->cavemen[1 - seat].present && abs(own.x - other.x) < COVERING &&
        abs(own.y - other.y) < COVERING) {
        art_stand(drawing->canvas, drawing->art, "pointer", own.x,
                  min_int(own.y, other.y) - HEAD_HEIGHT, (PictureStyle){.frame = seat});
    }
}

void figures_draw(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    if (world->bird.flying && !drawing->finished) {
        Spot at = arena_drawing_in_flight(drawing, &world->bird.motion, 0);
        arena_drawing_ringed(drawing, arena_drawing_picture(drawing, item_sprite(world->bird.gift)),
                             (Spot){at.x, at.y + ITEM_SIZE}, (PictureStyle){0}, COLOR_LIME);
        art_stand(drawing->canvas, drawing->art, "bird", at.x, at.y + 3,
                  (PictureStyle){.frame = world->tick / 7, .flip = world->bird.motion.vx < 0});
    }
    for (const Item *item = world->items; item < world->items + ITEM_CAPACITY; item++) {
        if (item->kind != ITEM_NONE && !drawing->finished) {
            draw_item(drawing, item);
        }
    }
    if (arena_has_pup(world)) {
        draw_pup(drawing);
    }
    /* The viewer's own caveman goes in front. */
    int behind = drawing->view->seat == 0 ? 1 : 0;
    for (int i = 0; i < SEAT_COUNT; i++) {
        if (world->cavemen[behind ^ i].present) {
            draw_caveman(drawing, behind ^ i);
        }
    }
    point_out_if_covered(drawing, behind);
}
