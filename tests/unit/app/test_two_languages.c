/* Two players in one match, each with a language of their own. */
#include <stdio.h>
#include <string.h>

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "tests/support/check.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

static Launch launch_in(const char *language, Start start, const char *name) {
    Launch launch = driver_launch(start);
    launch.language = language_match(language);
    launch.address = "127.0.0.1";
    snprintf(launch.name, sizeof launch.name, "%s", name);
    return launch;
}

/* Fails unless that game's catalogue has it. */
static const char *said_by(const Driver *game, const char *english) {
    language_use(game->app->translation.catalogue);
    assert_string_not_equal(tr(english), english);
    return tr(english);
}

TEST(each_reads_the_same_news_in_their_own_language) {
    Driver host = driver_start(launch_in("de", START_HOST, "Anna"));
    driver_skip_to(&host, "lobby");
    Driver guest = driver_start_beside(&host, launch_in("zh", START_JOIN, "Mei"));
    driver_skip_to(&guest, "lobby");
    char news[ERROR_SIZE];
    text_format(news, sizeof news, said_by(&host, "%s has joined"), "Mei");
    DRIVER_UNTIL(&host, driver_has_toast(&host, news));

    driver_press(&host, KEY_RETURN);
    driver_press(&guest, KEY_RETURN);
    DRIVER_UNTIL(&host, driver_is_on(&host, "game") && driver_is_on(&guest, "game"));
    driver_press(&guest, KEY_ESCAPE);
    DRIVER_UNTIL(&host, driver_is_on(&host, "pause"));
    assert_string_not_equal(said_by(&host, "Paused"), said_by(&guest, "Paused"));
    assert_string_equal(host.app->stack.menu.shape.title, said_by(&host, "Paused"));
    assert_string_equal(guest.app->stack.menu.shape.title, said_by(&guest, "Paused"));

    driver_choose(&host, said_by(&host, "People"));
    text_format(news, sizeof news, said_by(&host, "Remove %s"), "Mei");
    driver_choose(&host, news);
    DRIVER_UNTIL(&guest, driver_is_on(&guest, "dialog"));
    const Error *why = &guest.app->current.why_ended;
    assert_string_equal(why->text, "The host has removed you from the game."); /* for the log */
    assert_string_equal(why->shown, said_by(&guest, why->text));
    driver_stop(&guest);
    driver_stop(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(each_reads_the_same_news_in_their_own_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
