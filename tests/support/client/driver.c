#include "tests/support/client/driver.h"

#include "tests/support/check.h"

#include <string.h>

#include "client/language/built_in.h"
#include "shared/base/memory.h"
#include "shared/modes/arena/options.h"
#include "shared/platform/time.h"

enum {
    PATIENCE_FRAMES = 120 * TICKS_PER_SECOND
};

Launch driver_launch(Start start) {
    Launch launch = launch_default();
    launch.start = start;
    launch.discover_ip = IP_LOOPBACK;
    launch.mute = true;
    launch.server.bind_ip = IP_LOOPBACK;
    launch.server.port = 0;
    launch.server.seed_given = true;
    launch.server.seed = 7;
    if (start == START_SOLO) {
        launch.server.mode = mode_find("survival");
    }
    return launch;
}

Launch driver_launch_quick(Start start) {
    Launch launch = driver_launch(start);
    option_set(&launch.server.values, &rounds_option, NO_SEAT, 1);
    option_set(&launch.server.values, &hearts_option, NO_SEAT, 1);
    return launch;
}

static const char *read_clipboard(void *testbed) {
    return ((Testbed *)testbed)->clipboard;
}

static void copy(void *testbed, const char *text) {
    snprintf(((Testbed *)testbed)->copied, ADDRESS_TYPED_SIZE, "%s", text);
}

static void count_rumble(void *testbed, int pad, float strength, int milliseconds) {
    (void)pad;
    ((Testbed *)testbed)->rumbles += strength > 0 && milliseconds > 0;
}

static Driver start_on(Testbed *testbed, const Launch *launch, ArtHost art) {
    Host host = {.input = {.context = testbed,
                           .clipboard = read_clipboard,
                           .copy = copy,
                           .rumble = count_rumble},
                 .art = art,
                 .language.load = built_in_catalogue,
                 .network = &testbed->network->network};
    Error error = {0};
    Driver driver = {app_open(&host, launch, &error), testbed};
    if (!driver.app || !app_start(driver.app, testbed->now, &error)) {
        fail_msg("%s", error.text);
    }
    int place = 0;
    while (place < TESTBED_APPS_MAX - 1 && testbed->apps[place]) {
        place++;
    }
    assert_null(testbed->apps[place]);
    testbed->apps[place] = driver.app;
    driver_frames(&driver, 1);
    return driver;
}

Driver driver_start_with_art(Launch launch, ArtHost art) {
    Testbed *testbed = memory_alloc(1, sizeof *testbed);
    *testbed = (Testbed){
        .now = US_PER_SECOND, .network = memory_network_new(), .clipboard = "", .art = art};
    memory_network_run(testbed->network, testbed->now);
    return start_on(testbed, &launch, art);
}

Driver driver_start(Launch launch) {
    return driver_start_with_art(launch, (ArtHost){0});
}

Driver driver_start_beside(const Driver *other, Launch launch) {
    return start_on(other->testbed, &launch, other->testbed->art);
}

Driver driver_join(const Driver *other, const char *link, const char *name) {
    Launch launch = driver_launch(START_JOIN);
    launch.address = link;
    snprintf(launch.name, sizeof launch.name, "%s", name);
    Driver guest = driver_start_beside(other, launch);
    DRIVER_UNTIL(&guest, !driver_is_on(&guest, "connecting"));
    return guest;
}

void driver_stop(Driver *driver) {
    Testbed *testbed = driver->testbed;
    bool others = false;
    for (int i = 0; i < TESTBED_APPS_MAX; i++) {
        if (testbed->apps[i] == driver->app) {
            testbed->apps[i] = NULL;
        }
        others |= testbed->apps[i] != NULL;
    }
    app_close(driver->app);
    if (!others) {
        memory_network_free(testbed->network);
        free(testbed);
    }
    *driver = (Driver){0};
}

void driver_skip_frame(Driver *driver) {
    Testbed *testbed = driver->testbed;
    testbed->now += TICK_US;
    memory_network_run(testbed->network, testbed->now);
    for (int i = 0; i < TESTBED_APPS_MAX; i++) {
        if (testbed->apps[i]) {
            app_update(testbed->apps[i], testbed->now);
        }
    }
}

void driver_frames(Driver *driver, int count) {
    for (int frame = 0; frame < count; frame++) {
        driver_skip_frame(driver);
        for (int i = 0; i < TESTBED_APPS_MAX; i++) {
            if (driver->testbed->apps[i]) {
                app_draw(driver->testbed->apps[i]);
            }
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
        driver_skip_frame(driver);
    }
    driver_frames(driver, 1);
}

void driver_send(Driver *driver, InputEvent event) {
    app_handle(driver->app, &event, driver->testbed->now);
}

void driver_hold(Driver *driver, Key key, bool down) {
    driver_send(driver,
                (InputEvent){.kind = down ? INPUT_EVENT_KEY_DOWN : INPUT_EVENT_KEY_UP, .key = key});
}

void driver_type(Driver *driver, const char *text) {
    for (uint32_t letter; (letter = utf8_next(&text)) != 0;) {
        InputEvent event = {.kind = INPUT_EVENT_TEXT};
        utf8_encode(letter, event.text);
        driver_send(driver, event);
    }
}

void driver_point(Driver *driver, int x, int y) {
    driver_send(driver, (InputEvent){.kind = INPUT_EVENT_POINTER_MOVE, .x = x, .y = y});
}

void driver_press(Driver *driver, Key key) {
    driver_hold(driver, key, true);
    driver_hold(driver, key, false);
    driver_frames(driver, 1);
}

void driver_click(Driver *driver, int x, int y) {
    driver_point(driver, x, y);
    driver_send(driver, (InputEvent){.kind = INPUT_EVENT_POINTER_PRESS, .x = x, .y = y});
    driver_frames(driver, 1);
}

void driver_drop(Driver *driver, const char *path) {
    driver_send(driver, (InputEvent){.kind = INPUT_EVENT_FILE, .path = path});
    driver_frames(driver, 1);
}

const Row *driver_row(const Driver *driver, const char *label) {
    const Menu *menu = &driver->app->stack.menu;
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
    return (int)(row - driver->app->stack.menu.rows);
}

void driver_go_to(Driver *driver, const char *label) {
    for (int i = 0; stack_top(&driver->app->stack)->cursor.row != row_index(driver, label); i++) {
        assert_true(i < MENU_MAX_ROWS);
        driver_press(driver, KEY_DOWN);
    }
}

void driver_choose(Driver *driver, const char *label) {
    driver_go_to(driver, label);
    driver_press(driver, KEY_RETURN);
}

void driver_play_here(Driver *driver, const char *mode) {
    driver_choose(driver, "Play here");
    for (int i = 0; strcmp(driver_row(driver, "Mode")->value, mode) != 0; i++) {
        assert_true(i < mode_count());
        driver_press(driver, KEY_RIGHT);
    }
}

void driver_click_row(Driver *driver, const char *label) {
    Rect line = menu_line(&driver->app->stack.menu,
                          row_index(driver, label) - stack_top(&driver->app->stack)->cursor.scroll);
    driver_click(driver, line.x + line.width / 2, line.y + line.height / 2);
}

void driver_click_hint(Driver *driver, CommandKind command) {
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        if (hints_find(&driver->app->stack.hints, driver->app->display.art, x, HINTS_TOP + 4) ==
            command) {
            driver_click(driver, x, HINTS_TOP + 4);
            return;
        }
    }
    fail_msg("the screen \"%s\" has no hint for command %d", driver_screen(driver), command);
}

const char *driver_screen(const Driver *driver) {
    return stack_top(&driver->app->stack)->kind->name;
}

bool driver_is_on(const Driver *driver, const char *screen) {
    return strcmp(driver_screen(driver), screen) == 0;
}

bool driver_has_toast(const Driver *driver, const char *part) {
    const Toasts *toasts = &driver->app->notifier.toasts;
    for (int i = 0; i < toasts->count; i++) {
        if (strstr(toasts->items[i].message.shown, part)) {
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

int driver_plug_pad(Driver *driver) {
    int pad = ++driver->testbed->pads;
    driver_send(driver, (InputEvent){.kind = INPUT_EVENT_PAD_ADDED, .pad = pad});
    driver_frames(driver, 1);
    return pad;
}

void driver_unplug_pad(Driver *driver, int pad) {
    driver_send(driver, (InputEvent){.kind = INPUT_EVENT_PAD_REMOVED, .pad = pad});
    driver_frames(driver, 1);
}

void driver_pad_hold(Driver *driver, int pad, PadButton button, bool down) {
    InputEventKind kind = down ? INPUT_EVENT_PAD_DOWN : INPUT_EVENT_PAD_UP;
    driver_send(driver, (InputEvent){.kind = kind, .pad = pad, .button = button});
    driver_frames(driver, 1);
}

void driver_pad_press(Driver *driver, int pad, PadButton button) {
    driver_pad_hold(driver, pad, button, true);
    driver_pad_hold(driver, pad, button, false);
}

void driver_pad_lean(Driver *driver, int pad, int x, int y) {
    driver_send(driver, (InputEvent){.kind = INPUT_EVENT_PAD_STICK_X, .pad = pad, .amount = x});
    driver_send(driver, (InputEvent){.kind = INPUT_EVENT_PAD_STICK_Y, .pad = pad, .amount = y});
    driver_frames(driver, 1);
}
