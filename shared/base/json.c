#include "shared/base/json.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/spelling.h"
#include "shared/base/text.h"

#define DIGITS "0123456789"

enum {
    NAME_LIST_SIZE = 320,
    DIGITS_SIZE = 64,
};

void json_print_line(json_t *value) {
    json_dumpf(value, stdout, JSON_COMPACT);
    putchar('\n');
    fflush(stdout);
    json_decref(value);
}

JsonPlace json_top(json_t *document, const char *origin) {
    return (JsonPlace){.value = document, .origin = origin};
}

/* The key as the object spells it, or NULL. */
static const char *find_key(json_t *object, const char *key) {
    if (json_object_get(object, key)) {
        return key;
    }
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (text_matches(json_object_iter_key(at), key)) {
            return json_object_iter_key(at);
        }
    }
    return NULL;
}

static JsonPlace descend(JsonPlace place, json_t *value, const char *step) {
    place.value = json_is_null(value) ? NULL : value;
    strncat(place.path, step, sizeof place.path - strlen(place.path) - 1);
    return place;
}

JsonPlace json_key(JsonPlace parent, const char *key) {
    const char *spelling = find_key(parent.value, key);
    char step[sizeof parent.path];
    snprintf(step, sizeof step, "%s%s", parent.path[0] ? "." : "", key);
    return descend(parent, spelling ? json_object_get(parent.value, spelling) : NULL, step);
}

JsonPlace json_item(JsonPlace parent, int index) {
    char step[16];
    snprintf(step, sizeof step, "[%d]", index);
    return descend(parent, json_array_get(parent.value, (size_t)index), step);
}

void json_replace_key(json_t *object, const char *key, json_t *value) {
    const char *spelling = find_key(object, key);
    if (spelling && spelling != key) {
        json_object_del(object, spelling);
    }
    json_object_set_new(object, key, value);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as `after` */
void json_apply_changes(json_t *object, json_t *before, json_t *after) {
    for (void *at = json_object_iter(after); at; at = json_object_iter_next(after, at)) {
        const char *key = json_object_iter_key(at);
        const char *spelling = find_key(object, key);
        json_t *stored = spelling ? json_object_get(object, spelling) : NULL;
        json_t *value = json_object_iter_value(at);
        if (json_is_object(stored) && json_is_object(value)) {
            json_apply_changes(stored, json_object_get(before, key), value);
        } else if (!stored || !json_equal(json_object_get(before, key), value)) {
            json_replace_key(object, key, json_deep_copy(value));
        }
    }
}

__attribute__((format(printf, 3, 0))) static void describe(JsonPlace place, Error *line,
                                                           const char *format, va_list arguments) {
    Error message;
    error_vformat(&message, format, arguments);
    json_blame(place, line, &message);
}

void json_explain(JsonPlace place, Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(place, error, format, arguments);
    va_end(arguments);
}

bool json_blame(JsonPlace place, Error *error, const Error *cause) {
    Error where;
    error_format(&where, "%s%s%s", place.origin, place.path[0] ? ": " : "", place.path);
    error_add_cause(&where, cause);
    *error = where;
    return false;
}

void json_warn(JsonPlace place, const char *format, ...) {
    Error line;
    va_list arguments;
    va_start(arguments, format);
    describe(place, &line, format, arguments);
    va_end(arguments);
    warnings_add(place.warnings, &line);
}

/* Says what was expected, and then what was found. */
__attribute__((format(printf, 3, 4))) static bool mismatch(JsonPlace place, Error *error,
                                                           const char *expected, ...) {
    va_list arguments;
    va_start(arguments, expected);
    describe(place, error, expected, arguments);
    va_end(arguments);
    Error found;
    if (json_is_array(place.value)) {
        // Translators: this and the next two follow what was expected, after a comma.
        error_format(&found, "not a list");
    } else if (json_is_object(place.value)) {
        error_format(&found, "not an object");
    } else {
        char *text = json_dumps(place.value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
        error_format(&found, "not %.60s", text ? text : "?");
        free(text);
    }
    error_join(error, ", ", &found);
    return false;
}

bool json_require(JsonPlace place, Error *error) {
    return place.value || json_fail(place, error, "this is required, but missing");
}

static int index_of(const char *typed, const char *const *names, int count) {
    for (int i = 0; typed && i < count; i++) {
        if (text_matches(typed, names[i])) {
            return i;
        }
    }
    return -1;
}

static void list_names(char list[NAME_LIST_SIZE], const char *const *names, int count) {
    int used = 0;
    list[0] = '\0';
    for (int i = 0; i < count && used < NAME_LIST_SIZE; i++) {
        used +=
            snprintf(list + used, (size_t)(NAME_LIST_SIZE - used), "%s%s", i ? ", " : "", names[i]);
    }
}

static void explain_unknown_key(JsonPlace place, const char *key, const char *const *keys,
                                int count, Error *error) {
    json_explain(place, error, "unknown key \"%.60s\"", key);
    spelling_add_hint(error, key, keys, count);
}

bool json_check_object(JsonPlace place, const char *const *keys, Error *error) {
    if (place.value && !json_is_object(place.value)) {
        return mismatch(place, error, "expected an object in { }");
    }
    if (!keys) {
        return true;
    }
    int count = 0;
    while (keys[count]) {
        count++;
    }
    for (void *at = json_object_iter(place.value); at;
         at = json_object_iter_next(place.value, at)) {
        const char *key = json_object_iter_key(at);
        if (index_of(key, keys, count) < 0) {
            char known[NAME_LIST_SIZE];
            list_names(known, keys, count);
            explain_unknown_key(place, key, keys, count, error);
            Error expected;
            error_format(&expected, "expected one of %s", known);
            error_join(error, "; ", &expected);
            return false;
        }
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as `known` */
void json_warn_of_misspelt_keys(JsonPlace place, json_t *known) {
    const char **keys = memory_alloc(json_object_size(known) + 1, sizeof *keys);
    int count = 0;
    for (void *at = json_object_iter(known); at; at = json_object_iter_next(known, at)) {
        keys[count++] = json_object_iter_key(at);
    }
    for (void *at = json_object_iter(place.value); at;
         at = json_object_iter_next(place.value, at)) {
        const char *key = json_object_iter_key(at);
        int index = index_of(key, keys, count);
        if (index >= 0) {
            json_warn_of_misspelt_keys(json_key(place, key), json_object_get(known, keys[index]));
        } else if (spelling_nearest(key, keys, count)) {
            Error line;
            explain_unknown_key(place, key, keys, count, &line);
            warnings_add(place.warnings, &line);
        }
    }
    free(keys);
}

bool json_get_count(JsonPlace place, int low, int high, int *count, Error *error) {
    if (!place.value) {
        return true;
    }
    if (!json_is_array(place.value)) {
        return mismatch(place, error, "expected a list in [ ]");
    }
    size_t size = json_array_size(place.value);
    if (size < (size_t)low || size > (size_t)high) {
        return low == high
                   ? json_fail(place, error, "expected %d items, not %zu", low, size)
                   : json_fail(place, error, "expected %d to %d items, not %zu", low, high, size);
    }
    *count = (int)size;
    return true;
}

/* What a number in quotes says. False if it is no text, or too long to be a number. */
static bool quoted_digits(const json_t *value, char digits[DIGITS_SIZE]) {
    char plain[4 * DIGITS_SIZE];
    if (!json_is_string(value) || json_string_length(value) >= sizeof plain) {
        return false;
    }
    text_make_plain(plain, sizeof plain, json_string_value(value));
    return text_trim(digits, DIGITS_SIZE, plain);
}

/* Whether the text has a dot or a comma before just three digits, as thousands do: 2.000 or 1,500.
 */
static bool may_be_thousands(const json_t *value) {
    char text[DIGITS_SIZE];
    if (!quoted_digits(value, text)) {
        return false;
    }
    size_t lead = strspn(text, DIGITS);
    return lead >= 1 && lead <= 3 && text[0] != '0' && strspn(text + lead, ".,") == 1 &&
           strspn(text + lead + 1, DIGITS) == 3 && !text[lead + 4];
}

/* NAN, which lies in no range, for anything but a number. */
static double number_of(const json_t *value) {
    char digits[DIGITS_SIZE];
    if (json_is_number(value)) {
        return json_number_value(value);
    }
    if (!quoted_digits(value, digits)) {
        return NAN;
    }
    char *comma = strchr(digits, ',');
    if (comma && !may_be_thousands(value)) {
        *comma = '.';
    }
    if (!digits[0] || digits[strspn(digits, DIGITS "+-.eE")]) {
        return NAN;
    }
    char *end = NULL;
    double number = strtod(digits, &end);
    return *end ? NAN : number;
}

static void explain_thousands(JsonPlace place, Error *error) {
    if (may_be_thousands(place.value)) {
        Error hint;
        error_format(&hint,
                     "write thousands with nothing between the digits, and decimals with a dot");
        error_join(error, "; ", &hint);
    }
}

bool json_get_int(JsonPlace place, int32_t low, int32_t high, int32_t *number, Error *error) {
    double found = number_of(place.value);
    if (found >= low && found <= high && found == (int32_t)found) {
        *number = (int32_t)found;
        if (may_be_thousands(place.value) && found * 1000 <= high) {
            json_warn(place, "%s is read as %d; write %d000 if you mean thousands, or else %d",
                      json_string_value(place.value), *number, *number, *number);
        }
        return true;
    }
    if (place.value) {
        mismatch(place, error, "expected a whole number from %d to %d", low, high);
        explain_thousands(place, error);
    }
    return !place.value;
}

bool json_require_int(JsonPlace parent, const char *key, int32_t low, int32_t high, int32_t *number,
                      Error *error) {
    JsonPlace place = json_key(parent, key);
    return json_require(place, error) && json_get_int(place, low, high, number, error);
}

bool json_get_number(JsonPlace place, double low, double high, double *number, Error *error) {
    double found = number_of(place.value);
    if (found >= low && found <= high) {
        *number = found;
        return true;
    }
    if (place.value) {
        mismatch(place, error, "expected a number from %g to %g", low, high);
        explain_thousands(place, error);
    }
    return !place.value;
}

bool json_get_bool(JsonPlace place, bool *flag, Error *error) {
    static const char *const words[] = {"false", "true"};
    int found = json_is_boolean(place.value) ? json_is_true(place.value)
                                             : index_of(json_string_value(place.value), words, 2);
    if (found >= 0) {
        *flag = found;
        return true;
    }
    return !place.value || mismatch(place, error, "expected true or false");
}

static void warn_if_cut(JsonPlace place, const char *kept) {
    size_t size = json_string_length(place.value) + 1;
    char *whole = memory_alloc(size, 1);
    text_clean(whole, size, json_string_value(place.value), INT32_MAX);
    if (strlen(whole) > strlen(kept)) {
        json_warn(place, "this is too long, and is cut to \"%s\"", kept);
    }
    free(whole);
}

bool json_get_text(JsonPlace place, char *text, size_t size, int max_letters, Error *error) {
    if (json_is_string(place.value)) {
        text_clean(text, size, json_string_value(place.value), max_letters);
        warn_if_cut(place, text);
    } else if (json_is_number(place.value)) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.15g", json_number_value(place.value));
        text_clean(text, size, digits, max_letters);
    } else if (place.value) {
        return mismatch(place, error, "expected text in quotes");
    }
    return true;
}

bool json_get_choice(JsonPlace place, const char *const *names, int count, int *index,
                     Error *error) {
    int found = index_of(json_string_value(place.value), names, count);
    if (found >= 0) {
        *index = found;
        return true;
    }
    char expected[NAME_LIST_SIZE];
    list_names(expected, names, count);
    const char *typed = json_is_string(place.value) ? json_string_value(place.value) : "";
    if (place.value) {
        mismatch(place, error, "expected one of %s", expected);
        spelling_add_hint(error, typed, names, count);
    }
    return !place.value;
}
