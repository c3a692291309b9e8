#include "shared/replay/writer.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/version.h"
#include "shared/platform/time.h"
#include "shared/replay/file.h"
#include "shared/replay/format.h"
#include "shared/replay/frame.h"
#include "shared/replay/layout.h"

enum {
    RUN_MAX_TICKS = TICKS_PER_SECOND, /* the most that a crash can lose */
    RUN_ENOUGH_BYTES = 8 * 1024,
    MARKS_MAX_BYTES = 512,
    MARK_MAX_BYTES = 3 * BYTES_NUMBER_MAX,
};

struct ReplayWriter {
    ReplayFile *file;
    size_t file_size;
    bool failed;
    ReplaySummary summary;
    int32_t *known; /* the last world added */
    int frames_since_key;

    /* The run of frames that has yet to be written. */
    ByteWriter run;
    int run_frames;
    int32_t run_first_tick;
    ByteWriter marks;
    uint8_t mark_bytes[MARKS_MAX_BYTES];
};

/* Writes out `bytes` and empties it. */
static bool write_out(ReplayWriter *writer, ByteWriter *bytes, Error *error) {
    writer->file_size += bytes->size;
    bool fits = !bytes->failed && writer->file_size <= REPLAY_FILE_MAX_BYTES;
    writer->failed =
        !(fits || error_set(error, "cannot record any more: a replay may be %d MB at most",
                            REPLAY_FILE_MAX_BYTES >> 20)) ||
        !replay_file_write(writer->file, bytes->bytes, bytes->size, error);
    bytes->size = 0;
    return !writer->failed;
}

static bool write_run(ReplayWriter *writer, Error *error) {
    if (writer->run_frames == 0) {
        return true;
    }
    ByteWriter head = {.bytes = writer->run.bytes + CHUNK_HEAD_BYTES, .capacity = RUN_HEAD_BYTES};
    bytes_put_fixed(&head, (uint64_t)writer->summary.last_tick, 4);
    bytes_put_fixed(&head, (uint64_t)writer->run_frames, 1);
    chunk_end(&writer->run, 0);
    if (writer->marks.size > 0) {
        size_t start = chunk_begin(&writer->run, CHUNK_MARKS);
        bytes_put(&writer->run, writer->marks.bytes, writer->marks.size);
        chunk_end(&writer->run, start);
    }
    writer->run_frames = 0;
    writer->marks.size = 0;
    return write_out(writer, &writer->run, error);
}

static void add_marks(ByteWriter *marks, const Mode *mode, const Frame *frame) {
    for (int i = 0; i < frame->events.count; i++) {
        const Event *event = &frame->events.items[i];
        if (mode_event_is(mode, event->kind, EVENT_IS_MARKED) &&
            marks->size + MARK_MAX_BYTES <= marks->capacity) {
            bytes_put_number(marks, (uint32_t)frame->tick);
            bytes_put_number(marks, (uint32_t)event->kind);
            bytes_put_signed(marks, event->seat);
        }
    }
}

static bool add_frame(ReplayWriter *writer, const Frame *frame, const void *world, Error *error) {
    const FieldTable *fields = writer->summary.mode->fields;
    int32_t previous_tick = writer->summary.last_tick;
    if (writer->run_frames == 0) {
        bool key = writer->frames_since_key == 0;
        chunk_begin(&writer->run, key ? CHUNK_KEY_RUN : CHUNK_DELTA_RUN);
        bytes_put_fixed(&writer->run, 0, RUN_HEAD_BYTES);
        writer->run_first_tick = frame->tick;
        if (key) {
            memset(writer->known, 0, fields_size(fields));
            previous_tick = 0;
        }
    }
    bytes_put_number(&writer->run, (uint32_t)(frame->tick - previous_tick));
    frame_put(&writer->run, frame, world, writer->known, fields->word_count);
    add_marks(&writer->marks, writer->summary.mode, frame);
    writer->summary.last_tick = frame->tick;
    writer->run_frames++;
    writer->frames_since_key = (writer->frames_since_key + 1) % REPLAY_KEYFRAME_FRAMES;

    bool due = writer->frames_since_key == 0 || writer->run.size >= RUN_ENOUGH_BYTES ||
               frame->tick - writer->run_first_tick + 1 >= RUN_MAX_TICKS;
    return !due || write_run(writer, error);
}

static bool write_header(ReplayWriter *writer, const Level *level, Error *error) {
    const FieldTable *fields = writer->summary.mode->fields;
    size_t capacity = 2 * SUBJECT_MAX_BYTES + level->text_size +
                      (size_t)fields->word_count * LAYOUT_MAX_BYTES_PER_WORD;
    ByteWriter out = {.bytes = memory_alloc(capacity, 1), .capacity = capacity};
    signature_put(&out);
    size_t start = chunk_begin(&out, CHUNK_SUBJECT);
    subject_put(&out, &writer->summary);
    chunk_end(&out, start);
    start = chunk_begin(&out, CHUNK_LEVEL);
    bytes_put(&out, level->text, level->text_size);
    chunk_end(&out, start);
    start = chunk_begin(&out, CHUNK_FIELDS);
    layout_put(&out, fields);
    chunk_end(&out, start);
    bool written = write_out(writer, &out, error);
    free(out.bytes);
    return written;
}

static ReplayWriter *writer_new(const ReplaySubject *subject, int32_t first_tick) {
    ReplayWriter *writer = memory_alloc(1, sizeof *writer);
    ReplaySummary *summary = &writer->summary;
    *summary = (ReplaySummary){.mode = subject->mode,
                               .recorded_at = platform_calendar_seconds(),
                               .rules_fingerprint = subject->rules_fingerprint,
                               .first_tick = first_tick};
    snprintf(summary->version, sizeof summary->version, "%s", build_version);
    text_clean(summary->level_name, LEVEL_NAME_SIZE, subject->level->name, LEVEL_NAME_SIZE);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const char *name = subject->names[seat];
        text_clean(summary->names[seat], NAME_SIZE, name ? name : "", NAME_MAX_LETTERS);
    }
    const FieldTable *fields = subject->mode->fields;
    size_t capacity =
        RUN_ENOUGH_BYTES + frame_max_bytes(fields->word_count) + CHUNK_HEAD_BYTES + MARKS_MAX_BYTES;
    writer->known = memory_alloc(1, fields_size(fields));
    writer->run = (ByteWriter){.bytes = memory_alloc(capacity, 1), .capacity = capacity};
    writer->marks = (ByteWriter){.bytes = writer->mark_bytes, .capacity = MARKS_MAX_BYTES};
    return writer;
}

static void writer_free(ReplayWriter *writer) {
    free(writer->known);
    free(writer->run.bytes);
    free(writer);
}

ReplayWriter *replay_writer_open(const char *folder, const ReplaySubject *subject,
                                 const void *world, Error *error) {
    Frame first = {.tick = subject->mode->status(world).tick};
    ReplayWriter *writer = writer_new(subject, first.tick);
    writer->file = replay_file_new(subject->queue, folder, &writer->summary);
    if (write_header(writer, subject->level, error) && add_frame(writer, &first, world, error) &&
        write_run(writer, error)) {
        return writer;
    }
    replay_writer_close(writer, &(Error){0});
    return NULL;
}

bool replay_writer_has_file(const ReplayWriter *writer) {
    return replay_file_path(writer->file);
}

bool replay_writer_bookmark(ReplayWriter *writer, ReplayBookmark *bookmark, Error *error) {
    bool written = write_run(writer, error);
    const char *path = written ? replay_file_path(writer->file) : NULL;
    snprintf(bookmark->path, sizeof bookmark->path, "%s", path ? path : "");
    bookmark->size = (int32_t)writer->file_size;
    return written;
}

ReplayWriter *replay_writer_resume(const ReplayBookmark *bookmark, const ReplaySubject *subject,
                                   const void *world, Error *error) {
    ReplayFile *file =
        replay_file_reopen(subject->queue, bookmark->path, (size_t)bookmark->size, error);
    if (!file) {
        return NULL;
    }
    ReplayWriter *writer = writer_new(subject, 0); /* whose next frame is a keyframe */
    writer->file = file;
    writer->file_size = (size_t)bookmark->size;
    writer->summary.last_tick = subject->mode->status(world).tick;
    memcpy(writer->known, world, fields_size(subject->mode->fields));
    return writer;
}

bool replay_writer_add(ReplayWriter *writer, const void *world, const Input inputs[SEAT_COUNT],
                       const EventList *events, Error *error) {
    Frame frame = {.tick = writer->summary.mode->status(world).tick, .events = *events};
    memcpy(frame.inputs, inputs, sizeof frame.inputs);
    return frame.tick <= writer->summary.last_tick || add_frame(writer, &frame, world, error);
}

static bool write_end(ReplayWriter *writer, Error *error) {
    ReplaySummary *summary = &writer->summary;
    summary->result = report_result(summary->mode, summary->level_name, writer->known, "", "");
    summary->complete = summary->result.status.phase == PHASE_MATCH_OVER;
    size_t start = chunk_begin(&writer->run, CHUNK_END);
    end_put(&writer->run, summary);
    chunk_end(&writer->run, start);
    return write_out(writer, &writer->run, error);
}

bool replay_writer_close(ReplayWriter *writer, Error *error) {
    /* An earlier failure has been reported, and what came before it plays as a cut-off file. */
    bool finished = writer->failed || (write_run(writer, error) && write_end(writer, error));
    Error late;
    if (!replay_file_close(writer->file, finished ? error : &late)) {
        finished = false;
    }
    writer_free(writer);
    return finished;
}
