/* Every packet but the snapshot. None is sent reliably: each is repeated until its effect shows.
 *
 * The protocol is internal, and changes freely between versions. Only the beginnings of a hello
 * and of a refusal are fixed, so that any two versions can tell each other why they differ. */
#pragma once

#include "shared/rules/report.h"
#include "shared/wire/discovery.h"
#include "shared/wire/room_state.h"
#include "shared/wire/stream.h"
#include "shared/wire/ticket.h"

enum {
    TICK_MAX = 2000000000, /* a room that stays open for a year is still below it */
    NO_TICK = -1,
    INPUTS_PER_PACKET = 64,
    LEVEL_CHUNK_BYTES = 1024,
    LEVEL_CHUNKS_MAX = LEVEL_TEXT_MAX_BYTES / LEVEL_CHUNK_BYTES,
    CHUNKS_AWAITED_MAX = 96, /* by one client at once */
    CHUNKS_PER_PACKET = 16,
};

/* The packet that each end sends every tick begins with a 1 bit. The others begin with a 0 bit,
 * this number in 7 bits, and "CAVE". */
typedef enum {
    MESSAGE_EVERY_TICK, /* an InputMessage, or a snapshot */
    MESSAGE_HELLO,
    MESSAGE_REFUSAL,
    MESSAGE_WELCOME,
    MESSAGE_GOODBYE, /* has no body */
    MESSAGE_LEVEL_CHUNK,
    MESSAGE_KIND_COUNT
} MessageKind;

typedef struct {
    uint64_t fingerprint;
    char version[VERSION_SIZE];
} Build;

/* This program's own version, with that fingerprint. */
Build build_of(uint64_t fingerprint);

/* Padded with zeros. It travels as it is, inside the link's encryption. */
typedef struct {
    uint8_t bytes[256];
} Password;

/* Takes NULL. Only the first 255 bytes count. */
Password password_of(const char *text);

/* Takes as long wherever the two differ. */
bool password_equal(const Password *a, const Password *b);

typedef struct {
    Build build;
    /* The client makes up its own ticket, so saying hello twice never takes two seats. */
    Ticket ticket;
    char name[NAME_SIZE];
    Password password;
    int room;                  /* or ANY_ROOM */
    char code[ROOM_CODE_SIZE]; /* of a private room, which then counts in place of `room`; or "" */
    bool spectate;
    bool in_match; /* it is coming back to a seat in one, and wants no other place */
} Hello;

typedef enum {
    REFUSAL_VERSION,
    REFUSAL_FULL,
    REFUSAL_NO_SUCH_ROOM,
    REFUSAL_PASSWORD,
    REFUSAL_TOO_MANY_GUESSES, /* the password was not looked at; ask again */
    REFUSAL_REPLACED,         /* another connection came with the same ticket */
    REFUSAL_CLOSING,
    REFUSAL_MOVED,     /* the ticket now holds another place; dial again at once */
    REFUSAL_SEAT_GONE, /* it was silent for too long in a match */
    REFUSAL_NO_MATCH,  /* the server knows nothing of the match that it is coming back to */
    REFUSAL_IDLE,
    REFUSAL_KICKED,
    REFUSAL_BANNED,
    REFUSAL_CROWDED, /* too many have come from that address */
    REFUSAL_REASON_COUNT
} RefusalReason;

typedef struct {
    Build build;
    RefusalReason reason;
    MatchResult result; /* with REFUSAL_SEAT_GONE; its mode is NULL if the match goes on */
} RefusalMessage;

typedef struct {
    int room;
    int seat; /* or NO_SEAT */
    int32_t tick;
    bool rejoined;
    uint8_t last_request; /* the number of the last one that was carried out */
    int member;           /* tells it from the room's other members */
    bool moved;           /* the server has sent it here from another place */
} Welcome;

/* The chunks that a client asks for, by number. */
typedef struct {
    int count;
    int chunks[CHUNKS_PER_PACKET];
} ChunkOrder;

typedef struct {
    int32_t tick;     /* of the newest input */
    int32_t snapshot; /* the newest that the client holds, or NO_TICK */
    int count;
    Input inputs[INPUTS_PER_PACKET]; /* all not yet acknowledged, newest first */

    bool has_request;
    uint8_t request_number;
    Request request;

    bool wants_level;
    ChunkOrder order;
} InputMessage;

typedef struct {
    uint64_t hash;
    int total_size;
    int index;
    uint8_t bytes[LEVEL_CHUNK_BYTES];
} LevelChunk;

/* How many of the chunk's bytes count. */
int level_chunk_size(const LevelChunk *chunk);

/* Each reads or writes, as the stream does. Zero a message before reading into it. */
void stream_kind(Stream *stream, MessageKind *kind);
void stream_build(Stream *stream, Build *build);
void stream_hello_body(Stream *stream, Hello *hello); /* what follows its build */
void stream_refusal(Stream *stream, RefusalMessage *refusal);
void stream_welcome(Stream *stream, Welcome *welcome);
void stream_level_chunk(Stream *stream, LevelChunk *chunk);
void stream_inputs(Stream *stream, InputMessage *message, int32_t near_tick);

/* Only a tick's low bits are sent. The reader takes the match that is closest to `near_tick`. */
void stream_tick(Stream *stream, int32_t *tick, int32_t near_tick);

/* A writer with the kind already written. */
Stream message_begin(MessageKind kind, uint8_t *bytes, size_t capacity);
