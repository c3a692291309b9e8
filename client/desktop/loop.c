#include "client/desktop/loop.h"

#include "client/desktop/stand_in.h"
#include "shared/base/log.h"
#include "shared/base/numbers.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"

enum {
    MENU_FRAME_RATE = 60,
    FRAME_RATE_MIN = 30,
    FRAME_RATE_MAX = 240,
    HIDDEN_WAKE_US = 100 * US_PER_MS, /* to notice being restored */
    VSYNC_WAIT_US = 2 * US_PER_MS,    /* how long showing a frame may block */
    VSYNC_NUDGE_US = US_PER_MS,
    NAP_MIN_US = 200,
};

typedef struct {
    App *app;
    Window *window;
    StandIn stand_in;
    int64_t lap_began;
    int64_t frame_due;
    int frames;
} Loop;

WindowStyle loop_window_style(const App *app) {
    AppStatus status = app_status(app);
    return (WindowStyle){.fullscreen = status.fullscreen,
                         .fitted = status.fitted,
                         .typing = status.typing,
                         .cursor = status.cursor};
}

/* Books the time since the last lap to that part of the frame, and returns it. */
static int64_t lap(Loop *loop, FramePart part) {
    int64_t began = loop->lap_began;
    loop->lap_began = platform_now_us();
    app_count_time(loop->app, part, loop->lap_began - began);
    return loop->lap_began - began;
}

static void restyle_window(Loop *loop) {
    WindowStyle style = loop_window_style(loop->app);
    stand_in_lend_app(&loop->stand_in);
    window_set_style(loop->window, style);
    stand_in_reclaim_app(&loop->stand_in);
}

static void read_events(Loop *loop) {
    stand_in_lend_app(&loop->stand_in);
    SDL_PumpEvents();
    stand_in_reclaim_app(&loop->stand_in);
    InputEvent event;
    while (window_poll(loop->window, &event)) {
        app_handle(loop->app, &event, platform_now_us());
        restyle_window(loop);
    }
    app_set_window_place(loop->app, loop->window->place);
}

/* Vsync may be granted and do nothing, so frames have a schedule of their own, a shade faster than
 * the display. Where it does work, time spent blocked in it would hold up inputs; so a frame that
 * blocked for long moves the schedule later, until frames are ready just in time. */
static void schedule_frame(Loop *loop, int64_t blocked_us) {
    bool in_menu = app_status(loop->app).in_menu;
    int menu_rate = window_has_graphics_card(loop->window) ? MENU_FRAME_RATE : FRAME_RATE_MIN;
    int rate = clamp_int(window_refresh_rate(loop->window), FRAME_RATE_MIN,
                         in_menu ? menu_rate : FRAME_RATE_MAX);
    int64_t period = US_PER_SECOND / (rate + 1);
    loop->frame_due += period + clamp_int64(blocked_us - VSYNC_WAIT_US, 0, VSYNC_NUDGE_US);
    if (loop->frame_due < loop->lap_began) { /* late frames are not made up for */
        loop->frame_due = loop->lap_began + period - blocked_us;
    }
}

static void show_frame(Loop *loop) {
    app_draw(loop->app);
    lap(loop, PART_DRAW);
    restyle_window(loop);
    stand_in_lend_app(&loop->stand_in);
    window_show(loop->window, app_canvas(loop->app));
    stand_in_reclaim_app(&loop->stand_in);
    schedule_frame(loop, lap(loop, PART_SHOW));
    if (++loop->frames == 1) {
        log_info("first frame");
        /* Looking for gamepads can take longer than all the rest of the launch. Without them, the
         * keyboard still works. */
        stand_in_lend_app(&loop->stand_in);
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        stand_in_reclaim_app(&loop->stand_in);
    }
}

static void sleep_until_due(const Loop *loop, const NativeNetwork *network) {
    int64_t wait = min_int64(app_next_due(loop->app), loop->frame_due) - platform_now_us();
    native_network_wait(network, clamp_int64(wait, NAP_MIN_US, HIDDEN_WAKE_US));
}

void loop_run(App *app, Window *window, const NativeNetwork *network, int frame_limit) {
    Loop loop = {.app = app, .window = window, .frame_due = platform_now_us()};
    stand_in_start(&loop.stand_in, app);
    while (true) {
        loop.lap_began = platform_now_us();
        read_events(&loop);
        lap(&loop, PART_INPUT);
        app_update(app, loop.lap_began);
        lap(&loop, PART_UPDATE);
        if (loop.lap_began >= loop.frame_due && window_is_hidden(window)) {
            loop.frame_due = loop.lap_began + HIDDEN_WAKE_US;
        } else if (loop.lap_began >= loop.frame_due) {
            show_frame(&loop);
        }
        bool enough = frame_limit > 0 && loop.frames == frame_limit;
        if (enough || app_status(app).quit || platform_stop_requested()) {
            break;
        }
        sleep_until_due(&loop, network);
    }
    stand_in_stop(&loop.stand_in);
}
