/* The CPU that the real main loop takes in a menu and minimised, music included, with no vsync.
 * SDL's dummy drivers stand in for the display and the speakers, at a scale of 1, so the display
 * costs next to nothing; what it does cost is left in. Exits 1 if the target is missed. */
#include "tests/support/check.h"

#include <stdio.h>
#include <time.h>

#include "client/loop.h"
#include "client/screens/screens.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

enum {
    RUN_MS = 10000,
    TARGET_PERCENT = 5,
};

typedef struct {
    const char *name;
    void (*open)(App *app);
    Start start;
    bool minimised;
} Case;

static const Case CASES[] = {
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

/* Of one core, or -1. */
static double measure_percent(const Case *test) {
    Launch launch = driver_launch(test->start);
    launch.mute = false;
    Error error;
    Window window = {0};
    App *app = app_open(&launch, platform_now_us(), &error);
    double percent = -1;
    if (app && window_open(&window, 1, loop_window_style(app), &error) &&
        app_start(app, platform_now_us(), &error)) {
        if (test->open) {
            test->open(app);
        }
        if (test->minimised) {
            SDL_HideWindow(window.window); /* the loop treats the two alike */
        }
        SDL_InitSubSystem(SDL_INIT_TIMER);
        SDL_AddTimer(RUN_MS, quit_now, NULL);
        int64_t began = platform_now_us();
        clock_t used = clock();
        loop_run(app, &window);
        percent = 100 * ((double)(clock() - used) / CLOCKS_PER_SEC) /
                  ((double)(platform_now_us() - began) / US_PER_SECOND);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    app_close(app);
    window_close(&window);
    SDL_Quit();
    return percent;
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    void *home;
    home_set_up(&home);
    bool missed = false;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        double percent = measure_percent(&CASES[i]);
        printf("%-20s %5.2f%% of a core (target: under %d%%)\n", CASES[i].name, percent,
               TARGET_PERCENT);
        missed = missed || percent < 0 || percent >= TARGET_PERCENT;
    }
    home_tear_down(&home);
    return missed;
}
