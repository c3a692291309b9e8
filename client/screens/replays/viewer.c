#include "client/screens/replays/viewer.h"

#include <math.h>

#include "client/screens/prompts/dialog.h"
#include "client/screens/prompts/keep_level.h"
#include "client/screens/replays/viewer_sharing.h"
#include "client/screens/replays/viewer_timeline.h"
#include "client/screens/stack.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 2 * TICKS_PER_SECOND, /* a jump to a hit lands this long before it */
};

#define SLOWEST_SPEED 0.25F
#define FASTEST_SPEED 8.0F
#define LOUDEST_SPEED 2.0F /* any faster, and effects would be a din */

SCREEN_STATE(ViewerScreen);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)menu;
    const ViewerScreen *viewer = self;
    hints->line_gap = HINTS_TOP - VIEWER_BAR_TOP + 2;
    hints_add(hints, COMMAND_CONFIRM,
              viewer->paused ? trc("replay", "Play") : trc("replay", "Pause"));
    hints_add(hints, COMMAND_LEFT, viewer->paused ? trc("replay", "Step") : trc("replay", "Seek"));
    hints_add(hints, COMMAND_UP, tr("Speed"));
    // Translators: jumps to the next time that someone is hit.
    hints_add(hints, COMMAND_OPTIONS, trc("replay", "Hit"));
    hints_add(hints, COMMAND_BACK, tr("Back"));
}

static void seek(Display *display, ViewerScreen *viewer, int32_t tick) {
    playback_seek(viewer->playback, tick);
    scene_reset(display->scene);
}

static void seek_next_hit(Display *display, Audio *audio, ViewerScreen *viewer) {
    int count;
    const ReplayMark *marks = replay_marks(playback_replay(viewer->playback), &count);
    for (int i = 0; i < count; i++) {
        if (mode_event_is(playback_view(viewer->playback).mode, marks[i].kind, EVENT_HURTS) &&
            marks[i].tick - RUN_UP_TICKS > playback_tick(viewer->playback)) {
            seek(display, viewer, marks[i].tick - RUN_UP_TICKS);
            return;
        }
    }
    audio_play_menu(audio, MENU_SOUND_REFUSE);
}

static void use_mouse(Display *display, ViewerScreen *viewer, const Command *command) {
    if (command->kind == COMMAND_CLICK) {
        Rect reach = {VIEWER_TRACK.x - 4, VIEWER_BAR_TOP, VIEWER_TRACK.width + 8,
                      HINTS_TOP - VIEWER_BAR_TOP};
        viewer->dragging = rect_contains(reach, command->x, command->y);
    }
    if (viewer->dragging) {
        seek(display, viewer, viewer_tick_at(viewer, command->x));
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    Display *display = context->display;
    ViewerScreen *viewer = self;
    if (viewer_sharing_command(context, viewer, command)) {
        return true;
    }
    int stride = viewer->paused ? 1 : SEEK_TICKS;
    switch (command->kind) {
    case COMMAND_CONFIRM:
    case COMMAND_START:
        if (viewer->paused && playback_at_end(viewer->playback)) {
            seek(display, viewer, 0);
        }
        viewer->paused = !viewer->paused;
        return true;
    case COMMAND_LEFT:
    case COMMAND_RIGHT:
        seek(display, viewer,
             playback_tick(viewer->playback) + (command->kind == COMMAND_LEFT ? -stride : stride));
        return true;
    case COMMAND_UP:
        viewer->speed = fminf(viewer->speed * 2, FASTEST_SPEED);
        return true;
    case COMMAND_DOWN:
        viewer->speed = fmaxf(viewer->speed / 2, SLOWEST_SPEED);
        return true;
    case COMMAND_OPTIONS:
        seek_next_hit(display, context->audio, viewer);
        return true;
    case COMMAND_CLICK:
    case COMMAND_DRAG:
        use_mouse(display, viewer, command);
        return true;
    default:
        viewer->dragging = false;
        return false;
    }
}

static void update(ScreenContext *context, void *self) {
    ViewerScreen *viewer = self;
    int64_t elapsed = clamp_int64(context->now - viewer->updated_at, 0, US_PER_SECOND / 4);
    viewer->updated_at = context->now;
    audio_set_music(context->audio, MUSIC_NONE);
    if (viewer->paused) {
        return;
    }
    EventList events;
    playback_advance(viewer->playback, (int64_t)((float)elapsed * viewer->speed), &events);
    View view = playback_view(viewer->playback);
    MatchStatus shown = view.mode->status(view.current);
    audio_set_looks(context->audio, shown.seats[0].look, shown.seats[1].look);
    for (int i = 0; i < events.count; i++) {
        scene_take_event(context->display->scene, &view, &events.items[i]);
        if (viewer->speed <= LOUDEST_SPEED) {
            audio_play_event(context->audio, mode_view(view.mode)->sounds, &events.items[i]);
        }
    }
    viewer->paused = playback_at_end(viewer->playback);
    if (viewer->paused && replay_is_damaged(playback_replay(viewer->playback))) {
        Error damage;
        error_format(&damage, "The rest of this replay is damaged");
        notify_warning(context->notifier, &damage);
    }
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    const ViewerScreen *viewer = self;
    View view = playback_view(viewer->playback);
    display_draw_world(display, &view, viewer->paused ? 0 : viewer->speed);
    scene_draw_hud(display->scene, &display->canvas, &view, SCENE_NO_PING);
    viewer_sharing_draw(context, viewer);
    scene_draw_banners(display->scene, &display->canvas, &view);
    viewer_draw_timeline(display, viewer);
}

static void close_screen(ScreenContext *context, void *self) {
    playback_close(((ViewerScreen *)self)->playback);
    scene_reset(context->display->scene);
}

static const ScreenKind kind = {.name = "viewer",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .close = close_screen,
                                .opaque = true};

bool viewer_screen_open(ScreenContext *context, const char *path, Error *error) {
    Playback *playback = playback_open(path, error);
    if (!playback) {
        return false;
    }
    if (stack_top(context->stack)->kind == &kind) { /* one was dropped on another */
        stack_pop(context);
    }
    scene_reset(context->display->scene);
    ViewerScreen *viewer = stack_push(context, &kind);
    *viewer = (ViewerScreen){.playback = playback, .speed = 1, .updated_at = context->now};
    viewer->level_is_new = keep_level_is_new(playback_view(playback).level);
    text_format(viewer->path, sizeof viewer->path, "%s", path);
    return true;
}

void viewer_screen_open_or_tell(ScreenContext *context, const char *path) {
    Error error;
    if (!viewer_screen_open(context, path, &error)) {
        dialog_tell(context, tr("Cannot play it"), error.shown);
    }
}
