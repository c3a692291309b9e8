/* Large words in the sky. A verdict is read from the confirmed world, so it is never taken back. */
#include <stdio.h>

#include "client/draw/arena/shot.h"

enum {
    NEWS_TICKS = 90,
};

static void announce_survival(const Shot *shot, int age) {
    if (shot->confirmed->won) {
        sign_announce(shot->canvas, shot->art, age, COLOR_LIME, "You made it!",
                      "The volcano sleeps");
    } else {
        sign_announce(shot->canvas, shot->art, age, COLOR_CORAL, "Squashed!",
                      "The volcano wins this time");
    }
}

static void announce_round(const Shot *shot) {
    const ArenaWorld *world = shot->confirmed;
    int age = world->tick - world->phase_tick;
    int seat = world->round_takers == 1 ? 0 : 1;
    if (world->survival) {
        announce_survival(shot, age);
    } else if (world->round_takers == 0 || world->round_takers == BOTH_SEATS) {
        sign_announce(shot->canvas, shot->art, age, COLOR_LIME, "A tie!", "Both take the round");
    } else {
        sign_announce(shot->canvas, shot->art, age, palette_seat_color(seat),
                      shot->view->names[seat], "takes the round");
    }
}

static void announce_match(const Shot *shot) {
    const ArenaWorld *world = shot->confirmed;
    if (world->survival) {
        announce_survival(shot, SIGN_UNROLL_TICKS);
    } else if (world->winner == NO_SEAT) {
        sign_announce(shot->canvas, shot->art, SIGN_UNROLL_TICKS, COLOR_LIME, "A draw!",
                      "Nobody wins the match");
    } else {
        sign_announce(shot->canvas, shot->art, SIGN_UNROLL_TICKS, palette_seat_color(world->winner),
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
    sign_countdown(shot->canvas, shot->art, world->tick - world->phase_tick, arena_countdown(world),
                   text);
}

static void draw_news(const Shot *shot) {
    const ArenaWorld *world = shot->now;
    int age = arena_round_ticks(world);
    char text[32];
    if (arena_is_breather(world)) {
        sign_shout(shot->canvas, shot->art, SIGN_BANNER_Y, 2, COLOR_LIME, "Wave cleared!");
        sign_shout(shot->canvas, shot->art, SIGN_BANNER_Y + 24, 1, COLOR_SILVER,
                   "Catch your breath");
    } else if (world->tick - world->phase_tick < SIGN_GO_TICKS) {
        sign_go(shot->canvas, shot->art);
    } else if (world->survival && age < NEWS_TICKS) {
        snprintf(text, sizeof text, world->round == LAST_WAVE ? "Last wave!" : "Wave %d",
                 world->round);
        sign_shout(shot->canvas, shot->art, SIGN_BANNER_Y - 10, 2, COLOR_GOLD, text);
    } else if (arena_is_erupting(world) && age >= ERUPTION_TICK &&
               age < ERUPTION_TICK + NEWS_TICKS) {
        sign_shout(shot->canvas, shot->art, SIGN_BANNER_Y - 10, 2,
                   shot_blinks(shot, 15) ? COLOR_GOLD : COLOR_RED, "ERUPTION!");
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
