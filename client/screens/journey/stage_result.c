#include "client/screens/journey/stage_result.h"

#include "client/screens/journey/goal_list.h"
#include "client/screens/journey/journey.h"
#include "client/screens/room/keepsakes.h"
#include "client/screens/room/leave.h"
#include "client/screens/room/next_match.h"
#include "client/screens/room/notices.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"
#include "shared/platform/time.h"

enum {
    /* Then it waits, so that players can choose another stage, and a game left alone stops. */
    TRIES_IN_A_ROW = 5,
    DEAF_US = US_PER_SECOND / 2,
    STAR_US = US_PER_SECOND / 4, /* between one star's coming and the next */
    STAR_SCALE = 3,
    PANEL_WIDTH = 244,
    HAT_LINE_HEIGHT = 22,
};

typedef struct {
    bool decided, retrying;
    int stars_shown;
    Keepsakes keepsakes;
} StageResultScreen;

SCREEN_STATE(StageResultScreen);

static MatchStatus status_of(const CurrentGame *current) {
    return current->view.mode->status(current->view.confirmed);
}

static bool is_listening(const ScreenContext *context, const StageResultScreen *screen) {
    int64_t shown_us = context->now - stack_top(context->stack)->opened_at;
    return shown_us >= DEAF_US && (!screen->retrying || shown_us >= US_PER_SECOND);
}

static bool ends_journey(const ScreenContext *context) {
    return context->current->from_map && context->journey->stage == JOURNEY_STAGES &&
           status_of(context->current).won;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)menu;
    bool won = status_of(context->current).won;
    if (!is_listening(context, self)) {
        return;
    }
    if (!context->current->from_map) {
        bool goes_on = won && !context->current->room.next.level_fixed;
        next_match_hints(context->input, context->current, hints,
                         goes_on ? tr("Next stage") : tr("Again"));
        return;
    }
    if (won && !ends_journey(context)) {
        hints_add(hints, COMMAND_CONFIRM, tr("Next stage"));
    }
    hints_add(hints, won ? COMMAND_OPTIONS : COMMAND_CONFIRM, tr("Again"));
    hints_add(hints, COMMAND_BACK, tr("Map"));
}

/* With a partner, this only says that one is ready. */
static void try_again(const CurrentGame *current) {
    current_game_request(current, REQUEST_START_ALONE, 1);
}

static void go_on(ScreenContext *context, bool plays) {
    bool moves = status_of(context->current).won && !ends_journey(context);
    leave_game(context);
    context->journey->stage += moves;
    if (plays && moves) {
        journey_play(context);
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    bool confirms = command->kind == COMMAND_CONFIRM || command->kind == COMMAND_START;
    StageResultScreen *screen = self;
    if (!is_listening(context, screen) ||
        keepsakes_command(context, &screen->keepsakes, *command)) {
        return true;
    }
    if (!context->current->from_map) {
        next_match_command(context, command);
    } else if (command->kind == COMMAND_OPTIONS || (confirms && !status_of(context->current).won)) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        try_again(context->current);
    } else if (confirms || command->kind == COMMAND_BACK) {
        audio_play_menu(context->audio, confirms ? MENU_SOUND_CONFIRM : MENU_SOUND_BACK);
        go_on(context, confirms);
    }
    return true;
}

/* The app takes the result after it has opened this, so the choice waits for the first update. */
static void update(ScreenContext *context, void *self) {
    StageResultScreen *screen = self;
    MatchStatus status = status_of(context->current);
    if (!screen->decided) {
        screen->decided = true;
        screen->retrying = !status.won && !status.forfeit &&
                           current_game_seat(context->current) != NO_SEAT &&
                           context->journey->losses % TRIES_IN_A_ROW != 0;
        if (screen->retrying) {
            try_again(context->current);
        }
    }
    int64_t due = (context->now - stack_top(context->stack)->opened_at) / STAR_US;
    if (screen->stars_shown < min_int64(due, stars_of(status.goals))) {
        screen->stars_shown++;
        audio_play_menu(context->audio, MENU_SOUND_NOTICE);
    }
}

static void draw_new_hat(Display *display, int hat, int y) {
    int width = text_print(&display->canvas, display->art->font, SCREEN_CENTER + 14, y + 6,
                           (TextStyle){.color = COLOR_GOOD, .align = ALIGN_CENTER},
                           tr("A new hat: %s!"), trc("hat", hat_at(hat)->title));
    art_stand(&display->canvas, display->art, "hat", SCREEN_CENTER - width / 2 - 2, y + 17,
              (PictureStyle){.frame = hat - 1});
}

static void draw_panel(ScreenContext *context, StageResultScreen *screen) {
    Display *display = context->display;
    const CurrentGame *current = context->current;
    const ModeGuide *guide = mode_guide(current->view.mode);
    MatchStatus status = status_of(current);
    int hat = current->seat == NO_SEAT ? NO_HAT : context->journey->new_hat;
    bool online = current_game_is_online(current);
    StageWords words = guide->stage_words(current->view.level);
    int width = max_int(PANEL_WIDTH, 26 + goal_list_width(display->art->font, &words) +
                                         text_width(display->art->font, tr("New!")));
    Rect panel = {SCREEN_CENTER - width / 2, 8, width,
                  120 + KEEPSAKES_HEIGHT + (hat ? HAT_LINE_HEIGHT : 0) +
                      (online ? TEXT_LINE_HEIGHT : 0)};
    const char *headline = tr(status.won ? guide->won : guide->lost);
    paint_titled_panel(&display->canvas, display->art, panel,
                       ends_journey(context) ? tr("Journey's end!") : headline);
    for (int i = 0; i < STARS_MAX; i++) {
        art_stand(&display->canvas, display->art, "star", SCREEN_CENTER + (i - 1) * 34,
                  panel.y + 59,
                  (PictureStyle){.scale = STAR_SCALE,
                                 .tint = i < screen->stars_shown ? COLOR_NONE : COLOR_PLUM});
    }
    text_draw(&display->canvas, display->art->font, SCREEN_CENTER, panel.y + 62,
              (TextStyle){.color = COLOR_WHITE, .align = ALIGN_CENTER},
              tr_level_text(current->view.level->name));
    Spot at = {panel.x + 12, panel.y + 77};
    goal_list_draw(display, &words, status.goals, at, TEXT_LINE_HEIGHT);
    for (int i = 0; i < STARS_MAX; i++, at.y += TEXT_LINE_HEIGHT) {
        if (current->seat != NO_SEAT && (context->journey->new_goals >> i & 1)) {
            text_draw(&display->canvas, display->art->font, panel.x + panel.width - 10, at.y,
                      (TextStyle){.color = COLOR_GOOD, .align = ALIGN_RIGHT}, tr("New!"));
        }
    }
    for (int seat = 0; seat < SEAT_COUNT && online; seat++) {
        next_match_draw_readiness(display, current, seat, seat ? panel.x + panel.width - 12 : at.x,
                                  at.y, seat ? ALIGN_RIGHT : ALIGN_LEFT);
    }
    if (hat) {
        draw_new_hat(display, hat, at.y + (online ? TEXT_LINE_HEIGHT : 0));
    }
    if (is_listening(context, screen)) {
        keepsakes_draw(context, &screen->keepsakes, panel.y + panel.height - KEEPSAKES_HEIGHT - 6);
    }
}

static void draw(ScreenContext *context, void *self) {
    StageResultScreen *screen = self;
    Display *display = context->display;
    if (screen->retrying && !is_listening(context, screen)) {
        scene_draw_banners(display->scene, &display->canvas, &context->current->view);
    } else {
        draw_panel(context, screen);
    }
    chat_log_draw(display, &context->current->chat, context->now, HINTS_TOP, 1);
    notices_draw(display, context->current, context->now);
}

static const ScreenKind kind = {.name = "result",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .bright = true};

void stage_result_screen_open(ScreenContext *context) {
    ((StageResultScreen *)stack_push(context, &kind))->keepsakes = keepsakes_find(context);
}
