#include "client/screens/menus/play_here.h"

#include "client/screens/party/roster.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/rows.h"

enum {
    ROW_FRIEND,
    ROW_BOT,
    ROW_SKILL,
    ROW_ALONE,
    ROW_PARTY,
    ROW_MODE,
    ROW_OPEN_FILE,
};

SCREEN_STATE(LocalSetup);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const LocalSetup *game = self;
    bool fixed = context->preferences->server.mode_fixed;
    menu->shape =
        (MenuShape){.title = "Play here", .width = 268, .value_width = 104, .help_lines = 1};
    if (context->input->device != DEVICE_TOUCH) { /* two cannot share a phone */
        menu_button(menu, ROW_FRIEND, "Two players")->help = "Share the keyboard, or use gamepads.";
    }
    menu_button(menu, ROW_BOT, game->mode->cooperative ? "Beside a bot" : "Against a bot")->help =
        "The computer plays the other one.";
    rows_skill(menu, ROW_SKILL, &context->preferences->settings);
    for (int i = 0; i < mode_count(); i++) {
        if (mode_at(i)->cooperative && (!fixed || mode_at(i) == game->mode)) {
            Row *row = menu_button(menu, ROW_ALONE, "");
            row_label(row, "%s alone", mode_at(i)->title);
            row->tag = i;
            row->help = mode_guide(mode_at(i))->blurb;
        }
    }
    if (!game->mode->cooperative) {
        menu_button(menu, ROW_PARTY, "A party")->help = "Three or more take turns, or play a Cup.";
    }
    rows_mode(menu, ROW_MODE, game->mode, fixed);
    if (context->page.ask_for_file) {
        menu_button(menu, ROW_OPEN_FILE, "Open a level")->help =
            "Adds a level file to the lobby's.";
    }
}

static void start(ScreenContext *context, LocalSetup game, Partner partner) {
    game.partner = partner;
    game.bot = bot_choice(&context->preferences->settings);
    Error error;
    if (!enter_local_game(context, &game, &error)) {
        dialog_tell(context, "Could not start", error.text);
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    LocalSetup *game = self;
    switch (pick.id) {
    case ROW_FRIEND:
        start(context, *game, PARTNER_FRIEND);
        break;
    case ROW_BOT:
        start(context, *game, PARTNER_BOT);
        break;
    case ROW_ALONE:
        start(context, (LocalSetup){.mode = mode_at((int)pick.tag)}, PARTNER_NONE);
        break;
    case ROW_OPEN_FILE:
        context->page.ask_for_file(context->page.context);
        break;
    case ROW_PARTY:
        roster_screen_open(context, game->mode);
        break;
    case ROW_SKILL:
        rows_change_skill(&context->preferences->settings, pick.step);
        preferences_save(context->preferences, context->notifier);
        break;
    default:
        game->mode = rows_next_mode(game->mode, pick.step);
    }
}

static const ScreenKind kind = {.name = "play here", .describe = describe, .pick = pick};

void play_here_screen_open(ScreenContext *context) {
    LocalSetup *game = stack_push(context, &kind);
    *game = (LocalSetup){.mode = context->preferences->server.mode};
}
