/* Numbers and text as bytes, for the formats that must never change: replays and discovery.
 * Both ends remember a failure, so a run of calls needs one check at its end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    BYTES_NUMBER_MAX = 5 /* the longest that bytes_put_number and bytes_put_signed write */
};

typedef struct {
    uint8_t *bytes;
    size_t capacity, size;
    bool failed; /* something did not fit */
} ByteWriter;

void bytes_put(ByteWriter *writer, const void *bytes, size_t size);

/* The low `size` bytes of `value`, lowest first. */
void bytes_put_fixed(ByteWriter *writer, uint64_t value, int size);

/* Seven bits a byte, lowest first, with the top bit set in all but the last. */
void bytes_put_number(ByteWriter *writer, uint32_t value);

/* 0, -1, 1, -2 and so on as the numbers 0, 1, 2, 3, so that small values stay short. */
void bytes_put_signed(ByteWriter *writer, int32_t value);

/* Its length as a number, then its bytes. */
void bytes_put_text(ByteWriter *writer, const char *text);

typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed; /* the bytes ran out or made no sense; from then on everything reads as 0 */
} ByteReader;

/* Moves past `size` bytes, and returns a reader of only those. */
ByteReader bytes_take(ByteReader *reader, size_t size);

uint64_t bytes_get_fixed(ByteReader *reader, int size);

/* Fails on a number above `max`. */
int32_t bytes_get_number(ByteReader *reader, int32_t max);
int32_t bytes_get_signed(ByteReader *reader);

/* Text from a stranger, as text_clean leaves it. */
void bytes_get_text(ByteReader *reader, char *text, size_t size, int max_letters);
