/* Watching a replay, with a timeline to seek on. */
#include "client/screens/paint.h"
#include "client/screens/screens.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"
#include "shared/replay/playback.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 2 * TICKS_PER_SECOND, /* a jump to a hit lands this long before it */
    NORMAL_SPEED = 2,
    LOUDEST_SPEED = 3, /* any faster, and effects would be a din */
    BAR_TOP = HINTS_TOP - 13,
};

static const float SPEEDS[] = {0.25F, 0.5F, 1, 2, 4, 8};
static const Rect TRACK = {78, BAR_TOP + 5, 196, 4};

typedef struct {
    Playback *playback;
    int speed; /* in SPEEDS */
    bool paused;
    bool dragging;
    int64_t updated_at;
} Viewer;
SCREEN_STATE(Viewer);

static const ReplaySummary *summary_of(const Viewer *viewer) {
    return replay_summary(playback_replay(viewer->playback));
}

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
        Rect reach = {TRACK.x - 4, BAR_TOP, TRACK.width + 8, HINTS_TOP - BAR_TOP};
        viewer->dragging = rect_contains(reach, command->x, command->y);
    }
    if (viewer->dragging) {
        const ReplaySummary *summary = summary_of(viewer);
        int64_t along = clamp_int(command->x - TRACK.x, 0, TRACK.width);
        seek(app, viewer,
             summary->first_tick +
                 (int32_t)(along * (summary->last_tick - summary->first_tick) / TRACK.width));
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
    case COMMAND_DOWN:
        viewer->speed = clamp_int(viewer->speed + (command->kind == COMMAND_UP ? 1 : -1), 0,
                                  COUNT_OF(SPEEDS) - 1);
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
    playback_advance(viewer->playback, (int64_t)((float)elapsed * SPEEDS[viewer->speed]), &events);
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

static int track_x(const ReplaySummary *summary, int32_t tick) {
    int64_t length = max_int(1, summary->last_tick - summary->first_tick);
    return TRACK.x + (int)((int64_t)(tick - summary->first_tick) * (TRACK.width - 1) / length);
}

/* The left player's hits stand above the track and the right one's hang below. */
static void draw_marks(Canvas *canvas, const Viewer *viewer) {
    int count;
    const ReplayMark *marks = replay_marks(playback_replay(viewer->playback), &count);
    for (const ReplayMark *mark = marks; mark < marks + count; mark++) {
        int x = track_x(summary_of(viewer), mark->tick);
        if (mark->kind == EVENT_HIT) {
            int y = mark->seat == 0 ? TRACK.y - 4 : TRACK.y + TRACK.height;
            canvas_fill(canvas, (Rect){x, y, 1, 4}, palette_seat_color(mark->seat));
        } else {
            canvas_fill(canvas, (Rect){x, TRACK.y, 1, TRACK.height}, COLOR_INK);
        }
    }
}

static void draw_timeline(App *app, const Viewer *viewer) {
    Canvas *canvas = &app->canvas;
    const ReplaySummary *summary = summary_of(viewer);
    int32_t tick = playback_tick(viewer->playback);
    int x = track_x(summary, tick);
    canvas_fill(canvas, (Rect){0, BAR_TOP, SCREEN_WIDTH, SCREEN_HEIGHT - BAR_TOP}, COLOR_INK);
    canvas_fill(canvas, TRACK, COLOR_SLATE);
    canvas_fill(canvas, (Rect){TRACK.x, TRACK.y, x - TRACK.x, TRACK.height}, COLOR_ROSE);
    draw_marks(canvas, viewer);
    canvas_fill(canvas, (Rect){x - 1, TRACK.y - 2, 3, TRACK.height + 4}, COLOR_WHITE);

    text_print(canvas, app->art->font, 3, BAR_TOP + 2,
               (TextStyle){.color = viewer->paused ? COLOR_GREY : COLOR_YELLOW}, "%gx",
               (double)SPEEDS[viewer->speed]);
    TextStyle style = {.color = COLOR_WHITE, .align = ALIGN_RIGHT};
    text_draw(canvas, app->art->font, TRACK.x - 5, BAR_TOP + 2, style, paint_clock(tick).text);
    text_draw(canvas, app->art->font, TRACK.x + TRACK.width + 6, BAR_TOP + 2,
              (TextStyle){.color = COLOR_QUIET}, paint_clock(summary->last_tick).text);
}

static void draw(App *app, void *self) {
    const Viewer *viewer = self;
    View view = playback_view(viewer->playback);
    scene_advance(app->scene, &view,
                  viewer->paused ? 0 : app->frame_seconds * SPEEDS[viewer->speed]);
    scene_draw_world(app->scene, &app->canvas, &view);
    if (app->debug.shown) {
        scene_draw_debug(app->scene, &app->canvas, &view);
    }
    scene_draw_hud(app->scene, &app->canvas, &view, SCENE_NO_PING);
    scene_draw_banners(app->scene, &app->canvas, &view);
    draw_timeline(app, viewer);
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
        (Viewer){.playback = playback, .speed = NORMAL_SPEED, .updated_at = app->now};
    return true;
}
