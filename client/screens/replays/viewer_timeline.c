#include "client/screens/replays/viewer_timeline.h"

#include "client/modes/view.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"

enum {
    LONGEST_STRETCH_TICKS = 30 * TICKS_PER_SECOND
};

static const ReplaySummary *summary_of(const ViewerScreen *viewer) {
    return replay_summary(playback_replay(viewer->playback));
}

int32_t viewer_tick_at(const ViewerScreen *viewer, int x) {
    const ReplaySummary *summary = summary_of(viewer);
    int64_t along = clamp_int(x - VIEWER_TRACK.x, 0, VIEWER_TRACK.width);
    return summary->first_tick +
           (int32_t)(along * (summary->last_tick - summary->first_tick) / VIEWER_TRACK.width);
}

Stretch viewer_stretch(const ViewerScreen *viewer) {
    int32_t mark = viewer->marked_tick;
    int32_t tick = mark + clamp_int(playback_tick(viewer->playback) - mark, -LONGEST_STRETCH_TICKS,
                                    LONGEST_STRETCH_TICKS);
    return (Stretch){min_int(mark, tick), max_int(mark, tick)};
}

static int track_x(const ReplaySummary *summary, int32_t tick) {
    int64_t length = max_int(1, summary->last_tick - summary->first_tick);
    return VIEWER_TRACK.x +
           (int)((int64_t)(tick - summary->first_tick) * (VIEWER_TRACK.width - 1) / length);
}

/* The left player's hits stand above the track and the right one's hang below. Those on what they
 * share cross it. */
static void draw_marks(Canvas *canvas, const ViewerScreen *viewer) {
    int count;
    const ReplayMark *marks = replay_marks(playback_replay(viewer->playback), &count);
    for (const ReplayMark *mark = marks; mark < marks + count; mark++) {
        int x = track_x(summary_of(viewer), mark->tick);
        bool hurts = mode_event_is(summary_of(viewer)->mode, mark->kind, EVENT_HURTS);
        if (hurts && mark->seat == NO_SEAT) {
            canvas_fill(canvas, (Rect){x, VIEWER_TRACK.y - 3, 1, VIEWER_TRACK.height + 6},
                        COLOR_YELLOW);
        } else if (hurts) {
            int y = mark->seat == 0 ? VIEWER_TRACK.y - 4 : VIEWER_TRACK.y + VIEWER_TRACK.height;
            canvas_fill(canvas, (Rect){x, y, 1, 4}, palette_seat_color(mark->seat));
        } else {
            canvas_fill(canvas, (Rect){x, VIEWER_TRACK.y, 1, VIEWER_TRACK.height}, COLOR_INK);
        }
    }
}

void viewer_draw_timeline(Display *display, const ViewerScreen *viewer) {
    Canvas *canvas = &display->canvas;
    const ReplaySummary *summary = summary_of(viewer);
    int32_t tick = playback_tick(viewer->playback);
    int x = track_x(summary, tick);
    int top = min_int(VIEWER_BAR_TOP, SCREEN_HEIGHT - mode_painter(summary->mode)->bottom_bar);
    canvas_fill(canvas, (Rect){0, top, SCREEN_WIDTH, SCREEN_HEIGHT - top}, COLOR_INK);
    canvas_fill(canvas, VIEWER_TRACK, COLOR_SLATE);
    canvas_fill(canvas,
                (Rect){VIEWER_TRACK.x, VIEWER_TRACK.y, x - VIEWER_TRACK.x, VIEWER_TRACK.height},
                COLOR_ROSE);
    if (viewer->marking) {
        Stretch stretch = viewer_stretch(viewer);
        int left = track_x(summary, stretch.from);
        canvas_fill(canvas,
                    (Rect){left, VIEWER_TRACK.y - 1, track_x(summary, stretch.to) - left + 1,
                           VIEWER_TRACK.height + 2},
                    COLOR_LIME);
    }
    draw_marks(canvas, viewer);
    canvas_fill(canvas, (Rect){x - 1, VIEWER_TRACK.y - 2, 3, VIEWER_TRACK.height + 4}, COLOR_WHITE);

    text_print(canvas, display->art->font, 3, VIEWER_BAR_TOP + 2,
               (TextStyle){.color = viewer->paused ? COLOR_GREY : COLOR_YELLOW}, "%gx",
               (double)viewer->speed);
    TextStyle style = {.color = COLOR_WHITE, .align = ALIGN_RIGHT};
    text_draw(canvas, display->art->font, VIEWER_TRACK.x - 5, VIEWER_BAR_TOP + 2, style,
              paint_clock(tick).text);
    text_draw(canvas, display->art->font, VIEWER_TRACK.x + VIEWER_TRACK.width + 6,
              VIEWER_BAR_TOP + 2, (TextStyle){.color = COLOR_QUIET},
              paint_clock(summary->last_tick).text);
}
