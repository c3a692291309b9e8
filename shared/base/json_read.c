/* From the bytes of a file to a document: the first half of json.h. */
#include "shared/base/json.h"

#include <string.h>

#include "shared/base/json_tidy.h"
#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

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

/* A terminated copy in UTF-8. */
static char *to_utf8(const char *bytes, size_t *size) {
    const uint8_t *raw = (const uint8_t *)bytes;
    /* JSON begins with ASCII, so without a mark UTF-16 still shows by its zero bytes. */
    bool big = *size >= 2 && ((raw[0] == 0xfe && raw[1] == 0xff) || (!raw[0] && raw[1]));
    bool little = *size >= 2 && ((raw[0] == 0xff && raw[1] == 0xfe) || (raw[0] && !raw[1]));
    return big || little ? from_utf16(raw, size, big)
                         : memcpy(memory_alloc(*size + 1, 1), bytes, *size);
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
/* NOLINTNEXTLINE(misc-no-recursion): json_tidy has bounded the depth */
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

/* The structure is sound by now, so the fault is inside a text or a number. */
static const char *in_plain_words(const json_error_t *problem) {
    switch (json_error_code(problem)) {
    case json_error_invalid_utf8:
        return TRANSLATABLE("a letter is in an old encoding; save the file as UTF-8");
    case json_error_duplicate_key:
        return TRANSLATABLE("a key is given twice");
    case json_error_numeric_overflow:
        return TRANSLATABLE("a number is too large");
    default:
        return strstr(problem->text, "\\u") ||
                       json_error_code(problem) == json_error_null_byte_in_key
                   ? TRANSLATABLE("a \\u code stands for no letter")
                   : TRANSLATABLE("expected a number such as 7, 2000 or 1.5");
    }
}

static json_t *parse(const char *text, size_t size, const char *origin, Error *error) {
    if (strlen(text) != size) {
        error_format(error,
                     "%s: expected JSON text, but this holds binary data; save it as plain text",
                     origin);
        return NULL;
    }
    /* An editor curls only the quotes that are typed in it, so a text may end otherwise than it
     * began. That is tried second, since a curly quote is a letter like any other in true JSON. */
    Error mistake, ignored;
    char *strict = json_tidy(text, false, origin, &mistake);
    strict = strict ? strict : json_tidy(text, true, origin, &ignored);
    if (!strict) {
        *error = mistake;
        return NULL;
    }
    json_error_t problem;
    json_t *document = json_loads(strict, JSON_REJECT_DUPLICATES, &problem);
    free(strict);
    if (!document) {
        const char *near = strstr(problem.text, " near ");
        Error fault = error_of(in_plain_words(&problem));
        error_format(error, "%s: line %d", origin, problem.line);
        error_add_cause(error, &fault);
        if (near) {
            error_format(&fault, "near %s", near + strlen(" near "));
            error_join(error, ", ", &fault);
        }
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
