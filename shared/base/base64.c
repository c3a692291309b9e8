#include "shared/base/base64.h"

#include <string.h>

#include "shared/base/memory.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

char *base64_encode(const uint8_t *bytes, size_t size) {
    char *text = memory_alloc((size + 2) / 3 * 4 + 1, 1);
    char *next = text;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < size ? bytes[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            *next++ = (char)(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=');
        }
    }
    return text;
}

uint8_t *base64_decode(const char *text, size_t *size) {
    int8_t values[UINT8_MAX + 1];
    memset(values, -1, sizeof values);
    for (int8_t i = 0; DIGITS[i]; i++) {
        values[(uint8_t)DIGITS[i]] = i;
    }
    uint8_t *bytes = memory_alloc(strlen(text) / 4 + 1, 3);
    uint32_t held = 0;
    int held_bits = 0;
    for (*size = 0; *text; text++) {
        if (values[(uint8_t)*text] >= 0) {
            held = held << 6 | (uint8_t)values[(uint8_t)*text];
            held_bits += 6;
        } else if (!strchr("= \t\r\n", *text)) {
            free(bytes);
            return NULL;
        }
        if (held_bits >= 8) {
            held_bits -= 8;
            bytes[(*size)++] = (uint8_t)(held >> held_bits);
        }
    }
    return bytes;
}
