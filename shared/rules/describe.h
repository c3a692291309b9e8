/* Shorthand for the modes, as they add their keys to a WORLD object. */
#pragma once

#include "shared/rules/mask.h"
#include "shared/rules/report.h"

static inline void set_int(json_t *object, const char *key, int32_t value) {
    json_object_set_new(object, key, json_integer(value));
}

static inline void set_bool(json_t *object, const char *key, bool value) {
    json_object_set_new(object, key, json_boolean(value));
}

/* A name, or null. */
static inline void set_name(json_t *object, const char *key, const char *name) {
    json_object_set_new(object, key, name ? json_string(name) : json_null());
}

static inline void set_vector(json_t *object, const char *x_key, const char *y_key, Vector vector) {
    json_object_set_new(object, x_key, report_pixels(vector.x));
    json_object_set_new(object, y_key, report_pixels(vector.y));
}

static inline json_t *add_list(json_t *object, const char *key) {
    json_t *list = json_array();
    json_object_set_new(object, key, list);
    return list;
}

static inline json_t *add_entry(json_t *list) {
    json_t *entry = json_object();
    json_array_append_new(list, entry);
    return entry;
}
