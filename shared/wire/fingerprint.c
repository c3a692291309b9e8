#include "shared/wire/fingerprint.h"

#include "shared/base/hash.h"
#include "shared/base/numbers.h"
#include "shared/wire/delta.h"
#include "shared/wire/snapshot.h"

enum {
    PROTOCOL_NUMBER = 2, /* raise it if the same bits come to mean something else */
    SAMPLE_TICK = 0x1234567,
    SAMPLES_MAX_BYTES = 2048,
};

static void write_greetings(Stream *stream) {
    for (int kind = 0; kind < MESSAGE_KIND_COUNT; kind++) {
        stream_kind(stream, &(MessageKind){(MessageKind)kind});
    }
    stream_hello_body(
        stream, &(Hello){.name = "a", .password = {{1}}, .code = "B", .room = 2, .spectate = true});
    stream_refusal(stream,
                   &(RefusalMessage){{1, "a"}, REFUSAL_SEAT_GONE, {.mode = mode_at(0), .hash = 2}});
    stream_welcome(stream, &(Welcome){2, 1, SAMPLE_TICK, true, 3, 4, true});
    stream_level_chunk(stream, &(LevelChunk){1, LEVEL_CHUNK_BYTES + 2, 1, {3, 4}});
}

static void write_inputs(Stream *stream) {
    for (int kind = 0; kind < REQUEST_KIND_COUNT; kind++) {
        InputMessage message = {.tick = SAMPLE_TICK,
                                .snapshot = SAMPLE_TICK - 9,
                                .count = 3,
                                .inputs = {INPUT_C, INPUT_C, INPUT_LEFT},
                                .has_request = true,
                                .request = {.kind = (RequestKind)kind, .value = 1, .text = "a"},
                                .wants_level = true};
        stream_inputs(stream, &message, SAMPLE_TICK);
    }
}

static void write_snapshot(Stream *stream) {
    SnapshotHeader header = {
        .tick = SAMPLE_TICK,
        .age = 2,
        .receipt = {SAMPLE_TICK + 5, true, 3, 4},
        .answers_request = true,
        .has_room = true,
        .room =
            {.stage = STAGE_RESULT,
             .seats = {{.presence = SEAT_MISSING, .name = "a", .played_as = "b", .ready = true}},
             .queue = {3},
             .queue_length = 1,
             .next.level = "c",
             .level_hash = 6},
        .has_cup = true,
        .cup = {.stage = CUP_PLAYING, .wanted = 3, .bracket = {2, {"f", "g"}, {0, 1, 0, 1}}},
        .chat_count = 1,
        .chat = {{7, 1, "d", "e"}}};
    stream_snapshot_header(stream, &header, SAMPLE_TICK);
    RoomStep steps[HISTORY_TICKS] = {{{INPUT_A, INPUT_ABSENT}, true}, {{INPUT_UP, 0}, false}};
    stream_steps(stream, steps, 0);
    stream_steps(stream, steps, header.age);

    WordRange ranges[] = {{0, 1}, {-9, 9}, {0, 99}, {0, 99999}, {0, 99999}};
    int32_t zeros[COUNT_OF(ranges)] = {0};
    const int32_t before[] = {0, 3, 50, 7, 400}, after[] = {1, -9, 50, 8, 90000};
    WorldShape shape = {COUNT_OF(ranges), ranges, zeros};
    delta_write(stream, &shape, NULL, before);
    delta_write(stream, &shape, before, after);
}

uint64_t protocol_fingerprint(uint64_t rules_fingerprint) {
    uint8_t bytes[SAMPLES_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    write_greetings(&stream);
    write_inputs(&stream);
    write_snapshot(&stream);
    uint64_t hash = hash_bytes(rules_fingerprint, bytes, stream_finish(&stream));
    for (int i = 0; i < option_count(); i++) {
        const ModeOption *option = option_at(i);
        hash = hash_int(hash_int(hash_text(hash, option->name), option->min), option->max);
    }
    return hash_int(hash_int(hash, PROTOCOL_NUMBER), TICK_US);
}
