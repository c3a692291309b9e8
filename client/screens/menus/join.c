#include "client/screens/menus/join.h"

#include "client/screens/menus/found_game.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/prompts/name_prompt.h"
#include "client/screens/prompts/text_entry.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

enum {
    ROW_LAST,
    ROW_TYPE,
    ROW_SPECTATE,
    ROW_NAME,
    ROW_GAME,
};

typedef struct {
    bool spectate; /* at a typed address */
    char help[SEARCH_MAX_GAMES][ROW_TEXT_SIZE];
} JoinScreen;
SCREEN_STATE(JoinScreen);

static int game_count(const NearbyGames *nearby) {
    return nearby->search ? nearby->search->count : 0;
}

/* The games are the first rows. */
static const FoundGame *chosen_game(const ScreenContext *context) {
    int row = stack_top(context->stack)->cursor.row;
    const Search *search = context->nearby->search;
    return search && row < search->count ? &search->games[row] : NULL;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    JoinScreen *join = self;
    menu->shape = (MenuShape){
        .title = tr("Join a game"), .width = 304, .value_width = 140, .lines = 10, .help_lines = 2};
    for (int i = 0; i < game_count(context->nearby); i++) {
        found_game_list(menu, ROW_GAME, &context->nearby->search->games[i], join->help[i]);
    }
    Row *row = menu_note(menu, context->nearby->failed ? tr("Cannot search this network") : "");
    if (!context->nearby->failed && game_count(context->nearby) == 0) {
        // Translators: %s is three moving dots.
        row_label(row, tr("Looking for games nearby%s"), paint_dots(context->display->seconds));
    }
    if (context->preferences->settings.last_address[0]) {
        row = menu_button(menu, ROW_LAST, tr("Last address"));
        row_value(row, "%s", context->preferences->settings.last_address);
        row->help = tr("Go there again.");
    }
    menu_button(menu, ROW_TYPE, tr("Type an address"))->help =
        tr("The host's lobby shows it. Ctrl+V pastes.");
    // Translators: a choice between Watch and Play.
    row = menu_choice(menu, ROW_SPECTATE, tr("Go there to"),
                      join->spectate ? trc("purpose", "Watch") : trc("purpose", "Play"));
    row->help = tr("For an address that you type.");
    row->indented = true;
    row = menu_button(menu, ROW_NAME, tr("Your name"));
    bool named = preferences_has_own_name(context->preferences);
    row_value(row, "%s", named ? preferences_name(context->preferences, 0) : tr("None yet"));
    row->help = named ? tr("What the others will see.")
                      : tr("Until you choose one, the game gives you one.");
    const FoundGame *game = chosen_game(context);
    if (game) {
        hints_add(hints, COMMAND_UP, tr("Move"));
        hints_add(hints, COMMAND_CONFIRM, tr("Join"));
        hints_add(hints, COMMAND_OPTIONS, game->room_count > 1 ? tr("Rooms") : tr("Watch"));
        hints_add(hints, COMMAND_BACK, tr("Back"));
    }
}

static bool take_address(ScreenContext *context, void *owner, const char *text, Error *problem) {
    JoinScreen *join = owner;
    JoinTarget target = {.room = ANY_ROOM, .spectate = join->spectate};
    if (!address_parse(text, &target.address, problem)) {
        return false;
    }
    /* Not the text itself: what follows the # of a link may be a password. */
    preferences_remember_address(context->preferences, context->notifier,
                                 address_text(&target.address).text);
    return enter_remote_game(context, &target, context->preferences->server.password, problem);
}

static void ask_address(ScreenContext *context, JoinScreen *join) {
    text_entry_open(
        context,
        &(TextPrompt){.title = tr("Address"),
                      .note = tr("Paste a link, or type an address such as 192.168.1.20 or "
                                 "cave.example:22831"),
                      .text = context->preferences->settings.last_address,
                      .max_letters = ADDRESS_TYPED_SIZE - 1,
                      .done = take_address,
                      .owner = join});
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    JoinScreen *join = self;
    Error error;
    if (pick.id == ROW_GAME) {
        found_game_join(context, found_game(context->nearby, pick.tag));
    } else if (pick.id == ROW_TYPE) {
        ask_address(context, join);
    } else if (pick.id == ROW_SPECTATE) {
        join->spectate = !join->spectate;
    } else if (pick.id == ROW_NAME) {
        name_prompt_open(context, 0);
    } else if (!take_address(context, join, context->preferences->settings.last_address, &error)) {
        dialog_tell(context, tr("Could not join"), error.shown);
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    const FoundGame *game = chosen_game(context);
    if (command->kind == COMMAND_OPTIONS && game) {
        found_game_watch(context, game);
    } else if (command->kind == COMMAND_PASTE) {
        ask_address(context, self);
        stack_command(context, command);
    } else {
        return false;
    }
    return true;
}

static const ScreenKind kind = {
    .name = "join", .describe = describe, .command = command, .pick = pick, .searches = true};

void join_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
