#include "client/screens/menus/play_here.h"

#include "client/screens/party/roster.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/posters.h"
#include "client/screens/widgets/rows.h"
#include "shared/base/language.h"

enum {
    ROW_MODE,
    ROW_CONTINUE,
    ROW_FRIEND,
    ROW_BOT,
    ROW_SKILL,
    ROW_ALONE,
    ROW_PARTY,
    ROW_OPEN_FILE,
};

typedef struct {
    LocalSetup game;
    SavedGame saved;
    bool saved_is_stale; /* a game has been played since it was read */
} PlayHere;
SCREEN_STATE(PlayHere);

static bool is_on_mode(const Stack *stack) {
    return stack_top(stack)->cursor.row == 0 && stack->menu.rows[0].kind != ROW_NOTE;
}

static void list_partners(ScreenContext *context, const Mode *mode, Menu *menu) {
    if (context->input->device != DEVICE_TOUCH) { /* two cannot share a phone */
        menu_button(menu, ROW_FRIEND, tr("Two players"))->help =
            tr("Share the keyboard, or use gamepads.");
    }
    menu_button(menu, ROW_BOT, mode->cooperative ? tr("Beside a bot") : tr("Against a bot"))->help =
        tr("The computer plays the other one.");
    rows_skill(menu, ROW_SKILL, &context->preferences->settings);
    if (mode->cooperative) {
        Row *row = menu_button(menu, ROW_ALONE, "");
        // Translators: %s is a mode, such as Survival.
        row_label(row, tr("%s alone"), tr(mode->title));
        row->help = tr("You need no partner for this.");
    } else {
        menu_button(menu, ROW_PARTY, tr("A party"))->help =
            tr("Three or more take turns, or play a Cup.");
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    const PlayHere *screen = self;
    const LocalSetup *game = &screen->game;
    menu->shape = (MenuShape){.title = tr("Play here"),
                              .width = 308,
                              .header = POSTERS_HEIGHT,
                              .value_width = 104,
                              .help_lines = 1};
    Row *row = rows_mode(menu, ROW_MODE, game->mode, context->preferences->server.mode_fixed);
    row->kind = row->disabled ? ROW_NOTE : row->kind;
    if (screen->saved.mode == game->mode) {
        row = menu_button(menu, ROW_CONTINUE, "");
        // Translators: a map, and then how far the saved game had come.
        row_label(row, tr("Continue %s, %s"), tr_level_text(screen->saved.level->name),
                  screen->saved.point);
        row->help = tr("The game was saved between waves.");
    }
    list_partners(context, game->mode, menu);
    if (context->page.ask_for_file) {
        menu_button(menu, ROW_OPEN_FILE, tr("Open a level"))->help =
            tr("Adds a level file to the lobby's.");
    }
    if (is_on_mode(context->stack)) {
        hints_add(hints, COMMAND_LEFT, tr("Mode"));
        hints_add(hints, COMMAND_CONFIRM, tr("Choose"));
        hints_add(hints, COMMAND_BACK, tr("Back"));
    }
}

static void choose_mode(ScreenContext *context, LocalSetup *game, const Mode *mode) {
    if (!context->preferences->server.mode_fixed) {
        game->mode = mode;
        preferences_choose_mode(context->preferences, mode, context->notifier);
    }
}

/* Choosing a picture leads on to the rows below it. */
static bool command(ScreenContext *context, void *self, const Command *command) {
    LocalSetup *game = &((PlayHere *)self)->game;
    const Mode *chosen = NULL;
    if (command->kind == COMMAND_CLICK) {
        chosen = posters_find(menu_header(&context->stack->menu), command->x, command->y);
    } else if (command->kind == COMMAND_CONFIRM || command->kind == COMMAND_START) {
        chosen = is_on_mode(context->stack) ? game->mode : NULL;
    }
    if (chosen) {
        choose_mode(context, game, chosen);
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        stack_point_at(context, 1);
    }
    return chosen;
}

static void start(ScreenContext *context, LocalSetup game, Partner partner) {
    game.partner = partner;
    game.bot = bot_choice(&context->preferences->settings);
    Error error;
    if (!enter_local_game(context, &game, &error)) {
        dialog_tell(context, tr("Could not start"), error.shown);
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    PlayHere *screen = self;
    LocalSetup *game = &screen->game;
    Error error;
    screen->saved_is_stale = pick.id != ROW_MODE && pick.id != ROW_SKILL;
    switch (pick.id) {
    case ROW_CONTINUE:
        if (!enter_saved_game(context, &screen->saved, &error)) {
            dialog_tell(context, tr("Could not start"), error.shown);
        }
        break;
    case ROW_FRIEND:
        start(context, *game, PARTNER_FRIEND);
        break;
    case ROW_BOT:
        start(context, *game, PARTNER_BOT);
        break;
    case ROW_ALONE:
        start(context, *game, PARTNER_NONE);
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
        choose_mode(context, game, rows_next_mode(game->mode, pick.step));
    }
}

static void draw(ScreenContext *context, void *self) {
    posters_draw(context->display, menu_header(&context->stack->menu),
                 ((PlayHere *)self)->game.mode);
}

static void update(ScreenContext *context, void *self) {
    PlayHere *screen = self;
    if (screen->saved_is_stale) {
        screen->saved_is_stale = false;
        saved_game_free(&screen->saved);
        Error warning;
        if (!saved_game_load(&screen->saved, &warning)) {
            notify_warning(context->notifier, &warning);
        }
    }
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    saved_game_free(&((PlayHere *)self)->saved);
}

static const ScreenKind kind = {.name = "play here",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .update = update,
                                .draw = draw,
                                .close = close_screen};

void play_here_screen_open(ScreenContext *context) {
    PlayHere *screen = stack_push(context, &kind);
    *screen =
        (PlayHere){.game.mode = preferences_mode(context->preferences), .saved_is_stale = true};
    update(context, screen);
}
