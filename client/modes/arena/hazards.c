/* Rocks, fire and thrown stones, and what gives warning of them. */
#include <stdlib.h>

#include "client/modes/arena/drawing.h"

enum {
    SHADOW_TICKS = 80, /* before a landing, over which its shadow grows */
    IMMINENT_TICKS = 24,
    FIRE_DYING_TICKS = 20,
    TRAIL_LENGTH = 5,
    WIDEST_PUFF = 9, /* each frame of that sprite is two pixels narrower */
};

static const struct {
    const char *warning;
    int ticks_a_frame;
    int trail_width; /* next to the rock; it narrows from there */
    Color trail[TRAIL_LENGTH];
} LOOKS[ROCK_KIND_COUNT] = {
    [ROCK_PEBBLE] = {"warning", 4, 2, {COLOR_SILVER, COLOR_GREY, COLOR_GREY, COLOR_SLATE}},
    [ROCK_BOULDER] = {"warning_big",
                      5,
                      7,
                      {COLOR_GREY, COLOR_GREY, COLOR_SLATE, COLOR_SLATE, COLOR_SLATE}},
    [ROCK_SPLITTER] = {"warning_split", 4, 4, {COLOR_SAND, COLOR_TAN, COLOR_BROWN, COLOR_BROWN}},
    [ROCK_LAVA_BOMB] = {"warning_lava",
                        3,
                        9,
                        {COLOR_YELLOW, COLOR_GOLD, COLOR_ORANGE, COLOR_RED, COLOR_BLOOD}},
    [ROCK_SHARD] = {"warning", 3, 1, {COLOR_TAN, COLOR_BROWN}},
};

static Color owner_color(const Rock *rock) {
    return rock_owner(rock) == NO_SEAT ? COLOR_NONE : palette_seat_color(rock_owner(rock));
}

static const Mask *mask_of(const ArenaDrawing *drawing, const Rock *rock) {
    return &rock_masks(drawing->level, drawing->now->twist)[rock->kind];
}

/* The ledge at `at`, or else the ground: a shadow must not hang over an edge. */
static Rect surface_at(const ArenaDrawing *drawing, Spot at) {
    for (int i = 0; i < drawing->level->ledge_count; i++) {
        Ledge ledge = arena_drawing_ledge(drawing, i);
        if (ledge.y == at.y && abs(2 * (at.x - ledge.x) - ledge.width) < ledge.width + 24) {
            return (Rect){ledge.x, ledge.y, ledge.width, LEDGE_HEIGHT};
        }
    }
    return (Rect){0, at.y, SCREEN_WIDTH, LEDGE_HEIGHT};
}

static void draw_shadow(const ArenaDrawing *drawing, const Rock *rock) {
    Landing landing = arena_rock_landing(drawing->now, drawing->level, rock);
    Spot at = spot_of(landing.at);
    Rect surface = surface_at(drawing, at);
    int wait = clamp_int(landing.tick - drawing->now->tick, 0, SHADOW_TICKS);
    int full = mask_of(drawing, rock)->width / 2 + 2;
    int half = full - (full - 3) * wait / SHADOW_TICKS;
    for (int row = 0; row < 4; row++) {
        int reach = half - (row == 0 || row == 3 ? 2 : 0);
        Rect strip = rect_clip((Rect){at.x - reach, at.y + row, 2 * reach, 1}, surface);
        canvas_dither(drawing->canvas, strip, COLOR_INK,
                      wait > SHADOW_TICKS * 3 / 4 ? DITHER_FULL / 2 : DITHER_FULL);
    }
    /* A shadow alone would be lost on tar. */
    Color color = wait < IMMINENT_TICKS ? COLOR_RED : COLOR_PEACH;
    color = owner_color(rock) ? owner_color(rock) : color;
    canvas_fill(drawing->canvas,
                rect_clip((Rect){at.x - half + 2, at.y + 1, 2 * half - 4, 1}, surface), color);
}

void hazards_draw_shadows(const ArenaDrawing *drawing) {
    for (const Rock *rock = drawing->now->rocks; rock < drawing->now->rocks + ROCK_CAPACITY;
         rock++) {
        if (rock->kind != ROCK_NONE && !rock_is_rolling(rock) &&
            !rock_is_homing(drawing->now, rock)) {
            draw_shadow(drawing, rock);
        }
    }
}

/* A trail is where the rock was a few ticks ago, so it needs no memory and survives a seek. */
static void draw_trail(const ArenaDrawing *drawing, const Picture *puff, const Rock *rock) {
    int size = mask_of(drawing, rock)->height;
    Vector speed = motion_speed(&rock->motion, drawing->now->tick);
    int pace = max_int(abs(speed.x) + abs(speed.y), SUBPIXELS);
    for (int i = TRAIL_LENGTH - 1; i >= 0; i--) {
        int behind = size / 2 + 2 + i * 5;
        int ago = behind * SUBPIXELS / pace + 1;
        Color color = LOOKS[rock->kind].trail[i];
        if (color && ago <= motion_age(&rock->motion, drawing->now->tick)) {
            Spot at = arena_drawing_in_flight(drawing, &rock->motion, ago);
            int sway = (rock->kind == ROCK_BOULDER ? 4 : i > 0) * (i % 2 ? 1 : -1);
            at.x += (drawing->now->tick / 5 + rock->id) % 2 ? sway : -sway;
            at.y -= size / 2;
            color = owner_color(rock) ? owner_color(rock) : color;
            int width = max_int(LOOKS[rock->kind].trail_width - i * 3 / 2, 1);
            if (width <= 2) {
                canvas_fill(drawing->canvas, (Rect){at.x - width / 2, at.y - 1, width, 3}, color);
            } else {
                picture_stand(drawing->canvas, puff, at.x, at.y + 5,
                              (PictureStyle){.frame = (WIDEST_PUFF - width) / 2, .tint = color});
            }
        }
    }
}

void hazards_draw_trails(const ArenaDrawing *drawing) {
    const Picture *puff = sprites_find(&drawing->art->sprites, "puff");
    for (const Rock *rock = drawing->now->rocks; rock < drawing->now->rocks + ROCK_CAPACITY;
         rock++) {
        if (rock->kind != ROCK_NONE && !rock_is_rolling(rock) && !rock->striker &&
            !night_hides(drawing, spot_of(motion_position(&rock->motion, drawing->now->tick)))) {
            draw_trail(drawing, puff, rock);
        }
    }
}

static void draw_warning(const ArenaDrawing *drawing, const Rock *rock) {
    int wait = rock->motion.tick - drawing->now->tick;
    Spot from = spot_of((Vector){rock->motion.x, rock->motion.y});
    int drop = clamp_int(wait - WARNING_TICKS + 4, 0, 4);
    Spot at = {clamp_int(from.x, 7, SCREEN_WIDTH - 7),
               max_int(ARENA_TOP + 15, from.y - 6) - (rock->caller ? 0 : drop)};
    arena_drawing_ringed(drawing, arena_drawing_picture(drawing, LOOKS[rock->kind].warning), at,
                         (PictureStyle){.frame = wait < 16 && arena_drawing_blinks(drawing, 4)},
                         owner_color(rock));
}

/* One frame at the size of the rock's mask, which a twist may have enlarged in just this way. */
static Picture fit_to_mask(const Picture *picture, int frame, const Mask *mask, Pixel *pixels) {
    const Pixel *from = picture_frame(picture, frame);
    if (mask->width == picture->width) {
        return (Picture){"", picture->width, picture->height, 1, from};
    }
    int columns[MASK_MAX_SIZE];
    for (int x = 0; x < mask->width; x++) {
        columns[x] = (2 * x + 1) * picture->width / (2 * mask->width);
    }
    for (int y = 0; y < mask->height; y++) {
        const Pixel *row =
            &from[(2 * y + 1) * picture->height / (2 * mask->height) * picture->width];
        for (int x = 0; x < mask->width; x++) {
            pixels[y * mask->width + x] = row[columns[x]];
        }
    }
    return (Picture){"", mask->width, mask->height, 1, pixels};
}

static void draw_rock(const ArenaDrawing *drawing, int slot) {
    const Rock *rock = &drawing->now->rocks[slot];
    Spot at = arena_drawing_rock(drawing, slot);
    int frame = rock->id + drawing->now->tick / LOOKS[rock->kind].ticks_a_frame;
    if (rock_is_hanging(rock, drawing->now->tick)) {
        frame = rock->id;
    } else if (rock_is_rolling(rock)) {
        frame = at.x / 6; /* a twelfth of the way round, so that it does not skid */
    } else if (rock->motion.vx < 0 || (rock->motion.vx == 0 && rock->id % 2)) {
        frame = -frame;
    }
    Pixel pixels[MASK_MAX_SIZE * MASK_MAX_SIZE];
    Picture picture =
        fit_to_mask(arena_drawing_picture(drawing, rock_kind_name((RockKind)rock->kind)), frame,
                    mask_of(drawing, rock), pixels);
    if (rock->striker) {
        struck_draw_rock(drawing, rock, &picture, at);
        return;
    }
    bool dim = rock->kind != ROCK_LAVA_BOMB && night_hides(drawing, at);
    arena_drawing_ringed(drawing, &picture, at,
                         (PictureStyle){.dye = dim ? PALETTE[COLOR_GREY] : 0}, owner_color(rock));
}

static void draw_fire(const ArenaDrawing *drawing, const Fire *fire) {
    Spot at = spot_of((Vector){fire->x, fire->y});
    int frame = drawing->now->tick / 5 + at.x;
    if (fire->until - drawing->now->tick > FIRE_DYING_TICKS) {
        art_stand(drawing->canvas, drawing->art, "flame_tips", at.x, at.y - 5,
                  (PictureStyle){.frame = frame});
    }
    art_stand(drawing->canvas, drawing->art, "fire", at.x, at.y, (PictureStyle){.frame = frame});
}

static void draw_stone(const ArenaDrawing *drawing, const Stone *stone) {
    for (int ago = 3; ago > 0; ago--) {
        Spot was = arena_drawing_in_flight(drawing, &stone->motion, ago);
        canvas_fill(drawing->canvas, (Rect){was.x - 1, was.y - 3, ago < 3 ? 2 : 1, ago < 3 ? 2 : 1},
                    palette_seat_color(stone->thrower - 1));
    }
    Spot at = arena_drawing_in_flight(drawing, &stone->motion, 0);
    art_stand(drawing->canvas, drawing->art, "stone", at.x, at.y,
              (PictureStyle){.frame = drawing->now->tick / 3});
}

void hazards_draw(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    for (const Fire *fire = world->fires; fire < world->fires + FIRE_CAPACITY; fire++) {
        if (fire_is_burning(fire, world->tick)) {
            draw_fire(drawing, fire);
        }
    }
    for (const Stone *stone = world->stones; stone < world->stones + STONE_CAPACITY; stone++) {
        if (stone->thrower) {
            draw_stone(drawing, stone);
        }
    }
    for (int slot = 0; slot < ROCK_CAPACITY; slot++) {
        const Rock *rock = &world->rocks[slot];
        if (rock->kind == ROCK_NONE) {
            continue;
        }
        if (rock_is_warning(rock, world->tick)) {
            draw_warning(drawing, rock);
        } else {
            draw_rock(drawing, slot);
        }
    }
}
