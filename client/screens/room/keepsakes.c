#include "client/screens/room/keepsakes.h"

#include "client/screens/prompts/keep_level.h"
#include "client/screens/replays/clip_key.h"
#include "client/screens/stack.h"
#include "shared/base/language.h"

Keepsakes keepsakes_find(const ScreenContext *context) {
    const CurrentGame *current = context->current;
    return (Keepsakes){.level_is_new =
                           !current->from_map && keep_level_is_new(current->view.level)};
}

static Hints hints_of(const ScreenContext *context, const Keepsakes *keepsakes) {
    Hints hints = context->stack->hints;
    hints.count = 0;
    hints.lift = HINTS_TOP - keepsakes->top;
    bool one_button = context->input->device == DEVICE_PAD; /* which keeps first, and then clips */
    if (session_last_replay(current_game_session(context->current))[0] &&
        !(one_button && keepsakes->level_is_new)) {
        // Translators: saves the knockout as a GIF.
        clip_key_hint(&hints, context->input, tr("Clip"));
    }
    if (keepsakes->level_is_new) {
        // Translators: saves someone else's level among the player's own.
        hints_add(&hints, COMMAND_KEEP, tr("Keep level"));
    }
    return hints;
}

bool keepsakes_command(ScreenContext *context, Keepsakes *keepsakes, Command command) {
    const char *replay = session_last_replay(current_game_session(context->current));
    if (command.kind == COMMAND_CLICK) {
        Hints hints = hints_of(context, keepsakes);
        command.kind = hints_find(&hints, context->display->art, command.x, command.y);
    }
    if (command_is_keep(&command) && keepsakes->level_is_new) {
        keepsakes->level_is_new = !keep_level(context, context->current->view.level);
    } else if (clip_key_is(&command) && replay[0]) {
        clip_key_save(context, replay, (Stretch){0});
    } else {
        return false;
    }
    return true;
}

void keepsakes_draw(ScreenContext *context, Keepsakes *keepsakes, int top) {
    keepsakes->top = top;
    Hints hints = hints_of(context, keepsakes);
    hints_draw(&context->display->canvas, context->display->art, &hints, COMMAND_NONE);
}
