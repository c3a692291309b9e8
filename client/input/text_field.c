#include "client/input/text_field.h"

#include <string.h>

#include "shared/base/text.h"

static int count_letters(const char *text) {
    int count = 0;
    while (utf8_next(&text)) {
        count++;
    }
    return count;
}

static bool is_control(uint32_t code_point) {
    return code_point < ' ' || (code_point >= 0x7f && code_point < 0xa0);
}

void text_field_insert(TextField *field, const char *text) {
    int letters = count_letters(field->text);
    for (uint32_t letter;
         letters < field->max_letters && (letter = text_next_letter(&text)) != 0;) {
        char bytes[4];
        size_t size = (size_t)utf8_encode(letter, bytes);
        if (strlen(field->text) + size >= sizeof field->text) {
            return;
        }
        if (!is_control(letter)) {
            char *caret = field->text + field->caret;
            memmove(caret + size, caret, strlen(caret) + 1);
            memcpy(caret, bytes, size);
            field->caret += size;
            letters++;
        }
    }
}

void text_field_move(TextField *field, int step) {
    if (step < 0 ? field->caret == 0 : field->text[field->caret] == '\0') {
        return;
    }
    do {
        field->caret = step < 0 ? field->caret - 1 : field->caret + 1;
    } while (((unsigned char)field->text[field->caret] & 0xc0) == 0x80); /* inside a letter */
}

void text_field_erase(TextField *field, int step) {
    size_t before = field->caret;
    text_field_move(field, step);
    size_t from = step < 0 ? field->caret : before;
    const char *rest = field->text + (step < 0 ? before : field->caret);
    memmove(field->text + from, rest, strlen(rest) + 1);
    field->caret = from;
}
