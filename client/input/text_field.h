/* One line of UTF-8 being edited. It never holds a control character or half a letter. */
#pragma once

#include <stddef.h>

enum {
    TEXT_FIELD_SIZE = 1024
};

/* Starts zeroed, but for `max_letters`. */
typedef struct {
    char text[TEXT_FIELD_SIZE];
    size_t caret; /* in bytes */
    int max_letters;
} TextField;

/* Inserts at the caret as much of `text` as fits. */
void text_field_insert(TextField *field, const char *text);

/* Each goes one letter back (-1) or forward (1) from the caret, if there is one. */
void text_field_move(TextField *field, int step);
void text_field_erase(TextField *field, int step);
