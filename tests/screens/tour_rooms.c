/* Finding a game, its lobby and options, a match with its pauses, its result and its replay. */
#include <stdio.h>
#include <string.h>

#include "client/modes/view.h"
#include "client/screens/menus/found_game.h"
#include "client/screens/party/standings.h"
#include "client/screens/room/options.h"
#include "client/screens/stack.h"
#include "tests/screens/tour.h"

static Launch named(Start start, const char *name) {
    Launch launch = driver_launch_quick(start);
    snprintf(launch.name, sizeof launch.name, "%s", name);
    return launch;
}

static void read_invitations(Driver *host) {
    CurrentGame *current = &host->app->current;
    tour_read_on_each_device(host);
    current->room.spectators = 12;
    current->room.seats[0].matches_won = 10;
    strcpy(current->room.code, "KQ7M2X");
    tour_read(host);
    current->cup = (CupState){.stage = CUP_GATHERING, .wanted = 16};
    tour_read(host);
    bracket_add(&current->cup.bracket, "Benedikt");
    tour_read(host);
    options_screen_open(&host->app->context);
    current->room.queue_length = 1;
    strcpy(current->room.next_up, "Benedikt");
    current->room.next.mode = mode_index(mode_find("survival"));
    current->room.next.level_fixed = current->room.seats[0].ready = true;
    tour_read_menu(host);
    current->has_bot = true;
    tour_read_menu(host);
    current->has_bot = false;
    stack_pop(&host->app->context);
    tour_wait(host, 0);
    game_hosted_server(current->game)->firewall_asks = true;
    tour_read(host);

    driver_press(host, KEY_TAB);
    tour_read_menu(host);
    tour_visit(host, "Invite a friend");
    tour_visit(host, "Invite over the internet");
    tour_choose(host, "Chat");
    tour_read(host);
    driver_press(host, KEY_ESCAPE);
}

static void read_search(Driver *guest) {
    tour_choose(guest, "Join a game");
    tour_read_menu(guest);
    tour_read_values(guest, "Go there to");
    DRIVER_UNTIL(guest, driver_row(guest, "Mathilde"));
    tour_read_menu(guest);
    FoundGame *found = &guest->app->nearby.search->games[0];
    FoundGame real = *found;
    found->info.free_seats = 0;
    found->room_count = 3;
    found->rooms[1] = (RoomInfo){1, "survival", {"Mathilde", "Benedikt"}, 0, 0, true};
    found->rooms[2] = (RoomInfo){2, "village", {"", ""}, 2, 0, false};
    tour_read(guest);
    found_game_watch(&guest->app->context, found);
    tour_read_menu(guest);
    stack_pop(&guest->app->context);
    found->compatible = false;
    strcpy(found->info.version, "0.9.0");
    tour_read(guest);
    *found = real;

    tour_choose(guest, "Type an address");
    tour_read(guest);
    driver_type(guest, "localhost:99999");
    driver_press(guest, KEY_RETURN);
    tour_read(guest);
    driver_press(guest, KEY_ESCAPE);
    stack_point_at(&guest->app->context, 0);
    driver_hold(guest, KEY_RETURN, true);
    driver_hold(guest, KEY_RETURN, false);
    tour_read(guest);
    driver_skip_to(guest, "lobby");
}

static void read_options(Driver *host, Driver *guest) {
    driver_press(guest, KEY_TAB);
    tour_read_menu(guest);
    tour_choose(guest, "Private room, partner, mute");
    tour_read_menu(guest);
    tour_visit(guest, "Type a room's code");
    driver_press(guest, KEY_ESCAPE);
    driver_press(guest, KEY_ESCAPE);
    driver_press(host, KEY_TAB);
    tour_visit(host, "Mute, remove or ban");
    tour_visit(host, "Leave");
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(host->app->current.room.next.mode);
        tour_read_menu(host);
        tour_read_values(host, mode_guide(mode)->level_word);
        for (const ModeOption *const *option = mode->options; *option; option++) {
            if ((*option)->label && (*option)->max < 10) {
                tour_read_values(host, (*option)->label);
            }
        }
        tour_read(guest);
        tour_choose(host, "Mode");
        tour_wait(host, 10);
    }
    driver_press(host, KEY_ESCAPE);
}

/* The longest that the line about the next match can be. */
static void read_longest_choices(Driver *game) {
    Choices *next = &game->app->current.room.next;
    for (const ModeOption *const *option = mode_at(next->mode)->options; *option; option++) {
        option_set(&next->values, *option, NO_SEAT, (*option)->max);
    }
    tour_read(game);
    tour_wait(game, 0);
}

static void read_cup(Driver *game) {
    CurrentGame *current = &game->app->current;
    current->cup = (CupState){.stage = CUP_PLAYING};
    for (int i = 0; i < BRACKET_MAX; i++) {
        bracket_add(&current->cup.bracket, "Benedikt");
    }
    bracket_draw(&current->cup.bracket, 1);
    standings_screen_open(&game->app->context);
    tour_read(game);
    current->room.walkover_at =
        session_room_tick(current_game_session(current)) + 30 * TICKS_PER_SECOND;
    for (int ready = 0; ready < 2; ready++) {
        current->room.seats[current->seat].ready = ready;
        tour_read(game);
    }
    current->room.seats[1].presence = SEAT_MISSING;
    tour_read(game);
    stack_pop(&game->app->context);
    tour_wait(game, 0);
}

static void read_interruptions(Driver *host, Driver *guest, Driver *watcher) {
    tour_read_on_each_device(host);
    tour_read_on_each_device(watcher);
    driver_press(guest, KEY_ESCAPE);
    driver_skip_to(host, "pause");
    tour_read_menu(host);
    tour_read_menu(guest);
    tour_visit(guest, "Leave the match");
    tour_read_layered(watcher);
    CurrentGame *current = &watcher->app->current;
    current->room.seats[1].presence = SEAT_MISSING;
    current->room.seats[1].held_until =
        session_room_tick(current_game_session(current)) + 60 * TICKS_PER_SECOND;
    tour_read_layered(watcher);
    current->reconnecting = true;
    tour_read_layered(watcher);
    current->reconnecting = false;
    tour_choose(guest, "Resume");
}

static void read_replay(Driver *game) {
    driver_press(game, KEY_R);
    tour_read_on_each_device(game);
    driver_press(game, KEY_RETURN);
    tour_read_on_each_device(game);
    driver_press(game, KEY_C);
    tour_read_on_each_device(game);
    while (driver_is_on(game, "viewer")) {
        driver_press(game, KEY_ESCAPE);
    }
}

void tour_rooms(void) {
    Driver host = tour_start(named(START_HOST, "Mathilde"));
    driver_skip_to(&host, "lobby");
    read_invitations(&host);
    Driver guest = tour_start_beside(&host, named(START_TITLE, "Benedikt"));
    read_search(&guest);
    read_options(&host, &guest);
    read_longest_choices(&host);
    read_cup(&host);

    Launch third = named(START_JOIN, "Cy");
    third.address = "127.0.0.1";
    Driver watcher = tour_start_beside(&host, third);
    driver_skip_to(&watcher, "dialog");
    tour_read_menu(&watcher);
    tour_choose(&watcher, "Watch and wait");
    driver_skip_to(&watcher, "lobby");
    driver_press(&host, KEY_RETURN);
    tour_wait(&host, 10);
    tour_read_on_each_device(&watcher);
    tour_read_on_each_device(&host);
    driver_press(&guest, KEY_RETURN);
    driver_skip_to(&watcher, "game");
    read_interruptions(&host, &guest, &watcher);

    driver_skip_to(&host, "result");
    tour_wait(&host, TICKS_PER_SECOND + 10);
    tour_read_on_each_device(&host);
    tour_read_on_each_device(&guest);
    driver_stop(&watcher);
    tour_wait(&host, 10);
    tour_read_on_each_device(&host);
    read_longest_choices(&host);
    read_replay(&host);
    session_chat(current_game_session(&guest.app->current), "hello");
    tour_wait(&host, 10);
    tour_read_layered(&host);
    driver_stop(&host);
    driver_skip_to(&guest, "dialog");
    tour_read_menu(&guest);
    driver_press(&guest, KEY_ESCAPE);
    driver_press(&guest, KEY_ESCAPE);
    tour_visit(&guest, "Replays");
    driver_stop(&guest);
}
