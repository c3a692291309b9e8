#include "client/screens/room/chat_prompt.h"

#include "client/screens/prompts/text_entry.h"
#include "shared/base/language.h"

static bool say(ScreenContext *context, void *owner, const char *text, Error *problem) {
    (void)owner, (void)problem;
    if (text[0]) {
        session_chat(current_game_session(context->current), text);
    }
    return true;
}

void chat_prompt_open(ScreenContext *context) {
    text_entry_open(
        context, &(TextPrompt){.title = tr("Chat"), .max_letters = CHAT_MAX_LETTERS, .done = say});
}
