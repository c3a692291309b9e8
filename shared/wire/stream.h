/* A stream of bits that either reads or writes, so that one function describes each message for
 * both ends and the two cannot disagree.
 *
 * Every call takes a pointer to the value. A stream remembers failure: once the bytes run out or a
 * value is out of range, later reads give the lowest allowed value, and stream_finish says so. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *source; /* when reading */
    uint8_t *target;       /* when writing */
    size_t size;
    size_t position;  /* in bytes */
    uint64_t pending; /* bits on their way to or from the bytes, lowest first */
    int pending_count;
    bool failed;
} Stream;

Stream stream_reader(const uint8_t *bytes, size_t size);
Stream stream_writer(uint8_t *bytes, size_t capacity);

static inline bool stream_is_reading(const Stream *stream) {
    return stream->target == NULL;
}

/* How many bits the numbers from 0 to `highest` need. */
static inline int stream_width(uint32_t highest) {
    return highest ? 32 - __builtin_clz(highest) : 0;
}

/* Fails the stream unless `holds`. */
static inline void stream_require(Stream *stream, bool holds) {
    stream->failed = stream->failed || !holds;
}

/* `count` is 0 to 32. */
void stream_bits(Stream *stream, uint32_t *value, int count);

void stream_bool(Stream *stream, bool *value);
void stream_byte(Stream *stream, uint8_t *value);
void stream_bytes(Stream *stream, uint8_t *bytes, size_t size);
void stream_u64(Stream *stream, uint64_t *value);

/* In as few bits as the range needs. */
void stream_int(Stream *stream, int32_t *value, int32_t min, int32_t max);

/* The same for an enum with values from 0 to `last`. */
#define STREAM_ENUM(stream, value, last)                                                           \
    (*(value) = (__typeof__(*(value)))stream_choice(stream, (int32_t)(*(value)), last))
int32_t stream_choice(Stream *stream, int32_t value, int32_t last);

/* For numbers that are mostly small (an Exp-Golomb code): those below 2^order take order + 1
 * bits, and each doubling after that takes two more. */
void stream_small(Stream *stream, uint32_t *value, int order);

/* The same for a signed number, which must be within `limit` of `base`. */
void stream_offset(Stream *stream, int32_t *value, int32_t base, int order, uint32_t limit);

/* Text in a buffer of `size` bytes, at most 256. What is read is cleaned, and cut to
 * `max_letters`. */
void stream_text(Stream *stream, char *text, size_t size, int max_letters);

/* Returns the size in bytes, or 0 if the stream failed or has not been read to its end. */
size_t stream_finish(Stream *stream);
