#include "shared/wire/messages.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/numbers.h"
#include "shared/base/version.h"

enum {
    MAGIC = 'C' | 'A' << 8 | 'V' << 16 | 'E' << 24,
    TICK_BITS = 14, /* two minutes either way, where a connection falls silent after seconds */
    PASSWORD_BLOCK_BYTES = 32,
    TICK_WINDOW = 1 << TICK_BITS,
};

Password password_of(const char *text) {
    Password password = {{0}};
    text_compose((char *)password.bytes, sizeof password.bytes, text ? text : "");
    return password;
}

bool password_equal(const Password *a, const Password *b) {
    return secrets_equal(a->bytes, b->bytes, sizeof a->bytes);
}

void stream_kind(Stream *stream, MessageKind *kind) {
    bool every_tick = *kind == MESSAGE_EVERY_TICK;
    stream_bool(stream, &every_tick);
    uint32_t number = every_tick ? MESSAGE_EVERY_TICK : *kind;
    if (!every_tick) {
        uint32_t magic = MAGIC;
        stream_bits(stream, &number, 7);
        stream_bits(stream, &magic, 32);
        stream_require(stream, magic == MAGIC && number > 0 && number < MESSAGE_KIND_COUNT);
    }
    *kind = stream->failed ? MESSAGE_KIND_COUNT : (MessageKind)number;
}

Stream message_begin(MessageKind kind, uint8_t *bytes, size_t capacity) {
    Stream stream = stream_writer(bytes, capacity);
    stream_kind(&stream, &kind);
    return stream;
}

void stream_tick(Stream *stream, int32_t *tick, int32_t near_tick) {
    uint32_t low = (uint32_t)*tick;
    stream_bits(stream, &low, TICK_BITS);
    if (stream_is_reading(stream)) {
        int32_t earliest = near_tick - TICK_WINDOW / 2;
        *tick = earliest + (int32_t)((low - (uint32_t)earliest) % TICK_WINDOW);
        stream_require(stream, *tick >= 0 && *tick <= TICK_MAX);
    }
}

Build build_of(uint64_t fingerprint) {
    Build build = {.fingerprint = fingerprint};
    snprintf(build.version, sizeof build.version, "%s", build_version);
    return build;
}

void stream_build(Stream *stream, Build *build) {
    stream_u64(stream, &build->fingerprint);
    stream_text(stream, build->version, sizeof build->version, VERSION_SIZE);
    uint32_t padding = 0; /* to a whole byte */
    stream_bits(stream, &padding, 3);
}

void stream_hello_body(Stream *stream, Hello *hello) {
    stream_bytes(stream, hello->ticket.bytes, TICKET_BYTES);
    stream_text(stream, hello->name, sizeof hello->name, NAME_MAX_LETTERS);
    /* In blocks, so that the packet's size gives little away. */
    int32_t blocks = (int32_t)(strlen((char *)hello->password.bytes) / PASSWORD_BLOCK_BYTES + 1);
    stream_int(stream, &blocks, 1, sizeof(Password) / PASSWORD_BLOCK_BYTES);
    stream_bytes(stream, hello->password.bytes, (size_t)blocks * PASSWORD_BLOCK_BYTES);
    stream_text(stream, hello->code, sizeof hello->code, ROOM_CODE_LETTERS);
    stream_bool(stream, &hello->in_match);
    stream_int(stream, &hello->room, ANY_ROOM, ROOMS_MAX - 1);
    stream_bool(stream, &hello->spectate);
}

static void stream_result(Stream *stream, MatchResult *result) {
    MatchStatus *status = &result->status;
    int32_t mode = result->mode ? mode_index(result->mode) : -1;
    stream_int(stream, &mode, -1, mode_count() - 1);
    result->mode = mode >= 0 ? mode_at(mode) : NULL;
    status->phase = PHASE_MATCH_OVER;
    stream_u64(stream, &result->hash);
    stream_text(stream, result->level_name, LEVEL_NAME_SIZE, LEVEL_NAME_SIZE);
    uint64_t seed = (uint64_t)status->seed;
    stream_u64(stream, &seed);
    status->seed = (int64_t)seed;
    stream_int(stream, &status->tick, 0, MATCH_MAX_TICKS);
    stream_int(stream, &status->winner, NO_SEAT, SEAT_COUNT - 1);
    stream_bool(stream, &status->won);
    stream_bool(stream, &status->forfeit);
    if (result->mode && result->mode->has_stars) {
        int32_t goals = (int32_t)status->goals;
        stream_int(stream, &goals, 0, (1 << STARS_MAX) - 1);
        status->goals = (unsigned)goals;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        stream_text(stream, result->names[seat], NAME_SIZE, NAME_MAX_LETTERS);
        stream_bool(stream, &status->seats[seat].played);
        stream_int(stream, &status->seats[seat].wins, 0, INT32_MAX);
        stream_int(stream, &status->seats[seat].score, 0, INT32_MAX);
    }
}

void stream_refusal(Stream *stream, RefusalMessage *refusal) {
    stream_build(stream, &refusal->build);
    /* A whole byte, with the version's refusal at 0, whatever reasons are added. */
    uint8_t reason = (uint8_t)refusal->reason;
    stream_byte(stream, &reason);
    stream_require(stream, reason < REFUSAL_REASON_COUNT);
    refusal->reason = (RefusalReason)reason;
    if (reason == REFUSAL_SEAT_GONE) {
        stream_result(stream, &refusal->result);
    }
}

void stream_welcome(Stream *stream, Welcome *welcome) {
    stream_int(stream, &welcome->room, 0, ROOMS_MAX - 1);
    stream_int(stream, &welcome->seat, NO_SEAT, SEAT_COUNT - 1);
    stream_int(stream, &welcome->tick, 0, TICK_MAX);
    stream_bool(stream, &welcome->rejoined);
    stream_byte(stream, &welcome->last_request);
    stream_int(stream, &welcome->member, 0, MEMBERS_MAX - 1);
    stream_bool(stream, &welcome->moved);
}

int level_chunk_size(const LevelChunk *chunk) {
    return clamp_int(chunk->total_size - chunk->index * LEVEL_CHUNK_BYTES, 0, LEVEL_CHUNK_BYTES);
}

void stream_level_chunk(Stream *stream, LevelChunk *chunk) {
    stream_u64(stream, &chunk->hash);
    stream_int(stream, &chunk->total_size, 1, LEVEL_TEXT_MAX_BYTES);
    stream_int(stream, &chunk->index, 0, LEVEL_CHUNKS_MAX - 1);
    stream_bytes(stream, chunk->bytes, (size_t)level_chunk_size(chunk));
}

static void stream_request(Stream *stream, Request *request) {
    STREAM_ENUM(stream, &request->kind, REQUEST_KIND_COUNT - 1);
    if (request->kind == REQUEST_OPTION) {
        stream_int(stream, &request->option, 0, option_count() - 1);
    }
    if (request->kind >= REQUEST_CHAT) {
        stream_text(stream, request->text, sizeof request->text, CHAT_MAX_LETTERS);
    } else {
        stream_int(stream, &request->value, INT8_MIN, INT8_MAX);
    }
}

/* Buttons stay down for many ticks, so a repeat of the one before costs a single bit. */
static void stream_buttons(Stream *stream, InputMessage *message) {
    stream_int(stream, &message->count, 0, INPUTS_PER_PACKET);
    uint32_t buttons = 0;
    for (int i = 0; i < message->count; i++) {
        bool changed = message->inputs[i] != buttons;
        stream_bool(stream, &changed);
        if (changed) {
            buttons = message->inputs[i];
            stream_bits(stream, &buttons, INPUT_BUTTON_COUNT);
        }
        message->inputs[i] = (Input)buttons;
    }
}

void stream_inputs(Stream *stream, InputMessage *message, int32_t near_tick) {
    stream_tick(stream, &message->tick, near_tick);
    bool has_snapshot = message->snapshot != NO_TICK;
    stream_bool(stream, &has_snapshot);
    if (has_snapshot) {
        stream_offset(stream, &message->snapshot, message->tick, 3, TICK_WINDOW);
    } else {
        message->snapshot = NO_TICK;
    }
    stream_buttons(stream, message);

    stream_bool(stream, &message->has_request);
    if (message->has_request) {
        stream_byte(stream, &message->request_number);
        stream_request(stream, &message->request);
    }
    stream_bool(stream, &message->wants_level);
    if (message->wants_level) {
        stream_int(stream, &message->order.count, 0, CHUNKS_PER_PACKET);
        for (int i = 0; i < message->order.count; i++) {
            stream_int(stream, &message->order.chunks[i], 0, LEVEL_CHUNKS_MAX - 1);
        }
    }
}
