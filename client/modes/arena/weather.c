/* Wind, geysers, the lava's tide and the moon's lightness. Each must read on any backdrop. */
#include "client/draw/noise.h"
#include "client/modes/arena/drawing.h"

enum {
    GUSTS = 14,
    GUST_MARGIN = 16,
    SPOUT_RISE_TICKS = 5,
    SPOUT_FALL_TICKS = 8,
    LAVA_REST = SCREEN_HEIGHT - 7, /* where it waits between tides */
    MOON_STONES = 9,
};

/* More streaks show as a gust swells. Their own speed is steady, so that none jumps. */
static void draw_wind(const ArenaDrawing *drawing) {
    int wind = arena_wind(drawing->now, drawing->level);
    int count = (abs(wind) * GUSTS + WIND_MAX_SPEED - 1) / WIND_MAX_SPEED;
    int tick = drawing->now->tick % (GUST_PERIOD * 100);
    const Picture *gust = arena_drawing_picture(drawing, "gust");
    const Picture *leaf = arena_drawing_picture(drawing, "blown_leaf");
    for (int i = 0; i < count; i++) {
        int lap = SCREEN_WIDTH + 2 * GUST_MARGIN;
        int flown = tick * (6 + i % 3) / 2 + noise_below(i, 0, lap);
        int x = side_x(wind > 0 ? 0 : 1, wrap_int(flown, lap) - GUST_MARGIN, 0);
        int y = ARENA_TOP + 24 + noise_below(i, flown / lap, ARENA_GROUND - ARENA_TOP - 28);
        picture_stand(drawing->canvas, gust, x, y,
                      (PictureStyle){
                          .frame = i, .flip = wind < 0, .tint = i % 3 ? COLOR_GREY : COLOR_SILVER});
        if (i % 2) {
            picture_stand(drawing->canvas, leaf, wrap_int(x + 90, SCREEN_WIDTH), y + tick / 7 % 3,
                          (PictureStyle){.frame = tick / 5 + i});
        }
    }
}

static void draw_geyser(const ArenaDrawing *drawing, const Geyser *geyser) {
    int tick = drawing->now->tick;
    int age = drawing->finished ? -GEYSER_PERIOD : geyser_age(geyser, tick);
    art_stand(drawing->canvas, drawing->art, "vent", geyser->x, ARENA_GROUND + 4,
              (PictureStyle){0});
    if (age >= 0) {
        int up = min_int(GEYSER_HEIGHT * (age + 1) / SPOUT_RISE_TICKS,
                         GEYSER_HEIGHT * (GEYSER_SPOUT_TICKS - age) / SPOUT_FALL_TICKS);
        int sunk = max_int(GEYSER_HEIGHT - up, 0);
        art_stand(drawing->canvas, drawing->art, "spout", geyser->x, ARENA_GROUND + sunk,
                  (PictureStyle){.frame = tick / 4, .sunk = sunk});
    } else if (age >= -GEYSER_BUBBLE_TICKS) {
        bool soon = age >= -GEYSER_BUBBLE_TICKS / 3;
        art_stand(drawing->canvas, drawing->art, "fizz", geyser->x, ARENA_GROUND,
                  (PictureStyle){.frame = tick / 5, .scale = soon ? 2 : 1});
    }
}

/* Crumbs of the ground float up. They are dim and tiny, so as not to pass for pebbles. */
static void draw_moon_dust(const ArenaDrawing *drawing) {
    int step = (int)(drawing->state->seconds * 10);
    for (int i = 0; i < MOON_STONES; i++) {
        int risen = wrap_int(step + noise_below(i, 1, 90), 90);
        art_stand(drawing->canvas, drawing->art, "twinkle", 18 + i * 35 + risen / 9 % 2,
                  ARENA_GROUND - risen,
                  (PictureStyle){.frame = risen / 4, .tint = COLOR_SILVER, .fade = risen / 6});
    }
}

void weather_draw_back(const ArenaDrawing *drawing) {
    for (int i = 0; i < drawing->level->geyser_count; i++) {
        draw_geyser(drawing, &drawing->level->geysers[i]);
    }
    if (drawing->now->twist == TWIST_MOON) {
        draw_moon_dust(drawing);
    }
    if (!drawing->finished) {
        draw_wind(drawing);
    }
}

/* It wells up through the ground during the warning, so that all can see how long they have. */
static int lava_surface(const ArenaDrawing *drawing) {
    int height = arena_lava_height(drawing->now, drawing->level);
    if (height > 0) {
        return ARENA_GROUND - (height + SUBPIXELS / 2) / SUBPIXELS;
    }
    int round_ticks = arena_round_ticks(drawing->now);
    int ebbed = round_ticks < LAVA_PERIOD ? LAVA_WARNING_TICKS : 4 * (round_ticks % LAVA_PERIOD);
    int away = min_int(min_int(abs(lava_age(round_ticks)), ebbed), LAVA_WARNING_TICKS);
    return ARENA_GROUND + (LAVA_REST - ARENA_GROUND) * away / LAVA_WARNING_TICKS;
}

void weather_draw_front(const ArenaDrawing *drawing) {
    if (drawing->finished || !arena_has_lava(drawing->now, drawing->level)) {
        return;
    }
    int tick = drawing->now->tick;
    Rect sea = {0, lava_surface(drawing) - 1, SCREEN_WIDTH, SCREEN_HEIGHT};
    picture_tile(drawing->canvas, arena_drawing_picture(drawing, "lava"), 0, sea, tick / 4);
    if (arena_lava_is_coming(drawing->now, drawing->level)) {
        int mark = ARENA_GROUND - LAVA_MAX_HEIGHT / SUBPIXELS;
        for (int x = 0; x < SCREEN_WIDTH; x += 8) {
            canvas_fill(drawing->canvas, (Rect){x + 2, mark, 4, 1}, COLOR_YELLOW);
        }
        for (int x = 20; x < SCREEN_WIDTH; x += 40) {
            art_stand(drawing->canvas, drawing->art, "rise", x, ARENA_GROUND + 6 - tick / 4 % 5,
                      (PictureStyle){0});
        }
    }
}
