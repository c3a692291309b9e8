#include "client/screens/replays/clip_key.h"

#include "shared/base/language.h"

void clip_key_hint(Hints *hints, const InputState *input, const char *label) {
    hints_add(hints, input->device == DEVICE_PAD ? COMMAND_ERASE : COMMAND_COPY, label);
}

/* A gamepad has no button for copying, so it is the one that erases elsewhere. */
bool clip_key_is(const Command *command) {
    return command->kind == COMMAND_COPY ||
           (command->kind == COMMAND_ERASE && command->device != DEVICE_KEYBOARD);
}

bool clip_key_save(ScreenContext *context, const char *replay_path, Stretch stretch) {
    if (context->requests->clip) {
        notify(context->notifier, "%s", tr("The last clip is still being saved"));
        return false;
    }
    const Settings *settings = &context->preferences->settings;
    Error problem;
    context->requests->clip = clip_open(replay_path, stretch, context->display->art,
                                        (ClipStyle){settings->shake, settings->flashes}, &problem);
    if (context->requests->clip) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        notify(context->notifier, "%s", tr("Saving a clip"));
    } else {
        notify_warning(context->notifier, &problem);
    }
    return context->requests->clip != NULL;
}
