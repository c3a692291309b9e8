/* A struck rock: its crack, its path, and the tail that grows with a rally. All of it comes from
 * the world, so it is right after a correction or a seek. */
#include "client/modes/arena/drawing.h"

enum {
    PATH_MARKS = 16,
    PATH_TICKS = 4 * TICKS_PER_SECOND, /* at most */
    CRACK_FRAME_TICKS = 3,
    CRACK_FRAMES = 3,
    HOTTEST_RALLY = 5,
    TAIL_SPACING = 4, /* pixels */
    PUFF_FRAMES = 4,
};

static int rock_height(const ArenaDrawing *drawing, const Rock *rock) {
    return rock_masks(drawing->level, drawing->now->twist)[rock->kind].height;
}

static Spot middle_at(const ArenaDrawing *drawing, const Rock *rock, int tick) {
    Spot at = spot_of(motion_position(&rock->motion, tick));
    return (Spot){at.x, at.y - rock_height(drawing, rock) / 2};
}

/* The marks stay put and the rock eats them. They run out from it during the freeze. */
static void draw_path(const ArenaDrawing *drawing, const Rock *rock) {
    int tick = drawing->now->tick;
    int owner = rock_owner(rock);
    bool rolls = rock_is_rolling(rock);
    Landing landing = arena_rock_landing(drawing->now, drawing->level, rock);
    int flight =
        rolls ? PATH_TICKS / 2 : clamp_int(landing.tick - rock->motion.tick, 1, PATH_TICKS);
    bool homing = rock_is_homing(drawing->now, rock);
    flight = homing ? HOMING_TICKS : flight;
    int shown = PATH_MARKS * clamp_int(tick - rock->struck_tick, 0, FREEZE_TICKS) / FREEZE_TICKS;
    const Picture *mark = arena_drawing_picture(drawing, "path_mark");
    for (int i = 1; i < shown; i++) {
        int when = rock->motion.tick + flight * i / PATH_MARKS;
        Spot at = middle_at(drawing, rock, when);
        if (when <= tick) {
            continue;
        }
        if (owner == drawing->view->seat ||
            homing) { /* it cannot hurt him, so it need not catch his eye */
            canvas_fill(drawing->canvas, (Rect){at.x - 1, at.y - 1, 2, 2},
                        palette_seat_color(owner));
        } else {
            picture_centre(drawing->canvas, mark, at, (PictureStyle){.frame = owner});
        }
    }
    if (!rolls && !homing && shown == PATH_MARKS) {
        Spot end = spot_of(landing.at);
        art_stand(drawing->canvas, drawing->art, "target", end.x, end.y + 12 - tick / 8 % 2,
                  (PictureStyle){.frame = owner});
    }
}

static void draw_tail(const ArenaDrawing *drawing, const Rock *rock, int heat) {
    int owner = rock_owner(rock);
    Vector speed = motion_speed(&rock->motion, drawing->now->tick);
    int pace = max_int(abs(speed.x) + abs(speed.y), SUBPIXELS);
    int length = 2 + 2 * heat;
    int height = rock_height(drawing, rock);
    const Picture *puff = arena_drawing_picture(drawing, "puff");
    for (int i = length - 1; i >= 0; i--) {
        int ago = (height / 2 + i * TAIL_SPACING) * SUBPIXELS / pace + 1;
        if (ago > motion_age(&rock->motion, drawing->now->tick)) {
            continue;
        }
        Spot at = arena_drawing_in_flight(drawing, &rock->motion, ago);
        at.y -= height / 2;
        Color dark = owner == 0 ? COLOR_ORANGE : COLOR_TEAL;
        int frame = i * PUFF_FRAMES / length;
        picture_centre(drawing->canvas, puff, at,
                       (PictureStyle){.frame = frame,
                                      .tint = 2 * i < length ? palette_seat_color(owner) : dark});
        if (i < 2 * (heat - 1) - 1) {
            picture_centre(
                drawing->canvas, puff, at,
                (PictureStyle){.frame = min_int(frame + 2, PUFF_FRAMES - 1), .tint = COLOR_WHITE});
        }
    }
}

void struck_draw_paths(const ArenaDrawing *drawing) {
    for (const Rock *rock = drawing->now->rocks; rock < drawing->now->rocks + ROCK_CAPACITY;
         rock++) {
        if (rock->kind != ROCK_NONE && rock->striker) {
            draw_path(drawing, rock);
            draw_tail(drawing, rock, clamp_int(rock->rally, 1, HOTTEST_RALLY));
        }
    }
}

/* Keeps the rock's outline and shading. A dye could only darken it, and it should glow. */
static Picture in_seat_colors(const Picture *picture, int seat, Pixel *pixels) {
    static const Color ramps[SEAT_COUNT][4] = {{COLOR_INK, COLOR_ORANGE, COLOR_GOLD, COLOR_YELLOW},
                                               {COLOR_INK, COLOR_TEAL, COLOR_AQUA, COLOR_ICE}};
    for (int i = 0; i < picture->width * picture->height; i++) {
        Pixel green = picture->pixels[i] >> 8 & 0xff;
        int shade = (green > 0x20) + (green > 0x70) + (green > 0xc0);
        pixels[i] = picture->pixels[i] ? PALETTE[ramps[seat][shade]] : 0;
    }
    return (Picture){"", picture->width, picture->height, 1, pixels};
}

void struck_draw_rock(const ArenaDrawing *drawing, const Rock *rock, const Picture *picture,
                      Spot at) {
    int tick = drawing->now->tick;
    int age = max_int(tick - rock->struck_tick, 0);
    Color color = palette_seat_color(rock_owner(rock));
    Spot middle = {at.x, at.y - rock_height(drawing, rock) / 2};
    if (age < CRACK_FRAMES * CRACK_FRAME_TICKS) {
        bool white = drawing->state->flashes && age < CRACK_FRAME_TICKS;
        picture_centre(drawing->canvas, arena_drawing_picture(drawing, "crack"), middle,
                       (PictureStyle){.frame = age / CRACK_FRAME_TICKS,
                                      .flip = rock->rally % 2,
                                      .tint = white ? COLOR_WHITE : color});
    }
    if (rock_is_hanging(rock, tick) && age >= FREEZE_TICKS) {
        /* A ring closes on it, and it goes as they meet. */
        int wait = min_int(rock->motion.tick - tick, HANG_TICKS);
        canvas_ring(drawing->canvas, middle, rock_height(drawing, rock) / 2 + 2 + wait, color, 0);
    }
    Pixel pixels[MASK_MAX_SIZE * MASK_MAX_SIZE];
    Picture owned = in_seat_colors(picture, rock_owner(rock), pixels);
    arena_drawing_ringed(drawing, &owned, at, (PictureStyle){0}, COLOR_WHITE);
}
