/* The swing. The club is a sprite apart from the skin: it reaches beyond a skin's cell, a gift
 * changes it, and it has to read the same whoever holds it. */
#include "client/modes/arena/drawing.h"

/* The frames of the club's sprite, and of the swing's row in a skin. */
enum {
    CLUB_RAISED,
    CLUB_COCKED,
    CLUB_OVERHEAD,
    CLUB_HIGH,
    CLUB_LEVEL,
    CLUB_DOWN
};
enum {
    BODY_RAISED,
    BODY_COCKED,
    BODY_OVERHEAD,
    BODY_FORWARD
};

enum {
    COCKED_TICK = 4, /* of the wind-up */
    GLINT_TICKS = 4, /* at its end */
    SWOOSH_FRAMES = 3,
    NO_SWOOSH = -1,
};

typedef struct {
    Stance stance;
    int club;
    int swoosh;
} SwingFrame;

bool swing_shows(Pose pose) {
    return pose == POSE_WIND_UP || pose == POSE_SWING || pose == POSE_STRIKE || pose == POSE_MISS;
}

static SwingFrame sweeping(int club, int swoosh) {
    int body = club < CLUB_LEVEL ? BODY_OVERHEAD : BODY_FORWARD;
    return (SwingFrame){{ANIMATION_SWING, body, 0}, club, swoosh};
}

/* The club stops on the rock that it met. One that it smashed is gone, and may have been anywhere.
 */
static int club_at_contact(const ArenaDrawing *drawing, int seat) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    for (int slot = 0; slot < ROCK_CAPACITY; slot++) {
        const Rock *rock = &drawing->now->rocks[slot];
        if (rock->kind != ROCK_NONE && rock->striker == 1 + seat &&
            rock->struck_tick == caveman->action_tick) {
            int ahead = (rock->motion.x - caveman->x) * caveman->facing / SUBPIXELS;
            int above = (caveman->y - rock->motion.y) / SUBPIXELS;
            return above < CHEST_HEIGHT + 4 ? CLUB_LEVEL
                   : ahead < CLUB_FRONT / 2 ? CLUB_OVERHEAD
                                            : CLUB_HIGH;
        }
    }
    return CLUB_HIGH;
}

static SwingFrame frame_of(const ArenaDrawing *drawing, int seat) {
    Posture posture = arena_posture(drawing->now, seat);
    int ticks = clamp_int(posture.ticks, 0, OPEN_TICKS);
    switch (posture.pose) {
    case POSE_WIND_UP:
        return ticks < COCKED_TICK
                   ? (SwingFrame){{ANIMATION_SWING, BODY_RAISED, 0}, CLUB_RAISED, NO_SWOOSH}
                   : (SwingFrame){{ANIMATION_SWING, BODY_COCKED, 0}, CLUB_COCKED, NO_SWOOSH};
    case POSE_SWING: {
        int part = min_int(ticks * SWOOSH_FRAMES / SWING_TICKS, SWOOSH_FRAMES - 1);
        return sweeping(CLUB_HIGH + part, part);
    }
    case POSE_STRIKE:
        if (ticks < FREEZE_TICKS) {
            return sweeping(club_at_contact(drawing, seat), NO_SWOOSH);
        }
        return ticks < (FREEZE_TICKS + STRIKE_TICKS) / 2 ? sweeping(CLUB_LEVEL, 1)
                                                         : sweeping(CLUB_DOWN, 2);
    default:
        return (SwingFrame){{ANIMATION_MISS, ticks >= OPEN_TICKS / 2, 0}, CLUB_DOWN, NO_SWOOSH};
    }
}

Stance swing_stance(const ArenaDrawing *drawing, int seat) {
    return frame_of(drawing, seat).stance;
}

/* Where the hand is in that frame, from the feet. docs/art.md gives these to those who paint. */
static Spot grip_of(Stance stance) {
    static const Spot grips[] = {[BODY_RAISED] = {-9, -13},
                                 [BODY_COCKED] = {-11, -11},
                                 [BODY_OVERHEAD] = {10, -16},
                                 [BODY_FORWARD] = {8, -8}};
    return stance.animation == ANIMATION_MISS ? (Spot){8, -6} : grips[stance.frame];
}

void swing_draw_club(const ArenaDrawing *drawing, int seat, Spot feet) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    SwingFrame frame = frame_of(drawing, seat);
    bool flip = caveman->facing < 0;
    if (frame.swoosh != NO_SWOOSH) {
        arena_drawing_ringed(drawing, arena_drawing_picture(drawing, "swoosh"), feet,
                             (PictureStyle){.frame = frame.swoosh, .flip = flip},
                             palette_seat_color(seat));
    }
    bool great = caveman_has_great_club(caveman, drawing->now->tick);
    const Picture *club = arena_drawing_picture(drawing, great ? "great_club" : "club");
    Spot grip = grip_of(frame.stance);
    grip = (Spot){feet.x + (flip ? -grip.x - 1 : grip.x),
                  feet.y + grip.y + (club ? club->height / 2 : 0)};

    /* It lights up as it is drawn back, so that the rival can time the blow too. */
    Posture posture = arena_posture(drawing->now, seat);
    Color glow = COLOR_NONE;
    if (posture.pose == POSE_WIND_UP) {
        glow = posture.ticks < WIND_UP_TICKS - GLINT_TICKS ? palette_seat_color(seat) : COLOR_WHITE;
    }
    arena_drawing_ringed(drawing, club, grip, (PictureStyle){.frame = frame.club, .flip = flip},
                         glow);
}

/* One who totters is still in control, so this shows whatever he does: which way, and how soon. */
static void draw_shove_warning(const ArenaDrawing *drawing, const Caveman *caveman, Spot feet) {
    enum {
        CHEVRONS = 3,
        STEP = 5
    };
    int left = clamp_int(caveman->shove_tick - drawing->now->tick, 1, TOTTER_TICKS);
    int lit = CHEVRONS - (left - 1) * CHEVRONS / TOTTER_TICKS;
    for (int i = 0; i < CHEVRONS; i++) {
        art_stand(drawing->canvas, drawing->art, "chevron",
                  feet.x + (i - 1) * STEP * caveman->shove_direction, feet.y - HEAD_HEIGHT - 1,
                  (PictureStyle){.flip = caveman->shove_direction < 0,
                                 .dye = PALETTE[i < lit ? COLOR_YELLOW : COLOR_GREY]});
    }
}

void swing_draw_signs(const ArenaDrawing *drawing, int seat, Spot feet) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    Posture posture = arena_posture(drawing->now, seat);
    if (caveman_is_tottering(caveman)) {
        draw_shove_warning(drawing, caveman, feet);
    } else if (posture.pose == POSE_MISS) {
        int slid = clamp_int(posture.ticks, 0, OPEN_TICKS) / 4;
        art_stand(drawing->canvas, drawing->art, "sweat", feet.x + caveman->facing * 13,
                  feet.y - HEAD_HEIGHT + 5 + slid, (PictureStyle){0});
    }
}
