#include "client/screens/menus/join.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/prompts/dialog.h"
#include "client/screens/prompts/name_prompt.h"
#include "client/screens/prompts/text_entry.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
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
    bool spectate; /* at a typed address */
} JoinScreen;
SCREEN_STATE(JoinScreen);

static int game_count(const NearbyGames *nearby) {
    return nearby->search ? nearby->search->count : 0;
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

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const JoinScreen *join = self;
    menu->shape = (MenuShape){
        .title = "Join a game", .width = 304, .value_width = 140, .lines = 11, .help_lines = 1};
    for (int i = 0; i < game_count(context->nearby); i++) {
        list_game(menu, &context->nearby->search->games[i],
                  (MENU_MAX_ROWS - OWN_ROW_COUNT - 1) / game_count(context->nearby));
    }
    Row *row = menu_note(menu, context->nearby->failed ? "Cannot search this network" : "");
    if (!context->nearby->failed && game_count(context->nearby) == 0) {
        row_label(row, "Looking for games nearby%s", paint_dots(context->display->seconds));
    }
    if (context->preferences->settings.last_address[0]) {
        row = menu_button(menu, ROW_LAST, "Last address");
        row_value(row, "%s", context->preferences->settings.last_address);
        row->help = "Go there again.";
    }
    menu_button(menu, ROW_TYPE, "Type an address")->help =
        "The host's lobby shows it. Ctrl+V pastes.";
    row = menu_choice(menu, ROW_SPECTATE, "Go there to", join->spectate ? "Watch" : "Play");
    row->help = "For an address that you type.";
    row->indented = true;
    row = menu_button(menu, ROW_NAME, "Your name");
    row_value(row, "%s", preferences_name(context->preferences, 0));
    row->help = "What the others will see.";
}

static void remember(Notifier *notifier, Preferences *preferences, const char *address) {
    if (strcmp(address, preferences->settings.last_address) != 0) {
        snprintf(preferences->settings.last_address, LAST_ADDRESS_SIZE, "%s", address);
        preferences_save(preferences, notifier);
    }
}

static bool take_address(ScreenContext *context, void *owner, const char *text, Error *problem) {
    JoinScreen *join = owner;
    JoinTarget target = {.room = ANY_ROOM, .spectate = join->spectate};
    if (!address_parse(text, &target.address, problem)) {
        return false;
    }
    /* What follows the # of a link may be a password. */
    remember(context->notifier, context->preferences,
             strchr(text, '#') ? address_text(&target.address).text : text);
    return enter_remote_game(context, &target, context->preferences->server.password, problem);
}

static void ask_address(ScreenContext *context, JoinScreen *join) {
    text_entry_open(
        context, &(TextPrompt){.title = "Address",
                               .note = "Paste a link, or type an address such as 192.168.1.20 or "
                                       "cave.example:22831",
                               .text = context->preferences->settings.last_address,
                               .max_letters = LAST_ADDRESS_SIZE - 1,
                               .done = take_address,
                               .owner = join});
}

static bool join_found(ScreenContext *context, const FoundGame *game, int row, Error *error) {
    JoinTarget target = {.address = search_game_address(game),
                         .room = row == ROW_GAME ? ANY_ROOM : (row - ROW_PLAY_IN) % ROOMS_MAX,
                         .spectate = row >= ROW_WATCH_IN};
    remember(context->notifier, context->preferences, address_text(&target.address).text);
    const char *password = context->preferences->server.password;
    bool must_ask = game->info.locked && game->compatible && !password;
    if (must_ask) {
        enter_with_password(context, &target,
                            "That game is locked. Ask its host for the password.");
        return true;
    }
    return enter_remote_game(context, &target, password, error);
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    JoinScreen *join = self;
    Error error;
    bool sound = true;
    if (pick.id == ROW_LAST) {
        sound = take_address(context, join, context->preferences->settings.last_address, &error);
    } else if (pick.id == ROW_TYPE) {
        ask_address(context, join);
    } else if (pick.id == ROW_SPECTATE) {
        join->spectate = !join->spectate;
    } else if (pick.id == ROW_NAME) {
        name_prompt_open(context, 0);
    }
    for (int i = 0; pick.id >= ROW_GAME && i < game_count(context->nearby); i++) {
        const FoundGame *game = &context->nearby->search->games[i];
        if ((int64_t)game->info.id == pick.tag) {
            sound = join_found(context, game, pick.id, &error);
        }
    }
    if (!sound) {
        dialog_tell(context, "Could not join", error.text);
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    if (command->kind != COMMAND_PASTE) {
        return false;
    }
    ask_address(context, self);
    stack_command(context, command);
    return true;
}

static const ScreenKind kind = {
    .name = "join", .describe = describe, .command = command, .pick = pick, .searches = true};

void join_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
