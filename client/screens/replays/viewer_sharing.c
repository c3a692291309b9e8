#include "client/screens/replays/viewer_sharing.h"

#include "client/screens/prompts/keep_level.h"
#include "client/screens/replays/clip_key.h"
#include "client/screens/stack.h"
#include "shared/base/language.h"
#include "shared/platform/time.h"

enum {
    SHOWN_AT_FIRST_US = 5 * US_PER_SECOND,
    SHORTEST_STRETCH_TICKS = TICKS_PER_SECOND / 2,
};

static const char *clip_label(const ViewerScreen *viewer) {
    if (viewer->marking) {
        return tr("Save the clip up to here");
    }
    // Translators: a clip is a few seconds of the match, saved as a GIF.
    return playback_at_end(viewer->playback) ? tr("Clip the ending") : tr("Start a clip");
}

/* A gamepad's usual button for it is taken by clips, and there is no chat here. */
static CommandKind keep_key(Device device) {
    return device == DEVICE_PAD ? COMMAND_CHAT : COMMAND_KEEP;
}

static Hints top_hints(const ScreenContext *context, const ViewerScreen *viewer) {
    Hints hints = context->stack->hints;
    hints.count = 0;
    hints.lift = HINTS_TOP - SCENE_HUD_HEIGHT;
    if (viewer->paused || viewer->marking || context->input->mouse_awake ||
        context->now - stack_top(context->stack)->opened_at < SHOWN_AT_FIRST_US) {
        clip_key_hint(&hints, context->input, clip_label(viewer));
        if (viewer->level_is_new && !viewer->marking) {
            hints_add(&hints, keep_key(context->input->device), tr("Keep level"));
        }
    }
    return hints;
}

static void press_clip(ScreenContext *context, ViewerScreen *viewer) {
    Stretch stretch = viewer_stretch(viewer);
    if (viewer->marking && stretch.to - stretch.from < SHORTEST_STRETCH_TICKS) {
        notify(context->notifier, "%s", tr("First play on to where the clip should end"));
    } else if (viewer->marking) {
        viewer->marking = !clip_key_save(context, viewer->path, stretch);
    } else if (playback_at_end(viewer->playback)) {
        clip_key_save(context, viewer->path, (Stretch){0});
    } else {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        viewer->marking = true;
        viewer->marked_tick = playback_tick(viewer->playback);
    }
}

bool viewer_sharing_command(ScreenContext *context, ViewerScreen *viewer, const Command *command) {
    Command asked = *command;
    if (command->kind == COMMAND_CLICK) {
        Hints hints = top_hints(context, viewer);
        asked.kind = hints_find(&hints, context->display->art, command->x, command->y);
    }
    if (clip_key_is(&asked)) {
        press_clip(context, viewer);
    } else if (asked.kind == keep_key(asked.device) && viewer->level_is_new) {
        viewer->level_is_new = !keep_level(context, playback_view(viewer->playback).level);
    } else if (asked.kind == COMMAND_BACK && viewer->marking) {
        viewer->marking = false;
    } else {
        return false;
    }
    viewer->dragging = false;
    return true;
}

void viewer_sharing_draw(ScreenContext *context, const ViewerScreen *viewer) {
    const InputState *input = context->input;
    const Art *art = context->display->art;
    Hints hints = top_hints(context, viewer);
    bool points = input->mouse_awake && input->device != DEVICE_TOUCH;
    hints_draw(&context->display->canvas, art, &hints,
               points ? hints_find(&hints, art, input->mouse_x, input->mouse_y) : COMMAND_NONE);
}
