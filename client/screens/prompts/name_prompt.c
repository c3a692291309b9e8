#include "client/screens/prompts/name_prompt.h"

#include "client/screens/prompts/text_entry.h"
#include "shared/base/language.h"

static bool take_name(ScreenContext *context, void *owner, const char *text, Error *problem) {
    char *name = owner;
    if (!text[0]) {
        return error_set(problem, "A name needs at least one letter");
    }
    text_clean(name, NAME_SIZE, text, NAME_MAX_LETTERS);
    if (name == context->preferences->settings.names[0]) {
        context->preferences->name[0] = '\0';
    }
    preferences_save(context->preferences, context->notifier);
    return true;
}

void name_prompt_open(ScreenContext *context, int player) {
    text_entry_open(context,
                    &(TextPrompt){.title = player == 0 ? tr("Your name") : tr("Player 2's name"),
                                  .text = preferences_name(context->preferences, player),
                                  .max_letters = NAME_MAX_LETTERS,
                                  .done = take_name,
                                  .owner = context->preferences->settings.names[player]});
}
