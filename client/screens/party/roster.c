#include "client/screens/party/roster.h"

#include <string.h>

#include "client/screens/prompts/dialog.h"
#include "client/screens/prompts/text_entry.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    ROW_ADD,
    ROW_WINNER_STAYS,
    ROW_CUP,
    ROW_PERSON, /* its tag is the place in the list */
    LINES_IN_VIEW = 11,
};

typedef struct {
    const Mode *mode;
    int editing; /* the place of the name that is being typed */
} RosterScreen;
SCREEN_STATE(RosterScreen);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    const Settings *settings = &context->preferences->settings;
    bool too_few = settings->party_count < BRACKET_MIN;
    Row *row = menu_button(menu, ROW_ADD, tr("Add a name"));
    row->disabled = settings->party_count == PARTY_MAX;
    row->help = tr("A party has 3 to 16. The names are remembered.");
    row = menu_button(menu, ROW_WINNER_STAYS, tr("Winner stays on"));
    row->disabled = too_few;
    row->help = too_few ? tr("Add at least three names first.")
                        : tr("The loser goes to the back of the line.");
    row = menu_button(menu, ROW_CUP, tr("Cup"));
    row->disabled = too_few;
    row->help = too_few ? tr("Add at least three names first.")
                        : tr("A knockout: lose once, and you are out.");
    for (int i = 0; i < settings->party_count; i++) {
        row = menu_button(menu, ROW_PERSON, settings->party[i]);
        row_value(row, "%d", i + 1);
        row->tag = i;
        row->indented = true;
        row->help = tr("Choose it to change it, or to take it off.");
    }
    menu->shape = (MenuShape){.title = tr("A party"),
                              .width = 300,
                              .value_width = 24,
                              .lines = min_int(menu->count, LINES_IN_VIEW),
                              .help_lines = 1};
}

static bool take_name(ScreenContext *context, void *owner, const char *text, Error *problem) {
    (void)problem;
    Settings *settings = &context->preferences->settings;
    int place = ((RosterScreen *)owner)->editing;
    if (text[0]) {
        text_format(settings->party[place], NAME_SIZE, "%s", text);
        settings->party_count = max_int(settings->party_count, place + 1);
    } else if (place < settings->party_count) {
        settings->party_count--;
        memmove(settings->party + place, settings->party + place + 1,
                (size_t)(settings->party_count - place) * NAME_SIZE);
    }
    preferences_save(context->preferences, context->notifier);
    return true;
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    RosterScreen *roster = self;
    const Settings *settings = &context->preferences->settings;
    if (pick.id == ROW_ADD || pick.id == ROW_PERSON) {
        bool adds = pick.id == ROW_ADD;
        roster->editing = adds ? settings->party_count : (int)pick.tag;
        text_entry_open(
            context,
            &(TextPrompt){.title = tr("Name"),
                          .note = adds ? NULL : tr("Leave it empty to take it off the list."),
                          .text = adds ? NULL : settings->party[roster->editing],
                          .max_letters = NAME_MAX_LETTERS,
                          .done = take_name,
                          .owner = roster});
        return;
    }
    LocalSetup setup = {.partner = PARTNER_FRIEND,
                        .mode = roster->mode,
                        .party = pick.id == ROW_CUP ? PARTY_CUP : PARTY_WINNER_STAYS};
    Error error;
    if (!enter_local_game(context, &setup, &error)) {
        dialog_tell(context, tr("Could not start"), error.shown);
    }
}

static const ScreenKind kind = {.name = "roster", .describe = describe, .pick = pick};

void roster_screen_open(ScreenContext *context, const Mode *mode) {
    ((RosterScreen *)stack_push(context, &kind))->mode = mode;
}
