#include "client/screens/replays/clip.h"

#include <string.h>

#include "client/draw/gif.h"
#include "client/draw/scene.h"
#include "client/modes/view.h"
#include "shared/base/memory.h"
#include "shared/platform/time.h"
#include "shared/replay/playback.h"

enum {
    RUN_UP_TICKS = 5 * TICKS_PER_SECOND,
    AFTERMATH_TICKS = 2 * TICKS_PER_SECOND,
};

struct Clip {
    Playback *playback;
    Art *art;
    Scene *scene;
    ClipStyle style;
    Gif *gif;
    int frames, frames_wanted;
    Canvas canvas;
};

/* It may run past the replay's end, while the dust settles. */
static Stretch knockout(const Replay *replay) {
    const ReplaySummary *summary = replay_summary(replay);
    int32_t moment = summary->last_tick;
    int count;
    const ReplayMark *marks = replay_marks(replay, &count);
    for (const ReplayMark *mark = marks; mark < marks + count; mark++) {
        if (mode_event_is(summary->mode, mark->kind, EVENT_HURTS) &&
            mark->tick > summary->last_tick - RUN_UP_TICKS && mark->tick <= summary->last_tick) {
            moment = mark->tick;
        }
    }
    return (Stretch){max_int(moment - RUN_UP_TICKS, summary->first_tick), moment + AFTERMATH_TICKS};
}

static bool settle_stretch(const Replay *replay, Stretch *stretch, Error *error) {
    const ReplaySummary *summary = replay_summary(replay);
    *stretch = stretch->to == 0 ? knockout(replay)
                                : (Stretch){max_int(stretch->from, summary->first_tick),
                                            min_int(stretch->to, summary->last_tick)};
    return stretch->from < stretch->to ||
           error_set(error, "the replay has nothing there: it runs from second %d to second %d",
                     summary->first_tick / TICKS_PER_SECOND, summary->last_tick / TICKS_PER_SECOND);
}

Clip *clip_open(const char *replay_path, Stretch stretch, Art *art, ClipStyle style, Error *error) {
    Playback *playback = playback_open(replay_path, error);
    if (!playback || !settle_stretch(playback_replay(playback), &stretch, error)) {
        playback_close(playback);
        return NULL;
    }
    playback_seek(playback, stretch.from);
    Clip *clip = memory_alloc(1, sizeof *clip);
    clip->playback = playback;
    clip->art = art;
    clip->scene = scene_create(art, mode_painter);
    clip->style = style;
    clip->gif = gif_begin();
    clip->frames_wanted =
        max_int(1, (stretch.to - stretch.from) * GIF_FRAMES_PER_SECOND / TICKS_PER_SECOND);
    return clip;
}

static void draw(Clip *clip, const EventList *events) {
    View view = playback_view(clip->playback);
    for (int i = 0; i < events->count; i++) {
        scene_take_event(clip->scene, &view, &events->items[i]);
    }
    scene_advance(clip->scene, &view, 1.0F / GIF_FRAMES_PER_SECOND);
    scene_draw_world(clip->scene, &clip->canvas, &view);
    scene_draw_hud(clip->scene, &clip->canvas, &view, SCENE_NO_PING);
    scene_draw_banners(clip->scene, &clip->canvas, &view);
}

bool clip_step(Clip *clip) {
    EventList events = {0};
    if (clip->frames > 0) {
        playback_advance(clip->playback, US_PER_SECOND / GIF_FRAMES_PER_SECOND, &events);
    }
    /* Better to do without the shake than without frames. */
    scene_allow(clip->scene, clip->style.shake && gif_has_room_to_spare(clip->gif),
                clip->style.flashes);
    int looks[SEAT_COUNT]; /* of whoever is on the screen meanwhile */
    memcpy(looks, clip->art->looks, sizeof looks);
    draw(clip, &events);
    art_seat_looks(clip->art, looks);
    gif_add(clip->gif, &clip->canvas);
    return ++clip->frames < clip->frames_wanted;
}

float clip_progress(const Clip *clip) {
    return (float)clip->frames / (float)clip->frames_wanted;
}

uint8_t *clip_finish(Clip *clip, size_t *size, Error *error) {
    uint8_t *bytes = gif_finish(clip->gif, size);
    if (!bytes) {
        error_format(error, "not enough memory for the clip");
    }
    scene_free(clip->scene);
    playback_close(clip->playback);
    free(clip);
    return bytes;
}
