#include "shared/wire/stream.h"

#include <string.h>

#include "shared/base/text.h"

Stream stream_reader(const uint8_t *bytes, size_t size) {
    return (Stream){.source = bytes, .size = size};
}

Stream stream_writer(uint8_t *bytes, size_t capacity) {
    return (Stream){.target = bytes, .size = capacity};
}

static uint64_t low_bits(uint64_t value, int count) {
    return value & ((UINT64_C(1) << count) - 1);
}

static void put(Stream *stream, uint32_t value, int count) {
    stream->pending |= low_bits(value, count) << stream->pending_count;
    stream->pending_count += count;
    for (; stream->pending_count >= 8; stream->pending_count -= 8, stream->pending >>= 8) {
        if (stream->position < stream->size) {
            stream->target[stream->position++] = (uint8_t)stream->pending;
        } else {
            stream->failed = true;
        }
    }
}

static uint32_t get(Stream *stream, int count) {
    while (stream->pending_count < count && stream->position < stream->size) {
        stream->pending |= (uint64_t)stream->source[stream->position++] << stream->pending_count;
        stream->pending_count += 8;
    }
    stream_require(stream, stream->pending_count >= count);
    if (stream->failed) {
        return 0;
    }
    uint32_t value = (uint32_t)low_bits(stream->pending, count);
    stream->pending >>= count;
    stream->pending_count -= count;
    return value;
}

void stream_bits(Stream *stream, uint32_t *value, int count) {
    if (stream_is_reading(stream)) {
        *value = get(stream, count);
    } else {
        put(stream, *value, count);
    }
}

void stream_bool(Stream *stream, bool *value) {
    uint32_t bit = *value;
    stream_bits(stream, &bit, 1);
    *value = bit;
}

void stream_byte(Stream *stream, uint8_t *value) {
    uint32_t bits = *value;
    stream_bits(stream, &bits, 8);
    *value = (uint8_t)bits;
}

void stream_bytes(Stream *stream, uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        stream_byte(stream, &bytes[i]);
    }
}

void stream_u64(Stream *stream, uint64_t *value) {
    uint32_t low = (uint32_t)*value;
    uint32_t high = (uint32_t)(*value >> 32);
    stream_bits(stream, &low, 32);
    stream_bits(stream, &high, 32);
    *value = (uint64_t)high << 32 | low;
}

void stream_int(Stream *stream, int32_t *value, int32_t min, int32_t max) {
    uint32_t span = (uint32_t)max - (uint32_t)min;
    uint32_t above_min = (uint32_t)*value - (uint32_t)min;
    stream_bits(stream, &above_min, stream_width(span));
    stream_require(stream, above_min <= span);
    if (stream_is_reading(stream)) {
        *value = stream->failed ? min : (int32_t)((int64_t)min + above_min);
    }
}

int32_t stream_choice(Stream *stream, int32_t value, int32_t last) {
    stream_int(stream, &value, 0, last);
    return value;
}

/* A run of zeros and a one give the number's length; its bits follow, less the leading one. */
void stream_small(Stream *stream, uint32_t *value, int order) {
    uint64_t bias = UINT64_C(1) << order;
    if (!stream_is_reading(stream)) {
        uint64_t biased = *value + bias;
        int length = 63 - __builtin_clzll(biased);
        put(stream, 0, length - order);
        put(stream, 1, 1);
        put(stream, (uint32_t)biased, length);
        return;
    }
    int length = order;
    while (length <= 32 && !get(stream, 1)) {
        length++;
    }
    stream_require(stream, length <= 32);
    uint64_t number = stream->failed ? 0 : (UINT64_C(1) << length) + get(stream, length) - bias;
    stream_require(stream, number <= UINT32_MAX);
    *value = stream->failed ? 0 : (uint32_t)number;
}

void stream_offset(Stream *stream, int32_t *value, int32_t base, int order, uint32_t limit) {
    int64_t offset = (int64_t)*value - base;
    uint32_t distance = (uint32_t)(offset < 0 ? -offset : offset);
    bool below = offset < 0;
    stream_small(stream, &distance, order);
    stream_bool(stream, &below);
    int64_t result = below ? (int64_t)base - distance : (int64_t)base + distance;
    stream_require(stream, distance <= limit && result >= INT32_MIN && result <= INT32_MAX);
    if (stream_is_reading(stream)) {
        *value = stream->failed ? base : (int32_t)result;
    }
}

void stream_text(Stream *stream, char *text, size_t size, int max_letters) {
    bool reading = stream_is_reading(stream);
    int32_t length = reading ? 0 : (int32_t)strlen(text);
    stream_int(stream, &length, 0, (int32_t)size - 1);
    char raw[256] = "";
    stream_bytes(stream, (uint8_t *)(reading ? raw : text), (size_t)length);
    if (reading) {
        text_clean(text, size, raw, max_letters);
    }
}

size_t stream_finish(Stream *stream) {
    if (stream_is_reading(stream)) {
        stream_require(stream, stream->position == stream->size && stream->pending == 0);
    } else if (stream->pending_count > 0) {
        put(stream, 0, 8 - stream->pending_count);
    }
    return stream->failed ? 0 : stream->position;
}
