/* From the bytes of a file to a document: the first half of json.h. */
#include "shared/base/json.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

/* Jansson and the check for doubled keys both recurse, so depth is bounded before either runs. */
enum {
    MAX_DEPTH = 64
};

static uint32_t utf16_unit(const uint8_t *bytes, bool big_endian) {
    return (uint32_t)(big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static char *from_utf16(const uint8_t *bytes, size_t *size, bool big_endian) {
    char *text = memory_alloc(*size / 2 * 3 + 4, 1);
    size_t used = 0;
    for (size_t at = 0; at + 1 < *size; at += 2) {
        uint32_t letter = utf16_unit(&bytes[at], big_endian);
        uint32_t next = at + 3 < *size ? utf16_unit(&bytes[at + 2], big_endian) : 0;
        if ((letter & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            letter = 0x10000 + ((letter & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        used += (size_t)utf8_encode(letter, &text[used]);
    }
    *size = used;
    return text;
}

/* A terminated copy in UTF-8, with any byte-order mark blanked out. */
static char *to_utf8(const char *bytes, size_t *size) {
    const uint8_t *raw = (const uint8_t *)bytes;
    /* JSON begins with ASCII, so without a mark UTF-16 still shows by its zero bytes. */
    bool big = *size >= 2 && ((raw[0] == 0xfe && raw[1] == 0xff) || (!raw[0] && raw[1]));
    bool little = *size >= 2 && ((raw[0] == 0xff && raw[1] == 0xfe) || (raw[0] && !raw[1]));
    char *text = NULL;
    if (big || little) {
        text = from_utf16(raw, size, big);
    } else {
        text = memcpy(memory_alloc(*size + 1, 1), bytes, *size);
    }
    if (strncmp(text, "\xef\xbb\xbf", 3) == 0) {
        memset(text, ' ', 3);
    }
    return text;
}

static int line_of(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) {
        line += *text == '\n';
    }
    return line;
}

/* The closing quote, or the last character if there is none. */
static char *end_of_string(char *quote) {
    char *at = quote;
    while (at[1]) {
        at++;
        if (*at == '"') {
            break;
        }
        at += at[0] == '\\' && at[1];
    }
    return at;
}

/* The first character after the comment, or NULL if it is never closed. */
static char *end_of_comment(char *start) {
    if (start[1] == '/') {
        return start + strcspn(start, "\r\n");
    }
    char *close = strstr(start + 2, "*/");
    return close ? close + 2 : NULL;
}

/* Turns comments and trailing commas into spaces, so that lines keep their numbers. */
static bool blank_out_extras(char *text, const char *origin, Error *error) {
    char *comma = NULL; /* one that has followed a value, with nothing after it so far */
    char previous = '[';
    int depth = 0;
    for (char *at = text; *at; at++) {
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            char *end = end_of_comment(at);
            if (!end) {
                return error_set(error, "%s: line %d: expected */ to close this comment", origin,
                                 line_of(text, at));
            }
            for (char *inside = at; inside < end; inside++) {
                *inside = *inside == '\n' ? '\n' : ' ';
            }
        }
        if (strchr(" \t\r\n", *at)) {
            continue;
        }
        bool closes = *at == '}' || *at == ']';
        if (closes && comma) {
            *comma = ' ';
        }
        depth += (*at == '{' || *at == '[') - closes;
        if (depth > MAX_DEPTH) {
            return error_set(error, "%s: line %d: expected at most %d levels of brackets", origin,
                             line_of(text, at), MAX_DEPTH);
        }
        comma = *at == ',' && !strchr("[{,", previous) ? at : NULL;
        previous = *at;
        at = *at == '"' ? end_of_string(at) : at;
    }
    return true;
}

static bool check_keys_differ(JsonPlace place, Error *error) {
    json_t *seen = json_object();
    bool differ = true;
    for (void *at = json_object_iter(place.value); at && differ;
         at = json_object_iter_next(place.value, at)) {
        const char *key = json_object_iter_key(at);
        char *folded = memory_alloc(strlen(key) + 1, 1);
        text_trim(folded, strlen(key) + 1, key);
        text_lower(folded);
        if (json_object_get(seen, folded)) {
            differ = json_fail(place, error, "the key \"%s\" is given twice", folded);
        }
        json_object_set_new(seen, folded, json_true());
        free(folded);
    }
    json_decref(seen);
    return differ;
}

/* Jansson refuses a key that is repeated exactly. This finds one repeated in other letter case. */
/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep */
static bool check_no_key_twice(JsonPlace place, Error *error) {
    if (json_object_size(place.value) > 1 && !check_keys_differ(place, error)) {
        return false;
    }
    for (void *at = json_object_iter(place.value); at;
         at = json_object_iter_next(place.value, at)) {
        if (!check_no_key_twice(json_key(place, json_object_iter_key(at)), error)) {
            return false;
        }
    }
    for (size_t i = 0; i < json_array_size(place.value); i++) {
        if (!check_no_key_twice(json_item(place, (int)i), error)) {
            return false;
        }
    }
    return true;
}

static json_t *parse(char *text, size_t size, const char *origin, Error *error) {
    if (strlen(text) != size) {
        error_format(error, "%s: expected JSON text, but this holds binary data", origin);
        return NULL;
    }
    if (!blank_out_extras(text, origin, error)) {
        return NULL;
    }
    if (strspn(text, " \t\r\n") == size) {
        error_format(error, "%s: expected JSON, but this is empty", origin);
        return NULL;
    }
    json_error_t problem;
    json_t *document = json_loadb(text, size, JSON_REJECT_DUPLICATES, &problem);
    if (!document) {
        bool encoding = json_error_code(&problem) == json_error_invalid_utf8;
        error_format(error, "%s: line %d: %s%s", origin, problem.line, problem.text,
                     encoding ? "; save the file as UTF-8" : "");
    } else if (!check_no_key_twice(json_top(document, origin), error)) {
        json_decref(document);
        document = NULL;
    }
    return document;
}

json_t *json_read_bytes(const char *bytes, size_t size, const char *origin, Error *error) {
    char *text = to_utf8(bytes, &size);
    json_t *document = parse(text, size, origin, error);
    free(text);
    return document;
}
