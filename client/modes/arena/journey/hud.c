/* The middle of a stage's top bar, and its banners. */
#include "client/draw/signs.h"
#include "client/modes/arena/journey/parts.h"
#include "shared/base/language.h"

enum {
    MIDDLE = SCREEN_WIDTH / 2,
    GAUGE_WIDTH = 52,
    HURRY_SECONDS = 5,
};

static void draw_progress(const ArenaDrawing *drawing, const JourneyWorld *world,
                          const Stage *stage) {
    StageGoal goal = stage->goals[0];
    int so_far = min_int(journey_measure(world, goal.measure), goal.amount);
    Rect gauge = {MIDDLE - GAUGE_WIDTH / 2, HUD_LOWER_ROW + 2, GAUGE_WIDTH, 5};
    if (goal.measure == MEASURE_BEAST) {
        arena_drawing_gauge(drawing, gauge, goal.amount - so_far, goal.amount,
                            journey_is_angry(world, stage) ? COLOR_RED : COLOR_ORANGE);
    } else if (goal.measure == MEASURE_LAST) {
        arena_drawing_gauge(drawing, gauge, arena_round_ticks(drawing->now), stage->ticks,
                            COLOR_LIME);
    } else {
        text_print(drawing->canvas, drawing->art->font, MIDDLE + 1, HUD_LOWER_ROW,
                   (TextStyle){COLOR_LIME, .align = ALIGN_CENTER}, tr("%d of %d"), so_far,
                   goal.amount);
    }
}

/* They lie in the ground, below what is guarded. */
static void draw_lives(const ArenaDrawing *drawing, const JourneyWorld *world, const Stage *stage) {
    const Guarded *guarded = &stage->guarded;
    int x = (guarded->xs[0] + guarded->xs[guarded->count - 1]) / 2 - 4 * (guarded->lives - 1);
    for (int i = 0; i < guarded->lives; i++) {
        art_stand(drawing->canvas, drawing->art, "heart", x + 8 * i, ARENA_GROUND + 13,
                  (PictureStyle){.frame = i >= journey_lives_left(world, stage)});
    }
}

void journey_draw_hud(const SceneState *state, Canvas *canvas, const View *view) {
    ArenaDrawing drawing = arena_drawing_of(state, canvas, view);
    const JourneyWorld *world = view->current;
    const Stage *stage = stage_level(view->level);
    if (drawing.now->phase == PHASE_LOBBY) {
        return;
    }
    arena_draw_hud(state, canvas, view);
    int seconds = (journey_ticks_left(world, stage) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    text_print(
        canvas, state->art->font, MIDDLE + 1, HUD_TOP_ROW,
        (TextStyle){seconds > HURRY_SECONDS ? COLOR_WHITE : COLOR_YELLOW, .align = ALIGN_CENTER},
        "%d:%02d", seconds / 60, seconds % 60);
    draw_progress(&drawing, world, stage);
    if (stage->guarded.count > 0) {
        draw_lives(&drawing, world, stage);
    }
}

static const char *why_lost(const JourneyWorld *world, const Stage *stage) {
    if (journey_lives_left(world, stage) == 0) {
        return stage->guarded.kind == GUARDED_EGG ? tr("The egg broke!") : tr("The village fell!");
    }
    return journey_ticks_left(world, stage) == 0 ? tr("Out of time!") : tr("Squashed!");
}

void journey_draw_banners(const SceneState *state, Canvas *canvas, const View *view) {
    const JourneyWorld *confirmed = view->confirmed;
    const ArenaWorld *now = view->current;
    const Stage *stage = stage_level(view->level);
    int age = confirmed->arena.tick - confirmed->arena.phase_tick;
    if (confirmed->arena.phase >= PHASE_ROUND_OVER && confirmed->arena.won) {
        sign_announce(canvas, state->art, age, COLOR_LIME, tr("Stage cleared!"),
                      tr_level_text(view->level->name));
    } else if (confirmed->arena.phase >= PHASE_ROUND_OVER) {
        sign_announce(canvas, state->art, age, COLOR_CORAL, why_lost(confirmed, stage),
                      tr("Try again!"));
    } else if (now->phase == PHASE_PLAYING && now->tick < STAGE_TITLE_TICKS) {
        sign_shout(canvas, state->art, SIGN_BANNER_Y - 10, 2, COLOR_GOLD,
                   tr_level_text(view->level->name));
        sign_shout(canvas, state->art, SIGN_BANNER_Y + 14, 1, COLOR_SILVER,
                   journey_words(view->level).goals[0]);
    } else if (arena_lava_is_coming(now, &stage->arena)) {
        sign_shout(canvas, state->art, SIGN_BANNER_Y - 10, 2, COLOR_ORANGE, tr("Climb!"));
    }
}
