#include "client/store/json_layout.h"

#include <stdbool.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    LINE_WIDTH = 100,
    SHORT_ITEM = 20, /* several of these share a line of a list */
};

typedef struct {
    char *text;
    size_t size, line_start;
} Sheet;

static void add(Sheet *sheet, const char *text) {
    size_t length = strlen(text);
    sheet->text = memory_resize(sheet->text, sheet->size + length + 1, 1);
    memcpy(sheet->text + sheet->size, text, length + 1);
    sheet->size += length;
}

static void new_line(Sheet *sheet, int depth) {
    add(sheet, "\n");
    sheet->line_start = sheet->size;
    for (int i = 0; i < depth; i++) {
        add(sheet, "  ");
    }
}

/* With no buffer, it only measures. */
static size_t dump(json_t *value, char *buffer, size_t size) {
    return json_dumpb(value, buffer, size, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

static bool fits(const Sheet *sheet, json_t *value) {
    return sheet->size - sheet->line_start + dump(value, NULL, 0) + 2 <= LINE_WIDTH;
}

static void add_on_one_line(Sheet *sheet, json_t *value) {
    size_t size = dump(value, NULL, 0);
    char *text = memory_alloc(size + 1, 1);
    dump(value, text, size);
    add(sheet, text);
    free(text);
}

/* NOLINTBEGIN(misc-no-recursion): the reader has bounded the depth */
static void add_value(Sheet *sheet, json_t *value, int depth);

static void add_object(Sheet *sheet, json_t *object, int depth) {
    const char *before = "{";
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        add(sheet, before);
        before = ",";
        new_line(sheet, depth + 1);
        json_t *key = json_string(json_object_iter_key(at));
        add_on_one_line(sheet, key);
        json_decref(key);
        add(sheet, ": ");
        add_value(sheet, json_object_iter_value(at), depth + 1);
    }
    new_line(sheet, depth);
    add(sheet, "}");
}

static void add_list(Sheet *sheet, json_t *list, int depth) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        add(sheet, i == 0 ? "[" : ",");
        if (i > 0 && dump(item, NULL, 0) <= SHORT_ITEM && fits(sheet, item)) {
            add(sheet, " ");
        } else {
            new_line(sheet, depth + 1);
        }
        add_value(sheet, item, depth + 1);
    }
    new_line(sheet, depth);
    add(sheet, "]");
}

static void add_value(Sheet *sheet, json_t *value, int depth) {
    bool spreads = depth == 0 || !fits(sheet, value);
    if (spreads && json_object_size(value) > 0) {
        add_object(sheet, value, depth);
    } else if (spreads && json_array_size(value) > 0) {
        add_list(sheet, value, depth);
    } else {
        add_on_one_line(sheet, value);
    }
}
/* NOLINTEND(misc-no-recursion) */

char *json_layout(json_t *document) {
    Sheet sheet = {0};
    add_value(&sheet, document, 0);
    new_line(&sheet, 0);
    return sheet.text;
}
