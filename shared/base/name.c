#include "shared/base/name.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/numbers.h"

/* Unicode's spaces, its default-ignorable code points, and the blank Braille cell. */
static bool leaves_no_mark(uint32_t letter) {
    static const uint32_t spans[][2] = {{0x20, 0x20},       {0xa0, 0xa0},       {0xad, 0xad},
                                        {0x34f, 0x34f},     {0x115f, 0x1160},   {0x1680, 0x1680},
                                        {0x17b4, 0x17b5},   {0x180b, 0x180f},   {0x2000, 0x200f},
                                        {0x2028, 0x202f},   {0x205f, 0x206f},   {0x2800, 0x2800},
                                        {0x3000, 0x3000},   {0x3164, 0x3164},   {0xfe00, 0xfe0f},
                                        {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xfff8},
                                        {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}};
    for (int i = 0; i < COUNT_OF(spans); i++) {
        if (letter >= spans[i][0] && letter <= spans[i][1]) {
            return true;
        }
    }
    return false;
}

static uint32_t next_mark(const char **text) {
    uint32_t letter = text_next_letter(text);
    while (leaves_no_mark(letter)) {
        letter = text_next_letter(text);
    }
    return text_lower_letter(letter);
}

bool name_is_visible(const char *name) {
    return next_mark(&name) != 0;
}

bool names_look_alike(const char *a, const char *b) {
    for (uint32_t letter = next_mark(&a); letter == next_mark(&b); letter = next_mark(&a)) {
        if (letter == 0) {
            return true;
        }
    }
    return false;
}

void name_with_number(char out[NAME_SIZE], const char *name, int number) {
    char suffix[16] = "";
    if (number != 0) {
        snprintf(suffix, sizeof suffix, " %d", number);
    }
    text_clean(out, NAME_SIZE, name, NAME_MAX_LETTERS - (int)strlen(suffix));
    size_t length = strlen(out);
    snprintf(out + length, NAME_SIZE - length, "%s", suffix);
}
