/* The CPU that the real main loop takes in a menu and minimised, music included, with no vsync.
 * SDL's dummy drivers stand in for the display and the speakers, at a scale of 1. The target leaves
 * out the display's own cost, which is measured by showing one frame again and again. Exits 1 if
 * the target is missed. */
#include "tests/support/check.h"

#include <stdio.h>
#include <time.h>

#include "client/desktop/devices.h"
#include "client/desktop/loop.h"
#include "client/screens/menus/join.h"
#include "client/screens/menus/settings.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"
#include "tests/support/stopwatch.h"

enum {
    RUN_MS = 10000,
    DISPLAY_FRAMES = 3 * TICKS_PER_SECOND,
    TARGET_PERCENT = 5,
};

typedef struct {
    const char *name;
    void (*open)(ScreenContext *context);
    Start start;
    bool minimised;
} IdleCase;

static const IdleCase CASES[] = {
    {"title", NULL, START_TITLE, false},
    {"settings", settings_screen_open, START_TITLE, false},
    {"join, searching", join_screen_open, START_TITLE, false},
    {"lobby, hosting", NULL, START_HOST, false},
    {"minimised", NULL, START_TITLE, true},
    {"minimised, hosting", NULL, START_HOST, true},
};

static Uint32 quit_now(Uint32 interval, void *context) {
    (void)interval, (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

/* Each in percent of one core. */
typedef struct {
    double all, display;
} CpuShare;

static double measure_display(Window *window, const Canvas *canvas) {
    double spent = 0;
    for (int i = 0; i < DISPLAY_FRAMES; i++) {
        platform_sleep_us(TICK_US);
        double began = cpu_microseconds();
        window_show(window, canvas);
        spent += cpu_microseconds() - began;
    }
    return 100 * spent / DISPLAY_FRAMES / TICK_US;
}

/* `all` is -1 if the game did not start. */
static CpuShare measure(const IdleCase *test) {
    Launch launch = driver_launch(test->start);
    launch.mute = false;
    Error error;
    Window window = {0};
    NativeNetwork native = native_network_make();
    Devices devices;
    App *app = NULL;
    if (devices_open(&devices, &error)) {
        app = app_open(&(Host){.input = devices.input,
                               .art = devices.art,
                               .speaker = devices.speaker,
                               .network = &native.network},
                       &launch, &error);
    }
    CpuShare cost = {.all = -1};
    if (app &&
        window_open(&window, (WindowPlace){.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT},
                    loop_window_style(app), &error) &&
        app_start(app, platform_now_us(), &error)) {
        if (test->open) {
            test->open(&app->context);
        }
        if (test->minimised) {
            SDL_HideWindow(window.window); /* the loop treats the two alike */
        }
        SDL_InitSubSystem(SDL_INIT_TIMER);
        SDL_AddTimer(RUN_MS, quit_now, NULL);
        int64_t began = platform_now_us();
        clock_t used = clock();
        loop_run(app, &window, &native, 0);
        cost.all = 100 * ((double)(clock() - used) / CLOCKS_PER_SEC) /
                   ((double)(platform_now_us() - began) / US_PER_SECOND);
        cost.display = test->minimised ? 0 : measure_display(&window, app_canvas(app));
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    app_close(app);
    devices_close(&devices);
    window_close(&window);
    SDL_Quit();
    return cost;
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    void *home;
    home_set_up(&home);
    bool missed = false;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        CpuShare cost = measure(&CASES[i]);
        double own = cost.all - cost.display;
        printf("%-20s %5.2f%% of a core (target: under %d%%), %5.2f%% with the display\n",
               CASES[i].name, own, TARGET_PERCENT, cost.all);
        missed = missed || cost.all < 0 || own >= TARGET_PERCENT;
    }
    home_tear_down(&home);
    return missed;
}
