/* The match itself. The sitting draws the world; this adds what goes over it. */
#include "client/screens/screens.h"
#include "client/screens/sitting/notices.h"
#include "client/screens/widgets/legend.h"
#include "client/screens/widgets/paint.h"

enum {
    LEGEND_TICKS = 6 * TICKS_PER_SECOND, /* the keys show for this long at the start */
    HINT_TICKS = 10 * TICKS_PER_SECOND,
};

typedef struct {
    int count; /* of the 3-2-1, when it was last sounded */
} MatchScreen;
SCREEN_STATE(MatchScreen);

static bool is_watching(const App *app) {
    return sitting_seat(&app->sitting) == NO_SEAT;
}

static bool may_chat(const App *app) {
    return sitting_is_online(&app->sitting) &&
           (is_watching(app) || app->sitting.room.runs_from == TICK_NEVER);
}

static int32_t match_tick(const App *app) {
    return app->sitting.view.mode->status(app->sitting.view.confirmed).tick;
}

static bool shows_legend(const App *app) {
    return !is_watching(app) && match_tick(app) < LEGEND_TICKS;
}

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    const Sitting *sitting = &app->sitting;
    CommandKind opens_menu = app->device == DEVICE_PAD ? COMMAND_START : COMMAND_BACK;
    bool crowded = sitting->view.slow_motion || (shows_legend(app) && sitting->people_count > 1);
    /* Where the bottom of the screen is taken, hints lie on the field, and so must not stay. */
    hints->lift = app_guide(app)->bar_height;
    bool fresh = app->now - stack_top(app)->opened_at < (int64_t)HINT_TICKS * TICK_US;
    bool wanted = hints->lift == 0 || fresh || sitting->view.paused || app_mouse_is_awake(app);
    if (sitting->reconnecting) {
        hints_add(hints, opens_menu, "Give up");
    } else if (crowded || !wanted) {
        return;
    } else if (may_chat(app)) {
        hints_add(hints, opens_menu, is_watching(app) ? "Watching: menu" : "Menu");
        hints_add(hints, COMMAND_CHAT, "Chat");
    } else if (match_tick(app) < HINT_TICKS || app_mouse_is_awake(app)) {
        hints_add(hints, opens_menu, "Pause");
    }
}

static bool command(App *app, void *self, const Command *command) {
    (void)self;
    Sitting *sitting = &app->sitting;
    if (command->kind == COMMAND_CHAT && may_chat(app)) {
        chat_log_ask(app);
    } else if (command->kind != COMMAND_BACK && command->kind != COMMAND_START) {
        return true;
    } else if (sitting->reconnecting) {
        sitting_ask_to_leave(app);
    } else {
        if (!is_watching(app) && !sitting_is_paused(sitting)) {
            session_request(game_session(sitting->game, command->player), REQUEST_PAUSE, 0);
        }
        pause_screen_open(app);
    }
    return true;
}

static void update(App *app, void *self) {
    MatchScreen *screen = self;
    const RoomState *room = &app->sitting.room;
    int32_t tick = session_room_tick(sitting_session(&app->sitting));
    bool resuming = room_state_is_paused(room, tick) && room->runs_from != TICK_NEVER;
    int count = resuming ? paint_seconds(room->runs_from - tick) : 0;
    if (count != screen->count) {
        Event beep = {count ? EVENT_COUNTDOWN : EVENT_GO, NO_SEAT, .x = SCREEN_CENTER,
                      .value = count};
        audio_play_event(app->audio, &beep);
    }
    screen->count = count;
}

static void draw(App *app, void *self) {
    (void)self;
    if (!notices_draw(app)) {
        scene_draw_banners(app->scene, &app->canvas, &app->sitting.view);
    }
    if (shows_legend(app)) {
        int top = SCREEN_HEIGHT - app->hints.lift - SEAT_COUNT * LEGEND_LINE_HEIGHT;
        canvas_dim(&app->canvas, (Rect){0, top - 1, SCREEN_WIDTH, legend_height(app)});
        legend_draw(app, top);
    } else {
        chat_log_draw(app, HINTS_TOP, 1);
    }
}

static const ScreenKind kind = {.name = "game",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .plays = true,
                                .bright = true};

void game_screen_open(App *app) {
    stack_push(app, &kind);
}
