#include "tests/support/client/driver.h"

#include "tests/support/check.h"

#include <string.h>

#include "shared/base/platform.h"

enum {
    PATIENCE_FRAMES = 120 * TICKS_PER_SECOND
};

Launch driver_launch(Start start) {
    Launch launch = {.start = start,
                     .room = ANY_ROOM,
                     .discover_ip = IP_LOOPBACK,
                     .server = server_options_default(),
                     .mute = true};
    launch.server.bind_ip = IP_LOOPBACK;
    launch.server.port = 0;
    launch.server.seed_given = true;
    launch.server.seed = 7;
    if (start == START_SOLO) {
        launch.server.mode = mode_find("survival");
    }
    return launch;
}

Driver driver_start(Launch launch) {
    /* The dummy video driver opens no display, but has a key map and a clipboard. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    Driver driver = {.now = platform_now_us(),
                     .real_time = launch.start == START_HOST || launch.start == START_JOIN ||
                                  launch.start == START_WATCH};
    Error error = {""};
    driver.app = app_open(&launch, driver.now, &error);
    if (!driver.app || !app_start(driver.app, driver.now, &error)) {
        fail_msg("%s", error.text);
    }
    driver_frames(&driver, 1);
    return driver;
}

void driver_stop(Driver *driver) {
    app_close(driver->app);
    driver->app = NULL;
    if (!driver->mate || !driver->mate->app) {
        SDL_Quit();
    }
}

static void run_frame(Driver *driver) {
    driver->now = driver->real_time ? platform_now_us() : driver->now + TICK_US;
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        app_handle(driver->app, &event, driver->now);
    }
    app_update(driver->app, driver->now);
    app_draw(driver->app);
}

void driver_frames(Driver *driver, int count) {
    for (int i = 0; i < count; i++) {
        if (driver->real_time) {
            platform_sleep_us(driver->now + TICK_US - platform_now_us());
        }
        run_frame(driver);
        if (driver->mate && driver->mate->app) {
            run_frame(driver->mate);
        }
    }
}

void driver_wait(Driver *driver, int waited, const char *what) {
    if (waited > PATIENCE_FRAMES) {
        fail_msg("never saw %s; the screen is \"%s\"", what, driver_screen(driver));
    }
    driver_frames(driver, 1);
}

void driver_skip_to(Driver *driver, const char *screen) {
    for (int waited = 0; !driver_is_on(driver, screen); waited++) {
        assert_true(waited < 5 * PATIENCE_FRAMES);
        driver->now += TICK_US;
        app_update(driver->app, driver->now);
    }
    driver_frames(driver, 1);
}

void driver_send(Driver *driver, SDL_Event event) {
    app_handle(driver->app, &event, driver->now);
}

void driver_hold(Driver *driver, Key key, bool down) {
    driver_send(driver, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                            .keysym = {.scancode = key,
                                                       .sym = SDL_GetKeyFromScancode(key)}}});
}

void driver_type(Driver *driver, const char *text) {
    for (uint32_t letter; (letter = utf8_next(&text)) != 0;) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        utf8_encode(letter, event.text.text);
        driver_send(driver, event);
    }
}

void driver_point(Driver *driver, int x, int y) {
    driver_send(driver,
                (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}});
}

void driver_press(Driver *driver, Key key) {
    driver_hold(driver, key, true);
    driver_hold(driver, key, false);
    driver_frames(driver, 1);
}

void driver_click(Driver *driver, int x, int y) {
    driver_point(driver, x, y);
    driver_send(
        driver,
        (SDL_Event){
            .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    driver_frames(driver, 1);
}

const Row *driver_row(const Driver *driver, const char *label) {
    const Menu *menu = &driver->app->menu;
    for (int i = 0; i < menu->count; i++) {
        if (strncmp(menu->rows[i].label, label, strlen(label)) == 0) {
            return &menu->rows[i];
        }
    }
    return NULL;
}

static int row_index(const Driver *driver, const char *label) {
    const Row *row = driver_row(driver, label);
    if (!row) {
        fail_msg("the screen \"%s\" has no row \"%s\"", driver_screen(driver), label);
    }
    return (int)(row - driver->app->menu.rows);
}

void driver_go_to(Driver *driver, const char *label) {
    for (int i = 0; stack_top(driver->app)->cursor.row != row_index(driver, label); i++) {
        assert_true(i < MENU_MAX_ROWS);
        driver_press(driver, KEY_DOWN);
    }
}

void driver_choose(Driver *driver, const char *label) {
    driver_go_to(driver, label);
    driver_press(driver, KEY_RETURN);
}

void driver_click_row(Driver *driver, const char *label) {
    Rect line = menu_line(&driver->app->menu,
                          row_index(driver, label) - stack_top(driver->app)->cursor.scroll);
    driver_click(driver, line.x + line.width / 2, line.y + line.height / 2);
}

void driver_click_hint(Driver *driver, CommandKind command) {
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        if (hints_find(&driver->app->hints, driver->app->art, x, HINTS_TOP + 4) == command) {
            driver_click(driver, x, HINTS_TOP + 4);
            return;
        }
    }
    fail_msg("the screen \"%s\" has no hint for command %d", driver_screen(driver), command);
}

const char *driver_screen(const Driver *driver) {
    return stack_top(driver->app)->kind->name;
}

bool driver_is_on(const Driver *driver, const char *screen) {
    return strcmp(driver_screen(driver), screen) == 0;
}

bool driver_has_toast(const Driver *driver, const char *part) {
    const Toasts *toasts = &driver->app->toasts;
    for (int i = 0; i < toasts->count; i++) {
        if (strstr(toasts->items[i].message.text, part)) {
            return true;
        }
    }
    return false;
}

MatchStatus driver_status(const Driver *driver) {
    const CurrentGame *current = &driver->app->current;
    assert_true(current->has_view);
    return current->view.mode->status(current->view.current);
}
