#include "client/screens/menus/host.h"

#include "client/input/text_field.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/prompts/name_prompt.h"
#include "client/screens/prompts/text_entry.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/rows.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    ROW_START,
    ROW_NAME,
    ROW_MODE,
    ROW_CUP,
    ROW_CUP_BOTS,
    ROW_CUP_WATCH,
    ROW_PASSWORD,
    ROW_LISTED,
};

typedef struct {
    ServerOptions options;
    bool watches; /* the Cup, on a screen for everyone */
    char password[TEXT_FIELD_SIZE];
} HostScreen;
SCREEN_STATE(HostScreen);

static void list_cup(const HostScreen *host, Menu *menu) {
    // Translators: a knockout tournament.
    Row *row = menu_choice(menu, ROW_CUP, tr("Cup"), trc("cup", "None"));
    row->help = tr("A knockout for a party. Everyone plays on a phone or a computer of their own.");
    if (host->options.cup == 0) {
        return;
    }
    row_value(row, trn("%d player", "%d players", host->options.cup), host->options.cup);
    row = menu_choice(menu, ROW_CUP_BOTS, tr("Bots among them"), "");
    row_value(row, "%d", host->options.bots);
    row->help = tr("They make up the numbers.");
    row->indented = true;
    // Translators: this screen either watches the Cup or plays in it.
    row = menu_choice(menu, ROW_CUP_WATCH, tr("This screen"),
                      host->watches ? tr("Watches") : tr("Plays"));
    row->help = tr("Watch, to show the bracket and the matches to the whole room.");
    row->indented = true;
}

static void change_cup(ServerOptions *options, int step) {
    int place = menu_cycle(options->cup ? options->cup - BRACKET_MIN + 1 : 0, step,
                           BRACKET_MAX - BRACKET_MIN + 2);
    options->cup = place ? place + BRACKET_MIN - 1 : 0;
    options->bots = clamp_int(options->bots, 0, options->cup - 1);
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const HostScreen *host = self;
    menu->shape =
        (MenuShape){.title = tr("Host a game"), .width = 256, .value_width = 100, .help_lines = 2};
    menu_button(menu, ROW_START, tr("Open the lobby"))->help =
        tr("Friends on your network join from a link, in any browser or phone.");
    Row *row = menu_button(menu, ROW_NAME, tr("Your name"));
    row_value(row, "%s", preferences_name(context->preferences, 0));
    row->help = tr("Your game is listed under this name.");
    rows_mode(menu, ROW_MODE, host->options.mode, host->options.mode_fixed);
    if (!host->options.mode->cooperative) {
        list_cup(host, menu);
    }
    row = menu_button(menu, ROW_PASSWORD, tr("Password"));
    row_value(row, "%s", host->password[0] ? "******" : trc("password", "None"));
    row->help = tr("Keeps strangers out. A browser sends it unencrypted, so make one up for this.");
    menu_switch(menu, ROW_LISTED, tr("Listed nearby"), host->options.discovery)->help =
        tr("When this is off, friends must type your address.");
}

static bool take_password(ScreenContext *context, void *owner, const char *text, Error *problem) {
    (void)context, (void)problem;
    HostScreen *host = owner;
    text_format(host->password, sizeof host->password, "%s", text);
    return true;
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    HostScreen *host = self;
    Error error;
    switch (pick.id) {
    case ROW_START:
        if (!enter_hosted_game(context, &host->options, host->watches && host->options.cup,
                               &error)) {
            dialog_tell(context, tr("Could not host"), error.shown);
        }
        break;
    case ROW_NAME:
        name_prompt_open(context, 0);
        break;
    case ROW_MODE:
        host->options.mode = rows_next_mode(host->options.mode, pick.step);
        preferences_choose_mode(context->preferences, host->options.mode, context->notifier);
        host->options.cup = host->options.bots = 0;
        break;
    case ROW_CUP:
        change_cup(&host->options, pick.step);
        break;
    case ROW_CUP_BOTS:
        host->options.bots = menu_cycle(host->options.bots, pick.step, host->options.cup);
        break;
    case ROW_CUP_WATCH:
        host->watches = !host->watches;
        break;
    case ROW_PASSWORD:
        text_entry_open(context, &(TextPrompt){.title = tr("Password"),
                                               .note = tr("Leave it empty to let anyone in."),
                                               .text = host->password,
                                               .max_letters = PASSWORD_MAX_LETTERS,
                                               .done = take_password,
                                               .owner = host});
        break;
    default:
        host->options.discovery = !host->options.discovery;
        context->preferences->settings.last.unlisted = !host->options.discovery;
        preferences_save(context->preferences, context->notifier);
    }
}

static const ScreenKind kind = {.name = "host", .describe = describe, .pick = pick};

void host_screen_open(ScreenContext *context) {
    HostScreen *host = stack_push(context, &kind);
    host->options = context->preferences->server;
    host->options.mode = preferences_mode(context->preferences);
    host->options.discovery &= !context->preferences->settings.last.unlisted;
    if (host->options.password) {
        text_format(host->password, sizeof host->password, "%s", host->options.password);
    }
    host->options.password = host->password;
    host->options.skill = bot_choice(&context->preferences->settings).skill;
}
