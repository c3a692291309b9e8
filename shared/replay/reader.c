#include "shared/replay/reader.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/files.h"
#include "shared/replay/format.h"
#include "shared/replay/layout.h"

enum {
    /* Far more than the longest match has, and few enough to go through at once. */
    MAX_CHUNKS = 1 << 18,
    MAX_MARKS = 1 << 14,
};

typedef struct {
    ByteReader frames;
    int frame_count;
    int32_t last_tick;
    int key_run; /* the run that begins with its keyframe, which may be itself */
} Run;

/* Where the next frame is. */
typedef struct {
    int run;
    ByteReader bytes;
    int frames_left; /* in this run */
    int32_t tick;    /* of the frame before */
    bool at_keyframe;
} Cursor;

struct Replay {
    uint8_t *bytes;
    ReplaySummary summary;
    Level *level;
    Layout layout;
    bool damaged;

    Run *runs;
    int run_count;
    int frames_since_key;
    ReplayMark marks[MAX_MARKS];
    int mark_count;

    Cursor cursor;
    Frame frame;
    int32_t *recorded; /* the world, laid out as in the file */
    int32_t *world;
};

static bool index_run(Replay *replay, Chunk chunk) {
    uint64_t last_tick = bytes_get_fixed(&chunk.body, 4);
    int frame_count = (int)bytes_get_fixed(&chunk.body, 1);
    int count = replay->run_count;
    bool key = chunk.kind == CHUNK_KEY_RUN;
    bool follows = count == 0 ? key : last_tick > (uint64_t)replay->runs[count - 1].last_tick;
    replay->frames_since_key = frame_count + (key ? 0 : replay->frames_since_key);
    if (!follows || frame_count == 0 || last_tick > MATCH_MAX_TICKS ||
        last_tick < (uint64_t)replay->summary.first_tick ||
        replay->frames_since_key > REPLAY_KEYFRAME_FRAMES) {
        return false;
    }
    if ((count & (count - 1)) == 0) { /* the room doubles each time that it is full */
        replay->runs = memory_resize(replay->runs, 2 * (size_t)count + 1, sizeof(Run));
    }
    replay->runs[replay->run_count++] = (Run){chunk.body, frame_count, (int32_t)last_tick,
                                              key ? count : replay->runs[count - 1].key_run};
    replay->summary.last_tick = (int32_t)last_tick;
    return true;
}

static bool index_marks(Replay *replay, ByteReader in) {
    while (in.left > 0 && !in.failed && replay->mark_count < MAX_MARKS) {
        int32_t tick = bytes_get_number(&in, replay->summary.last_tick);
        int32_t kind = bytes_get_number(&in, INT32_MAX);
        int32_t seat = bytes_get_signed(&in);
        if (!in.failed && tick >= replay->summary.first_tick &&
            kind < replay->summary.mode->event_count && seat >= NO_SEAT && seat < REPLAY_SEATS) {
            replay->marks[replay->mark_count++] = (ReplayMark){tick, kind, seat};
        }
    }
    return !in.failed;
}

static bool index_end(Replay *replay, Chunk chunk) {
    ReplaySummary ended = replay->summary;
    if (!end_get(chunk, &ended) || ended.last_tick != replay->summary.last_tick) {
        return false;
    }
    replay->summary = ended;
    return true;
}

/* Goes through the chunks after the header, up to the first that is no good. */
static void index_chunks(Replay *replay, ByteReader in) {
    for (int count = 0; !replay->damaged; count++) {
        Chunk chunk = chunk_get(&in);
        if (chunk.state == CHUNK_CUT_OFF) {
            return;
        }
        if (chunk.state == CHUNK_DAMAGED || count == MAX_CHUNKS) {
            replay->damaged = true;
        } else if (chunk.kind == CHUNK_KEY_RUN || chunk.kind == CHUNK_DELTA_RUN) {
            replay->damaged = !index_run(replay, chunk);
        } else if (chunk.kind == CHUNK_MARKS) {
            replay->damaged = !index_marks(replay, chunk.body);
        } else if (chunk.kind == CHUNK_END) {
            replay->damaged = !index_end(replay, chunk);
            return;
        }
    }
}

static Cursor start_of_run(const Replay *replay, int index) {
    const Run *run = &replay->runs[index];
    return (Cursor){.run = index,
                    .bytes = run->frames,
                    .frames_left = run->frame_count,
                    .tick = index > 0 ? run[-1].last_tick : replay->summary.first_tick - 1,
                    .at_keyframe = run->key_run == index};
}

/* Moves to the next frame, unless there is none or it lies after the tick `limit`. */
static bool advance(Replay *replay, int32_t limit) {
    Cursor next = replay->cursor;
    if (next.frames_left == 0) {
        if (next.run + 1 >= replay->run_count) {
            return false;
        }
        next = start_of_run(replay, next.run + 1);
    }
    Frame frame = {.tick = next.at_keyframe ? 0 : next.tick};
    frame.tick += bytes_get_number(&next.bytes, MATCH_MAX_TICKS);
    if (frame.tick > limit) {
        return false;
    }
    if (next.at_keyframe) {
        memset(replay->recorded, 0, (size_t)replay->layout.word_count * sizeof(int32_t));
    }
    int32_t last_tick = replay->runs[next.run].last_tick;
    bool in_order = frame.tick > next.tick &&
                    (next.frames_left == 1 ? frame.tick == last_tick : frame.tick < last_tick);
    if (!in_order || !frame_get(&next.bytes, replay->summary.mode, &frame, replay->recorded,
                                replay->layout.word_count)) {
        replay->damaged = true;
        replay->cursor = (Cursor){.run = replay->run_count};
        return false;
    }
    replay->cursor = (Cursor){next.run, next.bytes, next.frames_left - 1, frame.tick, false};
    replay->frame = frame;
    layout_convert(&replay->layout, replay->recorded, replay->world);
    return true;
}

bool replay_next(Replay *replay) {
    return advance(replay, INT32_MAX);
}

static int32_t keyframe_tick(const Replay *replay, int run) {
    ByteReader bytes = replay->runs[replay->runs[run].key_run].frames;
    return bytes_get_number(&bytes, MATCH_MAX_TICKS);
}

int replay_seek(Replay *replay, int32_t tick) {
    int low = 0;
    for (int high = replay->run_count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (keyframe_tick(replay, middle) <= tick) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    replay->cursor = start_of_run(replay, replay->runs[low].key_run);
    int decoded = 0;
    while (decoded < REPLAY_KEYFRAME_FRAMES && advance(replay, decoded == 0 ? INT32_MAX : tick)) {
        decoded++;
    }
    return decoded;
}

static bool read_file(Replay *replay, size_t size, const char *origin, Error *error) {
    ByteReader in = {.next = replay->bytes, .left = size};
    if (!signature_get(&in, origin, error) ||
        !subject_get(chunk_get(&in), origin, &replay->summary, error)) {
        return false;
    }
    const Mode *mode = replay->summary.mode;
    Chunk level = chunk_get(&in);
    Chunk fields = chunk_get(&in);
    if (level.state == CHUNK_WHOLE && level.kind == CHUNK_LEVEL && fields.state == CHUNK_WHOLE &&
        fields.kind == CHUNK_FIELDS && layout_get(fields.body, mode->fields, &replay->layout)) {
        index_chunks(replay, in);
    }
    replay->recorded = memory_alloc((size_t)replay->layout.word_count, sizeof(int32_t));
    replay->world = memory_alloc(1, fields_size(mode->fields));
    if (replay->run_count == 0 || level.body.left > LEVEL_TEXT_MAX_BYTES ||
        replay_seek(replay, 0) == 0) {
        return error_set(error, "%s is damaged or cut off before its first tick", origin);
    }
    replay->level = level_parse((const char *)level.body.next, level.body.left, origin, error);
    if (replay->level && replay->level->kind != mode->level_kind) {
        return error_set(error, "%s is damaged: its level is not one for %s", origin, mode->name);
    }
    return replay->level;
}

Replay *replay_adopt(uint8_t *bytes, size_t size, const char *origin, Error *error) {
    Replay *replay = memory_alloc(1, sizeof *replay);
    replay->bytes = bytes;
    if (!read_file(replay, size, origin, error)) {
        replay_close(replay);
        return NULL;
    }
    replay->summary.result.status.seed = replay->summary.mode->status(replay->world).seed;
    return replay;
}

Replay *replay_open(const char *path, Error *error) {
    size_t size = 0;
    char *bytes = files_read(path, REPLAY_FILE_MAX_BYTES, &size, error);
    return bytes ? replay_adopt((uint8_t *)bytes, size, path, error) : NULL;
}

void replay_close(Replay *replay) {
    if (!replay) {
        return;
    }
    if (replay->level) {
        level_free(replay->level);
    }
    layout_free(&replay->layout);
    free(replay->bytes);
    free(replay->runs);
    free(replay->recorded);
    free(replay->world);
    free(replay);
}

const ReplaySummary *replay_summary(const Replay *replay) {
    return &replay->summary;
}

const Level *replay_level(const Replay *replay) {
    return replay->level;
}

const ReplayMark *replay_marks(const Replay *replay, int *count) {
    *count = replay->mark_count;
    return replay->marks;
}

bool replay_has_same_fields(const Replay *replay) {
    return replay->layout.unchanged;
}

bool replay_is_damaged(const Replay *replay) {
    return replay->damaged;
}

const Frame *replay_frame(const Replay *replay) {
    return &replay->frame;
}

const void *replay_world(const Replay *replay) {
    return replay->world;
}
