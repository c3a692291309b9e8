/* Large words in the sky. A verdict is read from the confirmed world, so it is never taken back. */
#include <stdio.h>

#include "client/modes/arena/drawing.h"

enum {
    NEWS_TICKS = 90,
};

static void announce_survival(const ArenaDrawing *drawing, int age) {
    if (drawing->confirmed->won) {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_LIME, "You made it!",
                      "The volcano sleeps");
    } else {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_CORAL, "Squashed!",
                      "The volcano wins this time");
    }
}

static void announce_round(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->confirmed;
    int age = world->tick - world->phase_tick;
    int seat = world->round_takers == 1 ? 0 : 1;
    if (world->survival) {
        announce_survival(drawing, age);
    } else if (world->round_takers == 0 || world->round_takers == BOTH_SEATS) {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_LIME, "A tie!",
                      "Both take the round");
    } else {
        sign_announce(drawing->canvas, drawing->art, age, palette_seat_color(seat),
                      drawing->view->names[seat], "takes the round");
    }
}

static void announce_match(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->confirmed;
    if (world->survival) {
        announce_survival(drawing, SIGN_UNROLL_TICKS);
    } else if (world->winner == NO_SEAT) {
        sign_announce(drawing->canvas, drawing->art, SIGN_UNROLL_TICKS, COLOR_LIME, "A draw!",
                      "Nobody wins the match");
    } else {
        sign_announce(drawing->canvas, drawing->art, SIGN_UNROLL_TICKS,
                      palette_seat_color(world->winner), drawing->view->names[world->winner],
                      world->forfeit ? "wins by forfeit" : "wins the match!");
    }
}

/* Its sign, its name, and what to do about it. */
static void announce_twist(const ArenaDrawing *drawing, int y) {
    static const char *const advice[TWIST_COUNT] = {
        [TWIST_MOON] = "You jump higher and fall slower.",
        [TWIST_NIGHT] = "Watch the marks and the shadows.",
        [TWIST_LAVA] = "Climb when it wells up.",
        [TWIST_GIANT] = "Give them more room.",
    };
    int twist = drawing->now->twist;
    if (twist == TWIST_NONE) {
        return;
    }
    OptionWords words = twist_option.words(twist);
    int reach = text_width(drawing->art->font, words.value) + 14;
    for (int side = -1; side <= 1; side += 2) {
        arena_drawing_ringed(drawing, arena_drawing_picture(drawing, "twist_icon"),
                             (Spot){SCREEN_WIDTH / 2 + side * reach, y + 19},
                             (PictureStyle){.frame = twist - TWIST_MOON, .scale = 2}, COLOR_INK);
    }
    sign_shout(drawing->canvas, drawing->art, y, 2, COLOR_LIME, words.value);
    sign_shout(drawing->canvas, drawing->art, y + 23, 1, COLOR_SILVER, advice[twist]);
}

static void state_goal(const ArenaDrawing *drawing, int y) {
    const ArenaWorld *world = drawing->now;
    char goal[64];
    if (world->survival) {
        snprintf(goal, sizeof goal, "Outlast %d waves to win.", LAST_WAVE);
    } else if (world->rounds_to_win == 1) {
        snprintf(goal, sizeof goal, "The last one standing wins.");
    } else {
        snprintf(goal, sizeof goal, "Outlast your rival in %d rounds to win.",
                 world->rounds_to_win);
    }
    canvas_dim(drawing->canvas, (Rect){0, y - 3, SCREEN_WIDTH, 2 * TEXT_LINE_HEIGHT + 4});
    sign_shout(drawing->canvas, drawing->art, y, 1, COLOR_SILVER,
               "Each rock that hits you costs a heart.");
    sign_shout(drawing->canvas, drawing->art, y + TEXT_LINE_HEIGHT, 1, COLOR_YELLOW, goal);
}

static void draw_countdown(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    int last = world->rounds_to_win - 1;
    char text[32];
    if (world->survival) {
        snprintf(text, sizeof text, "Stay alive!");
    } else if (last > 0 && (world->cavemen[0].wins == last || world->cavemen[1].wins == last)) {
        snprintf(text, sizeof text, "Match point");
    } else {
        snprintf(text, sizeof text, "Round %d", world->round);
    }
    sign_countdown(drawing->canvas, drawing->art, world->tick - world->phase_tick,
                   arena_countdown(world), text);
    announce_twist(drawing, SIGN_BANNER_Y + 58);
    if (world->round == 1 && world->twist == TWIST_NONE) {
        state_goal(drawing, SIGN_BANNER_Y + 62);
    }
}

/* Whose stampede is about to come, or NO_SEAT. */
static int stampede_seat(const ArenaWorld *world) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->stampedes[seat].direction && world->tick < world->stampedes[seat].tick) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void draw_news(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    int age = arena_round_ticks(world);
    char text[32];
    if (arena_is_breather(world)) {
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y, 2, COLOR_LIME, "Wave cleared!");
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y + 24, 1, COLOR_SILVER,
                   "Catch your breath");
    } else if (world->tick - world->phase_tick < SIGN_GO_TICKS) {
        sign_go(drawing->canvas, drawing->art);
    } else if (world->survival && age < NEWS_TICKS) {
        snprintf(text, sizeof text, world->round == LAST_WAVE ? "Last wave!" : "Wave %d",
                 world->round);
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y - 10, 2, COLOR_GOLD, text);
        announce_twist(drawing, SIGN_BANNER_Y + 14);
    } else if (arena_is_erupting(world) && age >= ERUPTION_TICK &&
               age < ERUPTION_TICK + NEWS_TICKS) {
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y - 10, 2,
                   arena_drawing_blinks(drawing, 15) ? COLOR_GOLD : COLOR_RED, "ERUPTION!");
    } else if (arena_lava_is_coming(world, drawing->level)) {
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y - 10, 2, COLOR_ORANGE, "Climb!");
    } else if (stampede_seat(world) != NO_SEAT) {
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y - 10, 2,
                   palette_seat_color(stampede_seat(world)), gift_title(ITEM_HORN));
    }
}

void arena_draw_banners(const SceneState *state, Canvas *canvas, const View *view) {
    ArenaDrawing drawing = arena_drawing_of(state, canvas, view);
    if (drawing.confirmed->phase == PHASE_MATCH_OVER) {
        announce_match(&drawing);
    } else if (drawing.now->phase == PHASE_COUNTDOWN) {
        draw_countdown(&drawing);
    } else if (drawing.confirmed->phase == PHASE_ROUND_OVER) {
        announce_round(&drawing);
    } else if (drawing.now->phase == PHASE_PLAYING) {
        draw_news(&drawing);
    }
}
