/* The gifts as they are worn, and the herd that the horn calls. */
#include "client/modes/arena/drawing.h"
#include "shared/base/language.h"

enum {
    EXPIRING_TICKS = 2 * TICKS_PER_SECOND,
    BOARS = 3,
};

const char *gift_title(int32_t kind) {
    switch (kind) {
    case ITEM_SHELL:
        return tr("Turtle shell!");
    case ITEM_FEATHER:
        return tr("Double jump!");
    case ITEM_GREAT_CLUB:
        return tr("Great club!");
    default:
        return tr("Stampede!");
    }
}

static int fade_of(const ArenaDrawing *drawing, int until) {
    bool expiring = until - drawing->now->tick < EXPIRING_TICKS;
    return expiring && (arena_drawing_blinks(drawing, 8) || !drawing->state->flashes)
               ? DITHER_FULL / 2
               : 0;
}

void gifts_draw_worn(const ArenaDrawing *drawing, int seat, Spot feet, bool club_in_hand) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    int tick = drawing->now->tick;
    int back = -caveman->facing;
    bool flip = caveman->facing < 0;
    if (caveman_has_great_club(caveman, tick) && !club_in_hand) {
        picture_centre(
            drawing->canvas, arena_drawing_picture(drawing, "great_club"),
            (Spot){feet.x + back * 2, feet.y - 9},
            (PictureStyle){.flip = flip, .fade = fade_of(drawing, caveman->great_club_until)});
    }
    if (caveman_has_feather(caveman, tick)) {
        art_stand(drawing->canvas, drawing->art, "worn_feather", feet.x + back * 2,
                  feet.y - HEAD_HEIGHT + 5,
                  (PictureStyle){.frame = tick / 12,
                                 .flip = flip,
                                 .fade = fade_of(drawing, caveman->feather_until)});
    }
    if (caveman->shell) {
        art_stand(drawing->canvas, drawing->art, "worn_shell", feet.x + back * 8, feet.y - 2,
                  (PictureStyle){.flip = flip});
    }
}

/* Between partners a herd is a wild one, and nobody's. */
static Color herd_color(const ArenaDrawing *drawing, int seat) {
    return drawing->now->survival ? COLOR_RED : palette_seat_color(seat);
}

/* The leader peers in from the side. */
static void draw_stampede_warning(const ArenaDrawing *drawing, int seat, int direction) {
    Color color = herd_color(drawing, seat);
    int side = direction > 0 ? 0 : 1;
    arena_drawing_chevrons(drawing, direction, color);
    arena_drawing_ringed(drawing, arena_drawing_picture(drawing, "warning_big"),
                         (Spot){side_x(side, 11, 0), ARENA_GROUND - STAMPEDE_HEIGHT - 3},
                         (PictureStyle){.frame = arena_drawing_blinks(drawing, 6)}, color);
    arena_drawing_ringed(drawing, arena_drawing_picture(drawing, "boar"),
                         (Spot){side_x(side, 3, 0), ARENA_GROUND + 1},
                         (PictureStyle){.frame = drawing->now->tick / 6, .flip = direction < 0},
                         color);
}

void gifts_draw_stampedes(const ArenaDrawing *drawing) {
    int tick = drawing->now->tick;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Stampede *stampede = &drawing->now->stampedes[seat];
        if (stampede->direction == 0) {
            continue;
        }
        if (tick < stampede->tick) {
            draw_stampede_warning(drawing, seat, stampede->direction);
            continue;
        }
        Spot at = arena_drawing_mix(drawing, stampede_position(stampede, drawing->before->tick),
                                    stampede_position(stampede, tick));
        for (int i = 0; i < BOARS; i++) {
            arena_drawing_ringed(
                drawing, arena_drawing_picture(drawing, "boar"),
                (Spot){at.x + (i - BOARS / 2) * STAMPEDE_LENGTH / BOARS, at.y + 1},
                (PictureStyle){.frame = tick / 4 + i, .flip = stampede->direction < 0},
                herd_color(drawing, seat));
        }
    }
}
