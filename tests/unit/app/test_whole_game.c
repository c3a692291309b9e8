/* The least that a host must do. It sees only app.h, and has no SDL, window, font or speaker. */
#include "tests/support/check.h"

#include <string.h>

#include "client/app/app.h"
#include "shared/base/numbers.h"
#include "tests/support/home.h"
#include "tests/support/memory_network.h"

enum {
    PATIENCE_TICKS = 10 * 60 * TICKS_PER_SECOND
};

typedef struct {
    App *app;
    int64_t now;
} BareHost;

static void run_frame(BareHost *host) {
    host->now += TICK_US;
    app_update(host->app, host->now);
    app_draw(host->app);
}

static void press(BareHost *host, Key key) {
    app_handle(host->app, &(InputEvent){.kind = INPUT_EVENT_KEY_DOWN, .key = key}, host->now);
    app_handle(host->app, &(InputEvent){.kind = INPUT_EVENT_KEY_UP, .key = key}, host->now);
    run_frame(host);
}

static void wait_for(BareHost *host, const char *screen) {
    for (int waited = 0; strcmp(app_status(host->app).screen, screen) != 0; waited++) {
        assert_true(waited < PATIENCE_TICKS);
        run_frame(host);
    }
}

TEST(keys_and_time_lead_from_the_title_to_a_result) {
    char *arguments[] = {"caveman", "--mute", "--seed", "7", "--rounds", "1", NULL};
    Launch launch;
    ExitCode code;
    assert_true(launch_read(COUNT_OF(arguments) - 1, arguments, &launch, &code));
    MemoryNetwork *memory = memory_network_new();
    Error error;
    BareHost host = {app_open(&(Host){.network = &memory->network}, &launch, &error), 1};
    assert_true(host.app && app_start(host.app, host.now, &error));
    run_frame(&host);
    assert_string_equal(app_status(host.app).screen, "title");
    static Canvas title;
    title = *app_canvas(host.app);

    for (int row = 0; row < 3; row++) {
        press(&host, KEY_DOWN);
    }
    press(&host, KEY_RETURN); /* Play here */
    press(&host, KEY_DOWN);
    press(&host, KEY_RETURN); /* Against a bot */
    wait_for(&host, "lobby");
    press(&host, KEY_RETURN);
    wait_for(&host, "game");
    wait_for(&host, "result");
    assert_true(memcmp(app_canvas(host.app), &title, sizeof title) != 0);

    assert_false(app_status(host.app).quit);
    app_handle(host.app, &(InputEvent){.kind = INPUT_EVENT_QUIT}, host.now);
    assert_true(app_status(host.app).quit);
    assert_int_equal(app_status(host.app).exit_code, EXIT_DONE);
    app_close(host.app);
    memory_network_free(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(keys_and_time_lead_from_the_title_to_a_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
