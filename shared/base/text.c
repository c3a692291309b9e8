#include "shared/base/text.h"

#include <string.h>

#include "shared/base/accents.h"
#include "shared/base/numbers.h"

static const char white_space[] = " \t\r\n\v\f";

static int sequence_length(uint8_t first) {
    if (first < 0x80) {
        return 1;
    }
    if (first < 0xc2 || first > 0xf4) {
        return 0;
    }
    return 2 + (first >= 0xe0) + (first >= 0xf0);
}

static bool is_code_point(uint32_t value) {
    return value <= 0x10ffff && (value < 0xd800 || value > 0xdfff);
}

static int encoded_length(uint32_t code_point) {
    return 1 + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
}

uint32_t utf8_next(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    int length = sequence_length(bytes[0]);
    *text += bytes[0] != 0;
    if (length <= 1) {
        return length == 1 ? bytes[0] : UTF8_REPLACEMENT;
    }
    uint32_t code_point = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        code_point = code_point << 6 | (bytes[i] & 0x3fU);
    }
    if (!is_code_point(code_point) || encoded_length(code_point) != length) {
        return UTF8_REPLACEMENT;
    }
    *text += length - 1;
    return code_point;
}

uint32_t text_next_letter(const char **text) {
    uint32_t letter = utf8_next(text);
    for (;;) {
        const char *after = *text;
        uint32_t composed = letter ? accents_compose(letter, utf8_next(&after)) : 0;
        if (!composed) {
            return letter;
        }
        letter = composed;
        *text = after;
    }
}

int utf8_encode(uint32_t code_point, char bytes[4]) {
    static const uint8_t first_marks[] = {0, 0, 0xc0, 0xe0, 0xf0};
    if (!is_code_point(code_point)) {
        code_point = UTF8_REPLACEMENT;
    }
    int length = encoded_length(code_point);
    for (int i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code_point & 0x3f));
        code_point >>= 6;
    }
    bytes[0] = (char)(first_marks[length] | code_point);
    return length;
}

/* Besides the C0 and C1 controls: whatever breaks a line, or turns the text after it around. */
static bool is_control(uint32_t letter) {
    return letter < 0x20 || (letter >= 0x7f && letter <= 0x9f) || letter == 0x061c ||
           letter == 0x200e || letter == 0x200f || (letter >= 0x2028 && letter <= 0x202e) ||
           (letter >= 0x2066 && letter <= 0x2069) || letter == 0xfeff;
}

uint32_t text_plain_sign(uint32_t letter) {
    static const struct {
        uint32_t first, last;
        char plain;
    } spans[] = {{0xa0, 0xa0, ' '},     {0xad, 0xad, 0},       {0x2000, 0x200a, ' '},
                 {0x200b, 0x200f, 0},   {0x2010, 0x2015, '-'}, {0x2028, 0x2029, ' '},
                 {0x202a, 0x202e, 0},   {0x202f, 0x202f, ' '}, {0x2060, 0x2069, 0},
                 {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '}, {0x3001, 0x3001, ','},
                 {0x3002, 0x3002, '.'}, {0x3010, 0x3010, '['}, {0x3011, 0x3011, ']'},
                 {0xfeff, 0xfeff, 0},   {0xff61, 0xff61, '.'}};
    /* Runs that follow ASCII's order: the wide forms, and Arabic, Persian and Devanagari digits. */
    static const uint32_t runs[][3] = {
        {0xff01, 0xff5e, '!'}, {0x660, 0x669, '0'}, {0x6f0, 0x6f9, '0'}, {0x966, 0x96f, '0'}};
    for (int i = 0; letter >= 0x80 && i < COUNT_OF(spans); i++) {
        if (letter >= spans[i].first && letter <= spans[i].last) {
            return (uint32_t)spans[i].plain;
        }
    }
    for (int i = 0; i < COUNT_OF(runs); i++) {
        if (letter >= runs[i][0] && letter <= runs[i][1]) {
            return letter - runs[i][0] + runs[i][2];
        }
    }
    return letter;
}

bool text_is_quote(uint32_t letter) {
    return letter == '"' || letter == '\'' || letter == '`' || letter == 0xab || letter == 0xbb ||
           (letter >= 0x2018 && letter <= 0x201f) || (letter >= 0x300c && letter <= 0x300f) ||
           letter == 0xff02 || letter == 0xff07;
}

/* Adds the letter if it and a terminator fit. */
static bool append(char *out, size_t size, size_t *used, uint32_t letter) {
    char bytes[4];
    size_t length = (size_t)utf8_encode(letter, bytes);
    if (*used + length >= size) {
        return false;
    }
    memcpy(out + *used, bytes, length);
    *used += length;
    return true;
}

void text_clean(char *out, size_t size, const char *text, int max_letters) {
    size_t used = 0;
    for (int letters = 0; *text && letters < max_letters;) {
        uint32_t letter = text_next_letter(&text);
        if (is_control(letter) || (letter == ' ' && used == 0)) {
            continue;
        }
        if (!append(out, size, &used, letter)) {
            break;
        }
        letters++;
    }
    while (used > 0 && out[used - 1] == ' ') {
        used--;
    }
    out[used] = '\0';
}

void text_compose(char *out, size_t size, const char *text) {
    size_t used = 0;
    while (*text && used + 1 < size) {
        const char *from = text;
        uint32_t letter = text_next_letter(&text);
        if (letter == UTF8_REPLACEMENT && text == from + 1) {
            out[used++] = *from;
        } else if (!append(out, size, &used, letter)) {
            break;
        }
    }
    out[used] = '\0';
}

void text_defuse(char *out, size_t size, const char *text) {
    size_t used = 0;
    while (*text) {
        uint32_t letter = utf8_next(&text);
        bool harmless = !is_control(letter) && letter != UTF8_REPLACEMENT;
        if (!append(out, size, &used, harmless ? letter : '?')) {
            break;
        }
    }
    out[used] = '\0';
}

/* Moves `*text` past leading white space, and returns the length without any that trails. */
static size_t trimmed_length(const char **text) {
    *text += strspn(*text, white_space);
    size_t length = strlen(*text);
    while (length > 0 && strchr(white_space, (*text)[length - 1])) {
        length--;
    }
    return length;
}

bool text_trim(char *out, size_t size, const char *text) {
    size_t length = trimmed_length(&text);
    if (length >= size) {
        return false;
    }
    memcpy(out, text, length);
    out[length] = '\0';
    return true;
}

uint32_t text_lower_letter(uint32_t letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* The next letter as it is compared, passing over those with no width. */
static uint32_t next_plain(const char **text) {
    for (;;) {
        uint32_t first = (uint8_t) * *text;
        uint32_t letter = text_next_letter(text);
        if (letter == UTF8_REPLACEMENT) {
            return first << 24U; /* so that broken bytes match only themselves */
        }
        if (!letter || text_plain_sign(letter)) {
            return text_lower_letter(text_plain_sign(letter));
        }
    }
}

/* The first letter from `letter` on that is no space. */
static uint32_t skip_spaces(uint32_t letter, const char **text) {
    while (letter && letter < 0x80 && strchr(white_space, (int)letter)) {
        letter = next_plain(text);
    }
    return letter;
}

bool text_matches(const char *typed, const char *word) {
    uint32_t a = skip_spaces(next_plain(&typed), &typed);
    uint32_t b = skip_spaces(next_plain(&word), &word);
    while (a && a == b) {
        a = next_plain(&typed);
        b = next_plain(&word);
    }
    return !skip_spaces(a, &typed) && !skip_spaces(b, &word);
}

void text_make_plain(char *out, size_t size, const char *text) {
    size_t used = 0;
    for (bool fits = true; fits && *text;) {
        uint32_t sign = text_plain_sign(utf8_next(&text));
        fits = !sign || append(out, size, &used, sign);
    }
    out[used] = '\0';
}

const char *text_cut_line(char *text) {
    char *end = strchr(text, '\n');
    if (end) {
        *end = '\0';
    }
    return end ? end + 1 : "";
}

bool text_is_wide(uint32_t letter) {
    return letter >= 0x2e80;
}

int text_columns(const char *text) {
    int columns = 0;
    for (uint32_t letter; (letter = utf8_next(&text)) != 0;) {
        columns += 1 + text_is_wide(letter);
    }
    return columns;
}

void text_lower(char *text) {
    for (; *text; text++) {
        *text = (char)text_lower_letter((uint8_t)*text);
    }
}
