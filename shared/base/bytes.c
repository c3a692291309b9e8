#include "shared/base/bytes.h"

#include <string.h>

#include "shared/base/text.h"

void bytes_put(ByteWriter *writer, const void *bytes, size_t size) {
    writer->failed |= size > writer->capacity - writer->size;
    if (!writer->failed && size > 0) {
        memcpy(writer->bytes + writer->size, bytes, size);
        writer->size += size;
    }
}

static void put_byte(ByteWriter *writer, uint8_t byte) {
    bytes_put(writer, &byte, 1);
}

void bytes_put_fixed(ByteWriter *writer, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        put_byte(writer, (uint8_t)(value >> 8 * i));
    }
}

void bytes_put_number(ByteWriter *writer, uint32_t value) {
    for (; value >= 0x80; value >>= 7) {
        put_byte(writer, (uint8_t)(value | 0x80));
    }
    put_byte(writer, (uint8_t)value);
}

void bytes_put_signed(ByteWriter *writer, int32_t value) {
    bytes_put_number(writer, value < 0 ? ~((uint32_t)value << 1) : (uint32_t)value << 1);
}

void bytes_put_text(ByteWriter *writer, const char *text) {
    bytes_put_number(writer, (uint32_t)strlen(text));
    bytes_put(writer, text, strlen(text));
}

ByteReader bytes_take(ByteReader *reader, size_t size) {
    if (reader->failed || size > reader->left) {
        *reader = (ByteReader){.next = reader->next, .failed = true};
        return *reader;
    }
    ByteReader part = {.next = reader->next, .left = size};
    reader->next += size;
    reader->left -= size;
    return part;
}

uint64_t bytes_get_fixed(ByteReader *reader, int size) {
    ByteReader part = bytes_take(reader, (size_t)size);
    uint64_t value = 0;
    for (size_t i = 0; i < part.left; i++) {
        value |= (uint64_t)part.next[i] << 8 * i;
    }
    return value;
}

static uint32_t get_up_to(ByteReader *reader, uint32_t max) {
    uint64_t value = 0;
    uint64_t byte = 0x80;
    for (int i = 0; i < BYTES_NUMBER_MAX && byte >= 0x80; i++) {
        byte = bytes_get_fixed(reader, 1);
        value |= (byte & 0x7f) << 7 * i;
    }
    reader->failed |= byte >= 0x80 || value > max;
    return reader->failed ? 0 : (uint32_t)value;
}

int32_t bytes_get_number(ByteReader *reader, int32_t max) {
    reader->failed |= max < 0;
    return (int32_t)get_up_to(reader, (uint32_t)max);
}

int32_t bytes_get_signed(ByteReader *reader) {
    uint32_t number = get_up_to(reader, UINT32_MAX);
    int32_t half = (int32_t)(number >> 1);
    return number & 1 ? -half - 1 : half;
}

void bytes_get_text(ByteReader *reader, char *text, size_t size, int max_letters) {
    ByteReader part = bytes_take(reader, (size_t)bytes_get_number(reader, INT32_MAX));
    char raw[256] = "";
    memcpy(raw, part.next, part.left < sizeof raw ? part.left : sizeof raw - 1);
    text_clean(text, size, raw, max_letters);
}
