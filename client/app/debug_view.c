#include "client/app/debug_view.h"

#include <string.h>

#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    SAMPLE_US = 100 * US_PER_MS,
    BOX_TOP = SCENE_HUD_HEIGHT + 2,
    BOX_WIDTH = DEBUG_GRAPH_SAMPLES + 20,
    GRAPH_HEIGHT = 26,
    GRAPH_PIXELS_A_TICK = 3,
};

#define SMOOTHING 0.05F

static void keep_count(DebugView *debug, float frame_seconds, const CurrentGame *current,
                       int64_t now) {
    for (int part = 0; part < PART_COUNT; part++) {
        float ms = (float)debug->spent_us[part] / US_PER_MS;
        debug->mean_ms[part] += (ms - debug->mean_ms[part]) * SMOOTHING;
        debug->spent_us[part] = 0;
    }
    debug->mean_frame_seconds += (frame_seconds - debug->mean_frame_seconds) * SMOOTHING;
    if (current->has_view && now >= debug->sample_due) {
        SessionStats stats = session_stats(current_game_session(current));
        memmove(debug->samples, debug->samples + 1, sizeof debug->samples - sizeof(LinkSample));
        debug->samples[DEBUG_GRAPH_SAMPLES - 1] =
            (LinkSample){stats.rtt_ms, stats.margin_ticks, stats.corrections};
        debug->sample_due = now + SAMPLE_US;
    }
}

/* Rocks must show through it, but a screen's text must not. */
static void draw_box(Display *display, Rect box, bool over_match) {
    if (over_match) {
        canvas_dim(&display->canvas, box);
    } else {
        canvas_fill(&display->canvas, box, COLOR_INK);
    }
}

__attribute__((format(printf, 6, 7))) static void draw_figure(Display *display, Rect box, int line,
                                                              Color color, const char *label,
                                                              const char *format, ...) {
    char figure[64];
    va_list values;
    va_start(values, format);
    text_vformat(figure, sizeof figure, format, values);
    va_end(values);
    int y = box.y + 3 + line * TEXT_LINE_HEIGHT;
    text_draw(&display->canvas, display->art->font, box.x + 4, y,
              (TextStyle){.color = color, .outline = COLOR_INK}, label);
    text_draw(&display->canvas, display->art->font, box.x + box.width - 4, y,
              (TextStyle){.color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_RIGHT},
              figure);
}

static void draw_frame_times(Display *display, const DebugView *debug, bool over_match) {
    static const char *const names[PART_COUNT] = {
        // Translators: the debug view. A label and its figure share 18 letters.
        TRANSLATABLE_IN("debug", "input"), TRANSLATABLE_IN("debug", "update"),
        TRANSLATABLE_IN("debug", "draw"), TRANSLATABLE_IN("debug", "show")};
    Rect box = {SCREEN_WIDTH - 2 - BOX_WIDTH, BOX_TOP, BOX_WIDTH,
                (PART_COUNT + 1) * TEXT_LINE_HEIGHT + 4};
    draw_box(display, box, over_match);
    double rate = debug->mean_frame_seconds > 0 ? 1 / (double)debug->mean_frame_seconds : 0;
    draw_figure(display, box, 0, COLOR_QUIET, trc("debug", "frames"), tr("%.0f/s"), rate);
    for (int part = 0; part < PART_COUNT; part++) {
        draw_figure(display, box, part + 1, COLOR_QUIET, trc("debug", names[part]), tr("%.2f ms"),
                    (double)debug->mean_ms[part]);
    }
}

/* The last ten seconds, in the colours of the figures above it. */
static void draw_graph(Canvas *canvas, const LinkSample *samples, int left, int bottom) {
    float highest_ping = 50;
    for (int i = 0; i < DEBUG_GRAPH_SAMPLES; i++) {
        highest_ping = samples[i].ping_ms > highest_ping ? samples[i].ping_ms : highest_ping;
    }
    paint_rule(canvas, left, bottom, DEBUG_GRAPH_SAMPLES);
    for (int i = 1; i < DEBUG_GRAPH_SAMPLES; i++) {
        int ping = (int)(samples[i].ping_ms * GRAPH_HEIGHT / highest_ping);
        int margin = (int)(samples[i].margin_ticks * GRAPH_PIXELS_A_TICK);
        if (samples[i].corrections > samples[i - 1].corrections) {
            canvas_line(canvas, left + i, bottom, left + i, bottom - GRAPH_HEIGHT, COLOR_ALARM);
        }
        canvas_plot(canvas, left + i, bottom - clamp_int(ping, 0, GRAPH_HEIGHT), COLOR_GOOD);
        canvas_plot(canvas, left + i, bottom - clamp_int(margin, 0, GRAPH_HEIGHT), COLOR_AQUA);
    }
}

static void draw_link(Display *display, const DebugView *debug, const Session *session,
                      bool over_match) {
    SessionStats stats = session_stats(session);
    Rect box = {2, BOX_TOP, BOX_WIDTH, 6 * TEXT_LINE_HEIGHT + GRAPH_HEIGHT + 8};
    draw_box(display, box, over_match);
    draw_figure(display, box, 0, COLOR_GOOD, trc("debug", "ping"), tr("%d ms"), (int)stats.rtt_ms);
    draw_figure(display, box, 1, COLOR_QUIET, trc("debug", "loss"), "%.1f%%",
                (double)stats.loss * 100);
    draw_figure(display, box, 2, COLOR_AQUA, trc("debug", "margin"), tr("%.1f ticks"),
                (double)stats.margin_ticks);
    draw_figure(display, box, 3, COLOR_QUIET, trc("debug", "lead"),
                trn("%d tick", "%d ticks", stats.lead_ticks), stats.lead_ticks);
    draw_figure(display, box, 4, COLOR_ALARM, trc("debug", "corrections"), "%d", stats.corrections);
    draw_figure(display, box, 5, COLOR_QUIET, trc("debug", "snapshot"), tr("%d B"),
                stats.snapshot_bytes);
    draw_graph(&display->canvas, debug->samples, box.x + (BOX_WIDTH - DEBUG_GRAPH_SAMPLES) / 2,
               box.y + box.height - 3);
}

void debug_view_draw(DebugView *debug, Display *display, const CurrentGame *current, int64_t now,
                     bool over_match) {
    keep_count(debug, display->frame_seconds, current, now);
    if (display->debug) {
        draw_frame_times(display, debug, over_match);
        if (current->has_view) {
            draw_link(display, debug, current_game_session(current), over_match);
        }
    }
}
