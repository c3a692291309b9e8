/* The games on the LAN, each with its rooms, and a way to type any other address. */
#include <stdio.h>
#include <string.h>

#include "client/screens/menus/lan.h"
#include "client/screens/preferences.h"
#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/text_entry.h"
#include "shared/base/numbers.h"

enum {
    ROW_LAST,
    ROW_TYPE,
    ROW_SPECTATE,
    ROW_NAME,
    OWN_ROW_COUNT,
    /* A found game's rows have its id as their tag. A room's add its number to one of these. */
    ROW_GAME = OWN_ROW_COUNT,
    ROW_PLAY_IN,
    ROW_WATCH_IN = ROW_PLAY_IN + ROOMS_MAX,
};

typedef struct {
    Search *search; /* NULL while a game is being joined from here */
    bool search_failed;
    bool spectate; /* at a typed address */
} Join;
SCREEN_STATE(Join);

static int game_count(const Join *join) {
    return join->search ? search_count(join->search) : 0;
}

static const char *mode_title(const char *name) {
    const Mode *mode = mode_find(name);
    return mode ? mode->title : name;
}

static void list_room(Menu *menu, const FoundGame *game, const RoomInfo *room) {
    const char *first = room->names[0][0] ? room->names[0] : room->names[1];
    bool pair = room->names[0][0] && room->names[1][0];
    for (int watch = room->free_seats > 0 ? 0 : 1; watch <= 1; watch++) {
        Row *row = menu_button(menu, (watch ? ROW_WATCH_IN : ROW_PLAY_IN) + room->number, "");
        if (pair) {
            row_label(row, "Watch %s and %s", first, room->names[1]);
        } else {
            row_label(row, "%s %s", watch ? "Watch" : "Play with", first[0] ? first : "nobody yet");
        }
        if (strcmp(room->mode, game->info.mode) != 0) {
            row_value(row, "%s", mode_title(room->mode));
        }
        row->tag = (int64_t)game->info.id;
        row->indented = true;
        row->help = room->playing ? "A match is being played." : "They are between matches.";
    }
}

static void list_game(Menu *menu, const FoundGame *game, int rows_allowed) {
    const ServerInfo *info = &game->info;
    Row *row = menu_button(menu, ROW_GAME, info->name);
    row->tag = (int64_t)info->id;
    row->icon = info->locked ? "lock" : NULL;
    if (!game->compatible) {
        row_value(row, "version %s", info->version);
        row->help = "Another build: you cannot play together.";
        return;
    }
    row_value(row, "%s %d/%d %3d ms", mode_title(info->mode), info->players,
              info->players + info->free_seats, game->ping_ms);
    row->help =
        info->free_seats > 0 ? "Take the first free seat." : "Full, unless a seat is held for you.";
    for (int i = 0; i < min_int(game->room_count, (rows_allowed - 1) / 2); i++) {
        list_room(menu, game, &game->rooms[i]);
    }
}

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const Join *join = self;
    menu->shape = (MenuShape){
        .title = "Join a game", .width = 304, .value_width = 140, .lines = 11, .help_lines = 1};
    for (int i = 0; i < game_count(join); i++) {
        list_game(menu, search_game(join->search, i),
                  (MENU_MAX_ROWS - OWN_ROW_COUNT - 1) / game_count(join));
    }
    Row *row = menu_note(menu, join->search_failed ? "Cannot search this network" : "");
    if (!join->search_failed && game_count(join) == 0) {
        row_label(row, "Looking for games nearby%s", paint_dots(app->seconds));
    }
    if (app->settings.last_address[0]) {
        row = menu_button(menu, ROW_LAST, "Last address");
        row_value(row, "%s", app->settings.last_address);
        row->help = "Go there again.";
    }
    menu_button(menu, ROW_TYPE, "Type an address")->help =
        "The host's lobby shows it. Ctrl+V pastes.";
    row = menu_choice(menu, ROW_SPECTATE, "Go there to", join->spectate ? "Watch" : "Play");
    row->help = "For an address that you type.";
    row->indented = true;
    row = menu_button(menu, ROW_NAME, "Your name");
    row_value(row, "%s", preferences_name(app, 0));
    row->help = "What the others will see.";
}

static void stop_searching(App *app, void *self) {
    (void)app;
    Join *join = self;
    search_close(join->search);
    join->search = NULL;
}

static void remember(App *app, const char *address) {
    if (strcmp(address, app->settings.last_address) != 0) {
        snprintf(app->settings.last_address, LAST_ADDRESS_SIZE, "%s", address);
        preferences_commit(app);
    }
}

static bool take_address(App *app, void *context, const char *text, Error *problem) {
    Join *join = context;
    JoinTarget target = {.room = ANY_ROOM, .spectate = join->spectate};
    if (!address_parse(text, &target.address, problem)) {
        return false;
    }
    remember(app, text);
    stop_searching(app, join);
    return sitting_open_join(app, &target, app->launch.server.password, problem);
}

static void ask_address(App *app, Join *join) {
    text_entry_open(app,
                    &(TextPrompt){.title = "Address",
                                  .note = "Such as 192.168.1.20, or a name and a port, such as "
                                          "cave.example:22831",
                                  .text = app->settings.last_address,
                                  .max_letters = LAST_ADDRESS_SIZE - 1,
                                  .done = take_address,
                                  .context = join});
}

static bool join_found(App *app, Join *join, const FoundGame *game, int row, Error *error) {
    JoinTarget target = {.address.port = game->endpoint.port,
                         .room = row == ROW_GAME ? ANY_ROOM : (row - ROW_PLAY_IN) % ROOMS_MAX,
                         .spectate = row >= ROW_WATCH_IN};
    address_format_ip(game->endpoint.ip, target.address.host);
    char address[ADDRESS_TEXT_SIZE];
    snprintf(address, sizeof address, "%s:%d", target.address.host, target.address.port);
    remember(app, address);
    const char *password = app->launch.server.password;
    bool must_ask = game->info.locked && game->compatible && !password;
    stop_searching(app, join);
    if (must_ask) {
        sitting_ask_password(app, &target, "That game is locked. Ask its host for the password.");
        return true;
    }
    return sitting_open_join(app, &target, password, error);
}

static void pick(App *app, void *self, Pick pick) {
    Join *join = self;
    Error error;
    bool sound = true;
    if (pick.id == ROW_LAST) {
        sound = take_address(app, join, app->settings.last_address, &error);
    } else if (pick.id == ROW_TYPE) {
        ask_address(app, join);
    } else if (pick.id == ROW_SPECTATE) {
        join->spectate = !join->spectate;
    } else if (pick.id == ROW_NAME) {
        preferences_ask_name(app, 0);
    }
    for (int i = 0; pick.id >= ROW_GAME && i < game_count(join); i++) {
        const FoundGame *game = search_game(join->search, i);
        if ((int64_t)game->info.id == pick.tag) {
            sound = join_found(app, join, game, pick.id, &error);
        }
    }
    if (!sound) {
        dialog_tell(app, "Could not join", error.text);
    }
}

static bool command(App *app, void *self, const Command *command) {
    if (command->kind != COMMAND_PASTE) {
        return false;
    }
    ask_address(app, self);
    stack_command(app, command);
    return true;
}

/* Only the top screen is updated, so nothing is broadcast unless the list can be seen. */
static void update(App *app, void *self) {
    Join *join = self;
    if (!join->search && !join->search_failed) {
        Error warning;
        join->search = lan_search_open(app->launch.discover_ip, &warning);
        join->search_failed = !join->search;
        if (join->search_failed) {
            app_warn(app, &warning);
        }
    }
    if (join->search) {
        search_update(join->search, app->now);
    }
}

static const ScreenKind kind = {.name = "join",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .update = update,
                                .close = stop_searching};

void join_screen_open(App *app) {
    stack_push(app, &kind);
}
