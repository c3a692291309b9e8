#include "client/desktop/loop.h"

#include "shared/base/log.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"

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
    int64_t lap_began;
    int64_t frame_due;
    int frames;
} Loop;

WindowStyle loop_window_style(App *app) {
    return (WindowStyle){.fullscreen = app->fullscreen,
                         .fitted = app->settings.fitted_scaling,
                         .typing = app->stack.depth > 0 && stack_top(app)->kind->typing,
                         .cursor = app_mouse_is_awake(app)};
}

/* Books the time since the last lap to that part of the frame, and returns it. */
static int64_t lap(Loop *loop, FramePart part) {
    int64_t began = loop->lap_began;
    loop->lap_began = platform_now_us();
    loop->app->debug.spent_us[part] += loop->lap_began - began;
    return loop->lap_began - began;
}

static void read_events(Loop *loop) {
    SDL_Event event;
    while (window_poll(loop->window, &event)) {
        app_handle(loop->app, &event, loop->lap_began);
        window_set_style(loop->window, loop_window_style(loop->app));
    }
}

/* Vsync may be granted and do nothing, so frames have a schedule of their own, a shade faster than
 * the display. Where it does work, time spent blocked in it would hold up inputs; so a frame that
 * blocked for long moves the schedule later, until frames are ready just in time. */
static void schedule_frame(Loop *loop, int64_t blocked_us) {
    bool in_menu = !stack_top(loop->app)->kind->plays && !stack_top(loop->app)->kind->opaque;
    int rate = clamp_int(window_refresh_rate(loop->window), FRAME_RATE_MIN,
                         in_menu ? MENU_FRAME_RATE : FRAME_RATE_MAX);
    int64_t period = US_PER_SECOND / (rate + 1);
    loop->frame_due += period + clamp_int64(blocked_us - VSYNC_WAIT_US, 0, VSYNC_NUDGE_US);
    if (loop->frame_due < loop->lap_began) { /* late frames are not made up for */
        loop->frame_due = loop->lap_began + period - blocked_us;
    }
}

static void show_frame(Loop *loop) {
    app_draw(loop->app);
    lap(loop, PART_DRAW);
    window_set_style(loop->window, loop_window_style(loop->app));
    window_show(loop->window, &loop->app->canvas.pixels[0][0]);
    schedule_frame(loop, lap(loop, PART_SHOW));
    if (++loop->frames == loop->app->launch.frames) {
        loop->app->quitting = true;
    }
    if (loop->frames == 1) {
        log_info("first frame");
        /* Looking for gamepads can take longer than all the rest of the launch. Without them, the
         * keyboard still works. */
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

static void sleep_until_due(const Loop *loop) {
    const Sitting *sitting = &loop->app->sitting;
    int64_t due = sitting_next_due(sitting);
    int64_t wait = (due < loop->frame_due ? due : loop->frame_due) - platform_now_us();
    int socket = sitting_socket(sitting);
    platform_wait(&socket, 1, clamp_int64(wait, NAP_MIN_US, HIDDEN_WAKE_US));
}

void loop_run(App *app, Window *window) {
    Loop loop = {.app = app, .window = window, .frame_due = platform_now_us()};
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
        if (app->quitting || platform_stop_requested()) {
            return;
        }
        sleep_until_due(&loop);
    }
}
