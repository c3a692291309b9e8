/* The one reader for every JSON file. It takes JSON as people really save it: with a byte-order
 * mark, as UTF-16, with CRLF, comments, trailing commas and any kind of quotes, with keys and names
 * in any letter case and with numbers and booleans in quotes. A real mistake is an error that names
 * the file, the line or key, and what was expected. A key given twice is such a mistake. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "shared/base/warnings.h"

/* The caller owns the result, which is NULL on failure. `origin` names the text in errors. */
json_t *json_read_bytes(const char *bytes, size_t size, const char *origin, Error *error);

/* Prints `value` as one line on stdout, and releases it. */
void json_print_line(json_t *value);

/* A place in a document, which may be vacant. It borrows the value and the origin. */
typedef struct {
    json_t *value; /* NULL if there is nothing here, or null */
    const char *origin;
    Warnings *warnings; /* where doubts about it go; NULL from json_top */
    char path[112];     /* such as "ledges[2].width" */
} JsonPlace;

JsonPlace json_top(json_t *document, const char *origin);

/* These two give a vacant place if `parent` has no such key or item, whatever `parent` is. */
JsonPlace json_key(JsonPlace parent, const char *key);
JsonPlace json_item(JsonPlace parent, int index);

/* Sets an error of your own about a place, as "origin: path: message". */
void json_explain(JsonPlace place, Error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define json_fail(...) (json_explain(__VA_ARGS__), false)

/* The same for an error that something else has worded. */
bool json_blame(JsonPlace place, Error *error, const Error *cause);

/* Adds a line of the same form to the place's warnings: for what can be read, but may not be what
 * its writer meant. */
void json_warn(JsonPlace place, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Fails if the place is vacant. */
bool json_require(JsonPlace place, Error *error);

/* As json_get_int, for a key that must be there. */
bool json_require_int(JsonPlace parent, const char *key, int32_t low, int32_t high, int32_t *number,
                      Error *error);

/* Everything below succeeds on a vacant place and leaves the result alone, so set the default
 * first. It is also left alone on failure. */

/* Fails unless this is an object with only the given keys, a list that ends in NULL. It names the
 * key that is unknown. With `keys` NULL, any object will do. */
bool json_check_object(JsonPlace place, const char *const *keys, Error *error);

/* For a file that a later version may have added to: lets unknown keys be, but warns of each that
 * is nearly one in the object `known`. It does the same for the objects inside. */
void json_warn_of_misspelt_keys(JsonPlace place, json_t *known);

/* Fails unless this is a list of `low` to `high` items. */
bool json_get_count(JsonPlace place, int low, int high, int *count, Error *error);

/* Warns of a number such as 2.000, which is two thousand in much of the world. */
bool json_get_int(JsonPlace place, int32_t low, int32_t high, int32_t *number, Error *error);
bool json_get_number(JsonPlace place, double low, double high, double *number, Error *error);
bool json_get_bool(JsonPlace place, bool *flag, Error *error);

/* Text, as text_clean leaves it. A number is taken as its digits. Warns if it is cut. */
bool json_get_text(JsonPlace place, char *text, size_t size, int max_letters, Error *error);

/* One of `count` names. The error lists them. */
bool json_get_choice(JsonPlace place, const char *const *names, int count, int *index,
                     Error *error);

/* Sets a key, taking over `value`, in place of the same key in any other letter case. */
void json_replace_key(json_t *object, const char *key, json_t *value);

/* Gives `object` each value of `after` that it lacks or that differs from `before`, key by key and
 * in the objects inside. With `before` NULL, that is all of them. */
void json_apply_changes(json_t *object, json_t *before, json_t *after);
