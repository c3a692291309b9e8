#include "client/screens/menus/language.h"

#include <stdio.h>

#include "client/screens/stack.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

enum {
    ROW_AUTOMATIC,
    ROW_LANGUAGE, /* its tag is the language's index */
};

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    menu->shape = (MenuShape){.title = tr("Language"),
                              .width = 220,
                              .lines = min_int(1 + language_count, 11),
                              .help_lines = 2,
                              .centered = true};
    // Translators: the game follows the language of the system or the browser.
    menu_button(menu, ROW_AUTOMATIC, trc("language", "Automatic"))->help =
        context->page.is_page ? tr("The same as this browser.") : tr("The same as this computer.");
    for (int i = 0; i < language_count; i++) {
        Row *row = menu_button(menu, ROW_LANGUAGE, languages[i].name);
        row->tag = i;
        row->help = i > 0 ? tr("Translated by a machine. Corrections are welcome.") : NULL;
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    (void)self;
    Preferences *preferences = context->preferences;
    snprintf(preferences->settings.language, sizeof preferences->settings.language, "%s",
             pick.id == ROW_LANGUAGE ? languages[pick.tag].code : "");
    preferences->language = NULL;
    preferences_save(preferences, context->notifier);
    stack_pop(context);
}

static const ScreenKind kind = {.name = "language", .describe = describe, .pick = pick};

void language_screen_open(ScreenContext *context) {
    const Preferences *preferences = context->preferences;
    stack_push(context, &kind);
    if (preferences->language || language_match(preferences->settings.language)) {
        stack_point_at(context, 1 + (int)(preferences_language(preferences) - languages));
    }
}
