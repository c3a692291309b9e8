/* Choosing a game on this machine alone. */
#include "client/screens/screens.h"
#include "client/screens/widgets/rows.h"

enum {
    ROW_FRIEND,
    ROW_BOT,
    ROW_SKILL,
    ROW_ALONE,
    ROW_MODE,
};

SCREEN_STATE(LocalSetup);

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const LocalSetup *game = self;
    bool fixed = app->launch.server.mode_fixed;
    menu->shape =
        (MenuShape){.title = "Play here", .width = 240, .value_width = 84, .help_lines = 1};
    menu_button(menu, ROW_FRIEND, "Two players")->help = "Share the keyboard, or use gamepads.";
    menu_button(menu, ROW_BOT, game->mode->cooperative ? "Beside a bot" : "Against a bot")->help =
        "The computer plays the other one.";
    rows_skill(menu, ROW_SKILL, game->skill);
    for (int i = 0; i < mode_count(); i++) {
        if (mode_at(i)->cooperative && (!fixed || mode_at(i) == game->mode)) {
            Row *row = menu_button(menu, ROW_ALONE, "");
            row_label(row, "%s alone", mode_at(i)->title);
            row->tag = i;
            row->help = mode_guide(mode_at(i))->blurb;
        }
    }
    rows_mode(menu, ROW_MODE, game->mode, fixed);
}

static void start(App *app, LocalSetup game, Company company) {
    game.company = company;
    Error error;
    if (!sitting_open_local(app, &game, &error)) {
        dialog_tell(app, "Could not start", error.text);
    }
}

static void pick(App *app, void *self, Pick pick) {
    LocalSetup *game = self;
    switch (pick.id) {
    case ROW_FRIEND:
        start(app, *game, COMPANY_FRIEND);
        break;
    case ROW_BOT:
        start(app, *game, COMPANY_BOT);
        break;
    case ROW_ALONE:
        start(app, (LocalSetup){.mode = mode_at((int)pick.tag)}, COMPANY_NONE);
        break;
    case ROW_SKILL:
        game->skill = rows_next_skill(game->skill, pick.step);
        break;
    default:
        game->mode = rows_next_mode(game->mode, pick.step);
    }
}

static const ScreenKind kind = {.name = "play here", .describe = describe, .pick = pick};

void play_here_screen_open(App *app) {
    LocalSetup *game = stack_push(app, &kind);
    *game = (LocalSetup){.mode = app->launch.server.mode, .skill = SKILL_NORMAL};
}
