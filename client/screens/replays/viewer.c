#include "client/screens/replays/viewer.h"

#include "client/screens/screens.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 2 * TICKS_PER_SECOND, /* a jump to a hit lands this long before it */
};

#define SLOWEST_SPEED 0.25F
#define FASTEST_SPEED 8.0F
#define LOUDEST_SPEED 2.0F /* any faster, and effects would be a din */

SCREEN_STATE(Viewer);

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)app, (void)menu;
    const Viewer *viewer = self;
    hints_add(hints, COMMAND_CONFIRM, viewer->paused ? "Play" : "Pause");
    hints_add(hints, COMMAND_LEFT, viewer->paused ? "Step" : "Seek");
    hints_add(hints, COMMAND_UP, "Speed");
    hints_add(hints, COMMAND_OPTIONS, "Hit");
    hints_add(hints, COMMAND_BACK, "Back");
}

static void seek(App *app, Viewer *viewer, int32_t tick) {
    playback_seek(viewer->playback, tick);
    scene_reset(app->scene);
}

static void seek_next_hit(App *app, Viewer *viewer) {
    int count;
    const ReplayMark *marks = replay_marks(playback_replay(viewer->playback), &count);
    for (int i = 0; i < count; i++) {
        if (marks[i].kind == EVENT_HIT &&
            marks[i].tick - RUN_UP_TICKS > playback_tick(viewer->playback)) {
            seek(app, viewer, marks[i].tick - RUN_UP_TICKS);
            return;
        }
    }
    audio_play_menu(app->audio, MENU_SOUND_REFUSE);
}

static void use_mouse(App *app, Viewer *viewer, const Command *command) {
    if (command->kind == COMMAND_CLICK) {
        Rect reach = {VIEWER_TRACK.x - 4, VIEWER_BAR_TOP, VIEWER_TRACK.width + 8,
                      HINTS_TOP - VIEWER_BAR_TOP};
        viewer->dragging = rect_contains(reach, command->x, command->y);
    }
    if (viewer->dragging) {
        seek(app, viewer, viewer_tick_at(viewer, command->x));
    }
}

static bool command(App *app, void *self, const Command *command) {
    Viewer *viewer = self;
    int stride = viewer->paused ? 1 : SEEK_TICKS;
    switch (command->kind) {
    case COMMAND_CONFIRM:
    case COMMAND_START:
        if (viewer->paused && playback_at_end(viewer->playback)) {
            seek(app, viewer, 0);
        }
        viewer->paused = !viewer->paused;
        return true;
    case COMMAND_LEFT:
    case COMMAND_RIGHT:
        seek(app, viewer,
             playback_tick(viewer->playback) + (command->kind == COMMAND_LEFT ? -stride : stride));
        return true;
    case COMMAND_UP:
        viewer->speed = SDL_min(viewer->speed * 2, FASTEST_SPEED);
        return true;
    case COMMAND_DOWN:
        viewer->speed = SDL_max(viewer->speed / 2, SLOWEST_SPEED);
        return true;
    case COMMAND_OPTIONS:
        seek_next_hit(app, viewer);
        return true;
    case COMMAND_CLICK:
    case COMMAND_DRAG:
        use_mouse(app, viewer, command);
        return true;
    default:
        viewer->dragging = false;
        return false;
    }
}

static void update(App *app, void *self) {
    Viewer *viewer = self;
    int64_t elapsed = clamp_int64(app->now - viewer->updated_at, 0, US_PER_SECOND / 4);
    viewer->updated_at = app->now;
    audio_set_music(app->audio, MUSIC_NONE);
    if (viewer->paused) {
        return;
    }
    EventList events;
    playback_advance(viewer->playback, (int64_t)((float)elapsed * viewer->speed), &events);
    View view = playback_view(viewer->playback);
    for (int i = 0; i < events.count; i++) {
        scene_take_event(app->scene, &view, &events.items[i]);
        if (viewer->speed <= LOUDEST_SPEED) {
            audio_play_event(app->audio, &events.items[i]);
        }
    }
    viewer->paused = playback_at_end(viewer->playback);
    if (viewer->paused && replay_is_damaged(playback_replay(viewer->playback))) {
        app_warn(app, &(Error){"The rest of this replay is damaged"});
    }
}

static void draw(App *app, void *self) {
    const Viewer *viewer = self;
    View view = playback_view(viewer->playback);
    scene_advance(app->scene, &view, viewer->paused ? 0 : app->frame_seconds * viewer->speed);
    scene_draw_world(app->scene, &app->canvas, &view);
    if (app->debug.shown) {
        scene_draw_debug(app->scene, &app->canvas, &view);
    }
    scene_draw_hud(app->scene, &app->canvas, &view, SCENE_NO_PING);
    scene_draw_banners(app->scene, &app->canvas, &view);
    viewer_draw_timeline(app, viewer);
}

static void close_screen(App *app, void *self) {
    playback_close(((Viewer *)self)->playback);
    scene_reset(app->scene);
}

static const ScreenKind kind = {.name = "viewer",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .close = close_screen,
                                .opaque = true};

bool viewer_screen_open(App *app, const char *path, Error *error) {
    Playback *playback = playback_open(path, error);
    if (!playback) {
        return false;
    }
    scene_reset(app->scene);
    *(Viewer *)stack_push(app, &kind) =
        (Viewer){.playback = playback, .speed = 1, .updated_at = app->now};
    return true;
}
