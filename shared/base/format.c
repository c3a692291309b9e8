#include "shared/base/format.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_VALUES = 9
};

/* One "%2$03d": which value it takes, counting from 0, and the same without the "2$". */
typedef struct {
    int index;
    bool is_string;
    char plain[8];
} Placeholder;

/* Reads the placeholder that `text` starts with, and returns its length: 0 if there is none. */
static size_t read_placeholder(const char *text, Placeholder *placeholder) {
    if (text[0] != '%' || text[1] < '1' || text[1] > '9' || text[2] != '$') {
        return 0;
    }
    size_t flags = strspn(text + 3, "+-.0123456789");
    char conversion = text[3 + flags];
    if (!conversion || !strchr("sdcux", conversion) || flags + 3 > sizeof placeholder->plain) {
        return 0;
    }
    *placeholder = (Placeholder){text[1] - '1', conversion == 's', "%"};
    memcpy(placeholder->plain + 1, text + 3, flags + 1);
    return flags + 4;
}

/* The length of the plain character at `text`, whose last byte is what it stands for. */
static size_t plain_length(const char *text) {
    return text[0] == '%' && text[1] == '%' ? 2 : 1;
}

/* Notes which values are strings, and returns how many there are: 0 if none is numbered. */
static int find_kinds(const char *format, bool is_string[MAX_VALUES]) {
    int count = 0;
    while (*format) {
        Placeholder placeholder;
        size_t length = read_placeholder(format, &placeholder);
        if (length) {
            is_string[placeholder.index] = placeholder.is_string;
            count = placeholder.index < count ? count : placeholder.index + 1;
        }
        format += length ? length : plain_length(format);
    }
    return count;
}

static void drop_half_letter(char *text) {
    size_t end = strlen(text);
    size_t start = end;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xc0U) == 0x80) {
        start--;
    }
    unsigned char first = start > 0 ? (unsigned char)text[start - 1] : 0;
    if (first >= 0xc2 && end - start < 1U + (first >= 0xe0) + (first >= 0xf0)) {
        text[start - 1] = '\0';
    }
}

static void fill_in(char *out, size_t size, const char *format, const char *const strings[],
                    const int numbers[]) {
    size_t used = 0;
    while (*format && used + 1 < size) {
        Placeholder next;
        size_t length = read_placeholder(format, &next);
        if (!length) {
            length = plain_length(format);
            snprintf(out + used, size - used, "%c", *format);
        } else if (next.is_string) {
            snprintf(out + used, size - used, next.plain, strings[next.index]);
        } else {
            snprintf(out + used, size - used, next.plain, numbers[next.index]);
        }
        used += strlen(out + used);
        format += length;
    }
}

void text_vformat(char *out, size_t size, const char *format, va_list values) {
    bool is_string[MAX_VALUES] = {0};
    int count = find_kinds(format, is_string);
    const char *strings[MAX_VALUES] = {0};
    int numbers[MAX_VALUES] = {0};
    for (int i = 0; i < count; i++) {
        if (is_string[i]) {
            strings[i] = va_arg(values, const char *);
        } else {
            numbers[i] = va_arg(values, int);
        }
    }
    out[0] = '\0';
    if (count > 0) {
        fill_in(out, size, format, strings, numbers);
    } else {
        vsnprintf(out, size, format, values);
    }
    if (strlen(out) + 1 == size) {
        drop_half_letter(out);
    }
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_vformat(out, size, format, values);
    va_end(values);
}
