#include "shared/replay/format.h"

#include <string.h>

#include "shared/base/hash.h"

static const char magic[] = REPLAY_MAGIC;

enum {
    MAGIC_BYTES = sizeof magic - 1,
    END_COMPLETE = 1,
    END_WON = 2,
    END_FORFEIT = 4,
    END_GOALS_SHIFT = 3, /* a bit for each goal of a stage */
    NO_WINNER = 0xff,
};

void signature_put(ByteWriter *out) {
    bytes_put(out, magic, MAGIC_BYTES);
    bytes_put_fixed(out, REPLAY_FORMAT, REPLAY_SIGNATURE_BYTES - MAGIC_BYTES);
}

bool signature_get(ByteReader *in, const char *origin, Error *error) {
    ByteReader start = bytes_take(in, MAGIC_BYTES);
    int format = (int)bytes_get_fixed(in, REPLAY_SIGNATURE_BYTES - MAGIC_BYTES);
    if (in->failed || memcmp(start.next, magic, MAGIC_BYTES) != 0 || format == 0) {
        return error_set(error, "%s is not a Caveman replay", origin);
    }
    if (format > REPLAY_FORMAT) {
        return error_set(error, "%s is a replay of format %d; it needs a newer Caveman", origin,
                         format);
    }
    return true;
}

static uint32_t checksum(uint8_t kind, const uint8_t *body, size_t size) {
    return (uint32_t)hash_bytes(hash_bytes(HASH_START, &kind, 1), body, size);
}

size_t chunk_begin(ByteWriter *out, ChunkKind kind) {
    size_t start = out->size;
    bytes_put_fixed(out, kind, 1);
    bytes_put_fixed(out, 0, CHUNK_HEAD_BYTES - 1);
    return start;
}

void chunk_end(ByteWriter *out, size_t start) {
    if (out->failed) {
        return;
    }
    uint8_t *chunk = out->bytes + start;
    size_t size = out->size - start - CHUNK_HEAD_BYTES;
    ByteWriter head = {.bytes = chunk, .capacity = CHUNK_HEAD_BYTES, .size = 1};
    bytes_put_fixed(&head, size, 4);
    bytes_put_fixed(&head, checksum(chunk[0], chunk + CHUNK_HEAD_BYTES, size), 4);
}

Chunk chunk_get(ByteReader *in) {
    Chunk chunk = {.kind = (int)bytes_get_fixed(in, 1)};
    uint64_t size = bytes_get_fixed(in, 4);
    uint64_t expected = bytes_get_fixed(in, 4);
    chunk.body = bytes_take(in, (size_t)size);
    if (size <= CHUNK_MAX_BYTES && in->failed) {
        chunk.state = CHUNK_CUT_OFF;
    } else if (size > CHUNK_MAX_BYTES ||
               checksum((uint8_t)chunk.kind, chunk.body.next, chunk.body.left) != expected) {
        chunk.state = CHUNK_DAMAGED;
    }
    return chunk;
}

void subject_put(ByteWriter *out, const ReplaySummary *summary) {
    bytes_put_fixed(out, summary->rules_fingerprint, 8);
    bytes_put_fixed(out, (uint64_t)summary->recorded_at, 5);
    bytes_put_number(out, (uint32_t)summary->first_tick);
    bytes_put_text(out, summary->version);
    bytes_put_text(out, summary->mode->name);
    bytes_put_text(out, summary->level_name);
    for (int seat = 0; seat < REPLAY_SEATS; seat++) {
        bytes_put_text(out, summary->names[seat]);
    }
}

bool subject_get(Chunk chunk, const char *origin, ReplaySummary *summary, Error *error) {
    ByteReader *in = &chunk.body;
    char mode[32];
    *summary = (ReplaySummary){.rules_fingerprint = bytes_get_fixed(in, 8)};
    summary->recorded_at = (int64_t)bytes_get_fixed(in, 5);
    summary->first_tick = bytes_get_number(in, MATCH_MAX_TICKS);
    summary->last_tick = summary->first_tick;
    bytes_get_text(in, summary->version, sizeof summary->version, sizeof summary->version);
    bytes_get_text(in, mode, sizeof mode, sizeof mode);
    bytes_get_text(in, summary->level_name, LEVEL_NAME_SIZE, LEVEL_NAME_SIZE);
    for (int seat = 0; seat < REPLAY_SEATS; seat++) {
        bytes_get_text(in, summary->names[seat], NAME_SIZE, NAME_MAX_LETTERS);
    }
    if (chunk.state != CHUNK_WHOLE || chunk.kind != CHUNK_SUBJECT || in->failed) {
        return error_set(error, "%s is damaged at its start, so nothing in it can be played",
                         origin);
    }
    summary->mode = mode_find(mode);
    if (!summary->mode) {
        return error_set(error, "%s is a replay of the mode '%s'; it needs a newer Caveman", origin,
                         mode);
    }
    return true;
}

/* Every part has a fixed size, so that the chunk can be found from the end of the file. */
void end_put(ByteWriter *out, const ReplaySummary *summary) {
    const MatchStatus *status = &summary->result.status;
    int flags = (summary->complete ? END_COMPLETE : 0) | (status->won ? END_WON : 0) |
                (status->forfeit ? END_FORFEIT : 0) | (int)status->goals << END_GOALS_SHIFT;
    bytes_put_fixed(out, (uint64_t)summary->last_tick, 4);
    bytes_put_fixed(out, summary->result.hash, 8);
    bytes_put_fixed(out, (uint64_t)flags, 3);
    bytes_put_fixed(out, status->winner == NO_SEAT ? NO_WINNER : (uint64_t)status->winner, 1);
    for (int seat = 0; seat < REPLAY_SEATS; seat++) {
        bytes_put_fixed(out, status->seats[seat].played, 1);
        bytes_put_fixed(out, (uint32_t)status->seats[seat].wins, 4);
        bytes_put_fixed(out, (uint32_t)status->seats[seat].score, 4);
    }
}

bool end_get(Chunk chunk, ReplaySummary *summary) {
    ByteReader *in = &chunk.body;
    uint64_t last_tick = bytes_get_fixed(in, 4);
    MatchResult result = {.mode = summary->mode, .hash = bytes_get_fixed(in, 8)};
    memcpy(result.level_name, summary->level_name, sizeof result.level_name);
    uint64_t flags = bytes_get_fixed(in, 3);
    uint64_t winner = bytes_get_fixed(in, 1);
    result.status = (MatchStatus){.tick = (int32_t)last_tick,
                                  .phase = PHASE_MATCH_OVER,
                                  .seed = NO_SEED, /* only the worlds have it */
                                  .winner = winner < REPLAY_SEATS ? (int)winner : NO_SEAT,
                                  .won = flags & END_WON,
                                  .forfeit = flags & END_FORFEIT,
                                  .goals = flags >> END_GOALS_SHIFT & ((1 << STARS_MAX) - 1)};
    for (int seat = 0; seat < REPLAY_SEATS; seat++) {
        result.status.seats[seat].played = bytes_get_fixed(in, 1);
        result.status.seats[seat].wins = (int32_t)bytes_get_fixed(in, 4);
        result.status.seats[seat].score = (int32_t)bytes_get_fixed(in, 4);
    }
    if (chunk.state != CHUNK_WHOLE || chunk.kind != CHUNK_END || in->failed ||
        last_tick > MATCH_MAX_TICKS || last_tick < (uint64_t)summary->first_tick) {
        return false;
    }
    memcpy(result.names, summary->names, sizeof result.names);
    summary->last_tick = (int32_t)last_tick;
    summary->complete = flags & END_COMPLETE;
    summary->result = result;
    return true;
}
