/* Large words in the sky. A verdict is read from the confirmed world, so it is never taken back. */
#include <stdio.h>

#include "client/draw/arena/shot.h"

enum {
    MIDDLE = SCREEN_WIDTH / 2,
    BANNER_Y = 54,
    GO_TICKS = 30,
    NEWS_TICKS = 90,
    UNROLL_TICKS = 6,
};

/* Has no backing, so that rocks show behind it during play. */
static void shout(const Shot *shot, int y, int scale, Color color, const char *text) {
    Font *font = shot->art->font;
    while (scale > 1 && text_width(font, text) * scale > SCREEN_WIDTH - 8) {
        scale--;
        y += TEXT_HEIGHT / 2;
    }
    TextStyle style = {COLOR_INK, COLOR_NONE, COLOR_INK, ALIGN_CENTER, scale, SCREEN_WIDTH - 8};
    int x = MIDDLE + scale / 2;
    if (scale > 1) {
        text_draw(shot->canvas, font, x, y + scale - 1, style, text);
    }
    style.color = COLOR_WHITE;
    style.lower = color;
    text_draw(shot->canvas, font, x, y, style, text);
}

/* For when play has stopped: a ribbon that unrolls, with a headline and a line below it. */
static void announce(const Shot *shot, int age, Color color, const char *title, const char *note) {
    int height = 46 * clamp_int(age + 1, 1, UNROLL_TICKS) / UNROLL_TICKS;
    Rect ribbon = {0, BANNER_Y + 20 - height / 2, SCREEN_WIDTH, height};
    canvas_dim(shot->canvas, ribbon);
    canvas_frame(shot->canvas, (Rect){-1, ribbon.y, SCREEN_WIDTH + 2, height}, color);
    canvas_frame(shot->canvas, (Rect){-1, ribbon.y - 1, SCREEN_WIDTH + 2, height + 2}, COLOR_INK);
    if (age >= UNROLL_TICKS - 1) {
        shout(shot, BANNER_Y + 4, 2, color, title);
        shout(shot, BANNER_Y + 28, 1, COLOR_SILVER, note);
    }
}

static void announce_survival(const Shot *shot, int age) {
    if (shot->confirmed->won) {
        announce(shot, age, COLOR_LIME, "You made it!", "The volcano sleeps");
    } else {
        announce(shot, age, COLOR_CORAL, "Squashed!", "The volcano wins this time");
    }
}

static void announce_round(const Shot *shot) {
    const ArenaWorld *world = shot->confirmed;
    int age = world->tick - world->phase_tick;
    int seat = world->round_takers == 1 ? 0 : 1;
    if (world->survival) {
        announce_survival(shot, age);
    } else if (world->round_takers == 0 || world->round_takers == BOTH_SEATS) {
        announce(shot, age, COLOR_LIME, "A tie!", "Both take the round");
    } else {
        announce(shot, age, palette_seat_color(seat), shot->view->names[seat], "takes the round");
    }
}

static void announce_match(const Shot *shot) {
    const ArenaWorld *world = shot->confirmed;
    if (world->survival) {
        announce_survival(shot, UNROLL_TICKS);
    } else if (world->winner == NO_SEAT) {
        announce(shot, UNROLL_TICKS, COLOR_LIME, "A draw!", "Nobody wins the match");
    } else {
        announce(shot, UNROLL_TICKS, palette_seat_color(world->winner),
                 shot->view->names[world->winner],
                 world->forfeit ? "wins by forfeit" : "wins the match!");
    }
}

static void draw_countdown(const Shot *shot) {
    const ArenaWorld *world = shot->now;
    int last = world->rounds_to_win - 1;
    char text[32];
    if (world->survival) {
        snprintf(text, sizeof text, "Stay alive!");
    } else if (last > 0 && (world->cavemen[0].wins == last || world->cavemen[1].wins == last)) {
        snprintf(text, sizeof text, "Match point");
    } else {
        snprintf(text, sizeof text, "Round %d", world->round);
    }
    shout(shot, BANNER_Y - 14, 2, COLOR_PEACH, text);
    int number = arena_countdown(world);
    int drop = max_int(5 - (world->tick - world->phase_tick) % TICKS_PER_SECOND, 0);
    art_stand(shot->canvas, shot->art, "countdown", MIDDLE, BANNER_Y + 54 - drop * drop / 8,
              (PictureStyle){.frame = number - 1});
}

static void draw_news(const Shot *shot) {
    const ArenaWorld *world = shot->now;
    int age = arena_round_ticks(world);
    char text[32];
    if (arena_is_breather(world)) {
        shout(shot, BANNER_Y, 2, COLOR_LIME, "Wave cleared!");
        shout(shot, BANNER_Y + 24, 1, COLOR_SILVER, "Catch your breath");
    } else if (world->tick - world->phase_tick < GO_TICKS) {
        art_stand(shot->canvas, shot->art, "go", MIDDLE, BANNER_Y + 54, (PictureStyle){0});
    } else if (world->survival && age < NEWS_TICKS) {
        snprintf(text, sizeof text, world->round == LAST_WAVE ? "Last wave!" : "Wave %d",
                 world->round);
        shout(shot, BANNER_Y - 10, 2, COLOR_GOLD, text);
    } else if (arena_is_erupting(world) && age >= ERUPTION_TICK &&
               age < ERUPTION_TICK + NEWS_TICKS) {
        shout(shot, BANNER_Y - 10, 2, shot_blinks(shot, 15) ? COLOR_GOLD : COLOR_RED, "ERUPTION!");
    }
}

void arena_draw_banners(const Stage *stage, Canvas *canvas, const View *view) {
    Shot shot = shot_of(stage, canvas, view);
    if (shot.confirmed->phase == PHASE_MATCH_OVER) {
        announce_match(&shot);
    } else if (shot.now->phase == PHASE_COUNTDOWN) {
        draw_countdown(&shot);
    } else if (shot.confirmed->phase == PHASE_ROUND_OVER) {
        announce_round(&shot);
    } else if (shot.now->phase == PHASE_PLAYING) {
        draw_news(&shot);
    }
}
