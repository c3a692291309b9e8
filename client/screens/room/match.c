#include "client/screens/room/match.h"

#include "client/screens/journey/stage_line.h"
#include "client/screens/party/standings.h"
#include "client/screens/room/chat_prompt.h"
#include "client/screens/room/leave.h"
#include "client/screens/room/legend.h"
#include "client/screens/room/notices.h"
#include "client/screens/room/orders.h"
#include "client/screens/room/pause.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

enum {
    LEGEND_TICKS = 6 * TICKS_PER_SECOND, /* the keys show for this long at the start */
    HINT_TICKS = 10 * TICKS_PER_SECOND,
};

typedef struct {
    int count; /* of the 3-2-1, when it was last sounded */
} MatchScreen;
SCREEN_STATE(MatchScreen);

static bool is_watching(const CurrentGame *current) {
    return current_game_seat(current) == NO_SEAT;
}

static bool may_chat(const CurrentGame *current) {
    return current_game_is_online(current) &&
           (is_watching(current) || current->room.runs_from == TICK_NEVER);
}

static int32_t match_tick(const CurrentGame *current) {
    return current->view.mode->status(current->view.confirmed).tick;
}

/* A mode's bottom bar names the keys itself, and so does a stage's line. */
static bool shows_legend(const CurrentGame *current) {
    return !is_watching(current) && match_tick(current) < LEGEND_TICKS &&
           mode_painter(current->view.mode)->bottom_bar == 0 && !current->view.mode->has_stars;
}

static void add_spectator_hint(const CurrentGame *current, Hints *hints) {
    if (is_watching(current) && standings_apply(current)) {
        // Translators: the chart of a knockout.
        hints_add(hints, COMMAND_OPTIONS, tr("Bracket"));
    } else if (is_watching(current)) {
        bool waits = session_place_in_queue(current_game_session(current)) > 0;
        hints_add(hints, COMMAND_OPTIONS, waits ? tr("Only watch") : tr("Play next"));
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    const CurrentGame *current = context->current;
    CommandKind opens_menu = context->input->device == DEVICE_PAD ? COMMAND_START : COMMAND_BACK;
    bool crowded =
        current->view.slow_motion || (shows_legend(current) && current->people_count > 1);
    /* Where the bottom of the screen is taken, hints lie on the field, so a player gets none. */
    hints->lift = mode_painter(current->view.mode)->bottom_bar;
    bool fresh =
        context->now - stack_top(context->stack)->opened_at < (int64_t)HINT_TICKS * TICK_US;
    bool wanted = hints->lift == 0 || current->view.paused ||
                  (is_watching(current) && (fresh || context->input->mouse_awake));
    if (current->reconnecting) {
        hints_add(hints, opens_menu, tr("Give up"));
    } else if (current->is_trial && !crowded && (wanted || fresh || context->input->mouse_awake)) {
        hints_add(hints, opens_menu, tr("Back to the editor"));
    } else if (crowded || !wanted) {
        return;
    } else if (may_chat(current)) {
        // Translators: opens the menu, and reminds a spectator that they only watch.
        hints_add(hints, opens_menu, is_watching(current) ? tr("Watching: menu") : tr("Menu"));
        hints_add(hints, COMMAND_CHAT, tr("Chat"));
        add_spectator_hint(current, hints);
    } else if (match_tick(current) <
                   (current->view.mode->has_stars ? STAGE_TITLE_TICKS : HINT_TICKS) ||
               context->input->mouse_awake) {
        hints_add(hints, opens_menu, tr("Pause"));
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    CurrentGame *current = context->current;
    if (orders_take(current, command)) {
        return true;
    }
    if (command->kind == COMMAND_CHAT && may_chat(current)) {
        chat_prompt_open(context);
    } else if (command->kind == COMMAND_OPTIONS && is_watching(current) &&
               standings_apply(current)) {
        standings_screen_open(context);
    } else if (command->kind == COMMAND_OPTIONS && is_watching(current)) {
        current_game_request(current, REQUEST_QUEUE,
                             session_place_in_queue(current_game_session(current)) == 0);
    } else if (command->kind != COMMAND_BACK && command->kind != COMMAND_START) {
        return true;
    } else if (current->reconnecting || current->is_trial) {
        leave_game_after_asking(context);
    } else {
        if (!is_watching(current) && !current_game_is_paused(current)) {
            session_request(game_session(current->game, command->player), REQUEST_PAUSE, 0);
        }
        pause_screen_open(context);
    }
    return true;
}

static void update(ScreenContext *context, void *self) {
    MatchScreen *screen = self;
    const RoomState *room = &context->current->room;
    int32_t tick = session_room_tick(current_game_session(context->current));
    bool resuming = room_state_is_paused(room, tick) && room->runs_from != TICK_NEVER;
    int count = resuming ? paint_seconds(room->runs_from - tick) : 0;
    if (count != screen->count) {
        Event beep = {count ? EVENT_COUNTDOWN : EVENT_GO, NO_SEAT, .x = SCREEN_CENTER,
                      .value = count};
        audio_play_event(context->audio, NULL, &beep);
    }
    screen->count = count;
}

/* One that needs more than a line each hides the cavemen, so it goes when the countdown ends. */
static void draw_legend(ScreenContext *context) {
    Display *display = context->display;
    const CurrentGame *current = context->current;
    const Hints *hints = &context->stack->hints;
    int height = legend_draw(NULL, display->art, context->input, current, 0);
    if (height > current->people_count * LEGEND_LINE_HEIGHT &&
        current->view.mode->status(current->view.current).phase != PHASE_COUNTDOWN) {
        return;
    }
    bool above_hints = current->people_count == 1 || hints->count > 0;
    int top = (above_hints ? hints_top(hints, display->art) + 2 : SCREEN_HEIGHT) - height;
    canvas_dim(&display->canvas, (Rect){0, top - 1, SCREEN_WIDTH, height});
    legend_draw(&display->canvas, display->art, context->input, current, top);
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    if (!notices_draw(display, context->current, context->now)) {
        scene_draw_banners(display->scene, &display->canvas, &context->current->view);
    }
    if (context->current->view.mode->has_stars && !context->current->view.paused) {
        stage_line_draw(context);
    }
    if (shows_legend(context->current)) {
        draw_legend(context);
    } else {
        chat_log_draw(display, &context->current->chat, context->now, HINTS_TOP, 1);
    }
}

static const ScreenKind kind = {.name = "game",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .plays = true,
                                .bright = true};

void match_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
