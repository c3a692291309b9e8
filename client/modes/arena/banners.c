/* Large words in the sky. A verdict is read from the confirmed world, so it is never taken back. */

#include "client/modes/arena/drawing.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/text.h"

enum {
    NEWS_TICKS = 90,
    BANNER_SIZE = 192,
};

static void announce_survival(const ArenaDrawing *drawing, int age) {
    if (drawing->confirmed->won) {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_LIME, tr("You made it!"),
                      tr("The volcano sleeps"));
    } else {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_CORAL, tr("Squashed!"),
                      tr("The volcano wins this time"));
    }
}

/* `verdict` has two lines, and the winner's name in one of them. */
static void announce_winner(const ArenaDrawing *drawing, int age, int seat, const char *verdict) {
    char text[BANNER_SIZE];
    text_format(text, sizeof text, verdict, drawing->view->names[seat]);
    sign_announce(drawing->canvas, drawing->art, age, palette_seat_color(seat), text,
                  text_cut_line(text));
}

static void announce_round(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->confirmed;
    int age = world->tick - world->phase_tick;
    int seat = world->round_takers == 1 ? 0 : 1;
    if (world->survival) {
        announce_survival(drawing, age);
    } else if (world->round_takers == 0 || world->round_takers == BOTH_SEATS) {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_LIME, tr("A tie!"),
                      tr("Both take the round"));
    } else {
        // Translators: two lines, the first of them large.
        announce_winner(drawing, age, seat, tr("%s\ntakes the round"));
    }
}

static void announce_match(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->confirmed;
    if (world->survival) {
        announce_survival(drawing, SIGN_UNROLL_TICKS);
    } else if (world->winner == NO_SEAT) {
        sign_announce(drawing->canvas, drawing->art, SIGN_UNROLL_TICKS, COLOR_LIME, tr("A draw!"),
                      tr("Nobody wins the match"));
    } else {
        announce_winner(drawing, SIGN_UNROLL_TICKS, world->winner,
                        world->forfeit ? tr("%s\nwins by forfeit") : tr("%s\nwins the match!"));
    }
}

/* Its sign, its name, and what to do about it. */
static void announce_twist(const ArenaDrawing *drawing, int y) {
    static const char *const advice[TWIST_COUNT] = {
        [TWIST_MOON] = TRANSLATABLE("You jump higher and fall slower."),
        [TWIST_NIGHT] = TRANSLATABLE("Watch the marks and the shadows."),
        [TWIST_LAVA] = TRANSLATABLE("Climb when it wells up."),
        [TWIST_GIANT] = TRANSLATABLE("Give them more room."),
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
    sign_shout(drawing->canvas, drawing->art, y + 23, 1, COLOR_SILVER, tr(advice[twist]));
}

static void state_goal(const ArenaDrawing *drawing, int y) {
    const ArenaWorld *world = drawing->now;
    char goal[BANNER_SIZE];
    if (world->survival) {
        text_format(goal, sizeof goal,
                    trn("Outlast %d wave to win.", "Outlast %d waves to win.", LAST_WAVE),
                    LAST_WAVE);
    } else if (world->rounds_to_win == 1) {
        text_format(goal, sizeof goal, "%s", tr("The last one standing wins."));
    } else {
        text_format(goal, sizeof goal,
                    trn("Outlast your rival in %d round to win.",
                        "Outlast your rival in %d rounds to win.", world->rounds_to_win),
                    world->rounds_to_win);
    }
    canvas_dim(drawing->canvas, (Rect){0, y - 3, SCREEN_WIDTH, 2 * TEXT_LINE_HEIGHT + 4});
    sign_shout(drawing->canvas, drawing->art, y, 1, COLOR_SILVER,
               tr("Each rock that hits you costs a heart."));
    sign_shout(drawing->canvas, drawing->art, y + TEXT_LINE_HEIGHT, 1, COLOR_YELLOW, goal);
}

static void draw_countdown(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    int last = world->rounds_to_win - 1;
    char text[BANNER_SIZE];
    if (world->survival) {
        text_format(text, sizeof text, "%s", tr("Stay alive!"));
    } else if (last > 0 && (world->cavemen[0].wins == last || world->cavemen[1].wins == last)) {
        text_format(text, sizeof text, "%s", tr("Match point"));
    } else {
        text_format(text, sizeof text, tr("Round %d"), world->round);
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
    char text[BANNER_SIZE];
    if (arena_is_breather(world)) {
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y, 2, COLOR_LIME,
                   tr("Wave cleared!"));
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y + 24, 1, COLOR_SILVER,
                   tr("Catch your breath"));
    } else if (world->tick - world->phase_tick < SIGN_GO_TICKS) {
        sign_go(drawing->canvas, drawing->art);
    } else if (world->survival && age < NEWS_TICKS) {
        text_format(text, sizeof text, world->round == LAST_WAVE ? tr("Last wave!") : tr("Wave %d"),
                    world->round);
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y - 10, 2, COLOR_GOLD, text);
        announce_twist(drawing, SIGN_BANNER_Y + 14);
    } else if (arena_is_erupting(world) && age >= ERUPTION_TICK &&
               age < ERUPTION_TICK + NEWS_TICKS) {
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y - 10, 2,
                   arena_drawing_blinks(drawing, 15) ? COLOR_GOLD : COLOR_RED, tr("ERUPTION!"));
    } else if (arena_lava_is_coming(world, drawing->level)) {
        sign_shout(drawing->canvas, drawing->art, SIGN_BANNER_Y - 10, 2, COLOR_ORANGE,
                   tr("Climb!"));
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
