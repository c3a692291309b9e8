#include "tests/screens/proofreader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/language/built_in.h"
#include "shared/base/format.h"
#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    LINES_MAX = 256,
    QUOTE_SIZE = 512,
};

/* A line of this frame. */
typedef struct {
    char text[QUOTE_SIZE];
    Rect ink;
    Pixel colors[2];
    bool floats; /* it is small and outlined, for it lies on the scene, where anything may pass over
                    it */
} Printed;

static struct {
    const Language *language;
    char *known;    /* the catalogue's texts, and the users' words */
    json_t *passed; /* words that are among those */
    const char *name;
    json_t *told;
    int counts[MISPRINT_KINDS];

    const char *place;
    bool layered;
    Printed lines[LINES_MAX];
    int line_count;
    Canvas as_printed; /* within each line's ink, what was there when it had just been drawn */
} reader;

__attribute__((format(printf, 3, 4))) static void note(Misprint kind, const char *text,
                                                       const char *format, ...) {
    char fault[QUOTE_SIZE], line[2 * QUOTE_SIZE];
    va_list values;
    va_start(values, format);
    text_vformat(fault, sizeof fault, format, values);
    va_end(values);
    text_format(line, sizeof line, "\"%s\" %s", text, fault);
    if (!json_object_get(reader.told, line)) {
        json_object_set_new(reader.told, line, json_true());
        reader.counts[kind]++;
        printf("%s, %s: %s\n", reader.language->code, reader.place, line);
    }
}

/* The smallest box around the letters, without any outline. */
static Rect ink_of(Font *font, const TextLine *line) {
    int left = INT16_MAX, right = 0, top = GLYPH_HEIGHT, bottom = 0, x = 0;
    for (const char *at = line->start; at < line->end;) {
        uint32_t letter = utf8_next(&at);
        const Glyph *glyph = font_glyph(font, letter);
        if (glyph->missing) {
            note(MISPRINT_GLYPH, line->text, "has U+%04X, which the font lacks", (unsigned)letter);
        }
        for (int row = 0; row < GLYPH_HEIGHT; row++) {
            if (glyph->rows[row]) {
                left = min_int(left, x + __builtin_ctz(glyph->rows[row]));
                right = max_int(right, x + 32 - __builtin_clz(glyph->rows[row]));
                top = min_int(top, row);
                bottom = max_int(bottom, row + 1);
            }
        }
        x += glyph->advance;
    }
    int scale = line->style.scale;
    return right == 0 ? (Rect){0}
                      : (Rect){line->x + left * scale, line->y + (top - 1) * scale,
                               (right - left) * scale, (bottom - top) * scale};
}

/* In Chinese, Japanese or Russian, this finds any English that has not been through `tr`. */
static void check_words(const char *text) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    for (const char *at = text; reader.known && (at = strpbrk(at, letters));
         at += strspn(at, letters)) {
        char word[QUOTE_SIZE];
        text_format(word, sizeof word, "%.*s", (int)strspn(at, letters), at);
        bool is_name = reader.name && strncmp(at, reader.name, strlen(reader.name)) == 0;
        if (!word[1] || is_name || json_object_get(reader.passed, word)) {
            continue;
        }
        char small[QUOTE_SIZE]; /* a dialog gives its first word a capital */
        memcpy(small, word, sizeof word);
        text_lower(small);
        if (!strstr(reader.known, word) && !(at == text && strstr(reader.known, small))) {
            note(MISPRINT_UNTRANSLATED, text, "is not in the catalogue");
            return;
        }
        json_object_set_new(reader.passed, word, json_true());
    }
}

static void check_clipping(const TextLine *line, Rect ink) {
    Rect seen = rect_clip(ink, SCREEN_RECT);
    if (line->excess > 0 || seen.width < ink.width) {
        note(MISPRINT_CLIPPED, line->text, "is %d pixels too long",
             line->excess + ink.width - seen.width);
    } else if (seen.height < ink.height) {
        note(MISPRINT_CLIPPED, line->text, "runs off the screen");
    }
}

static bool is_as_printed(const Canvas *canvas, int x, int y) {
    return canvas->pixels[y][x] == reader.as_printed.pixels[y][x];
}

/* Counts the pixels of a line's letters within `area`, and how many of them still show. */
static int count_ink(const Canvas *canvas, const Printed *line, Rect area, int *showing) {
    int count = *showing = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Pixel pixel = reader.as_printed.pixels[y][x];
            bool is_ink = pixel == line->colors[0] || pixel == line->colors[1];
            count += is_ink;
            *showing += is_ink && is_as_printed(canvas, x, y);
        }
    }
    return count;
}

/* Whether nothing has been drawn over it, or dimmed it. */
static bool is_untouched(const Canvas *canvas, Rect area) {
    bool same = true;
    for (int i = 0; same && i < area.width * area.height; i++) {
        same = is_as_printed(canvas, area.x + i % area.width, area.y + i / area.width);
    }
    return same;
}

static bool check_overlap(const Canvas *canvas, const TextLine *line, Rect ink) {
    for (const Printed *other = reader.lines; other < reader.lines + reader.line_count; other++) {
        Rect shared = rect_clip(ink, other->ink);
        int showing;
        /* The same text again is its shadow. */
        if (strcmp(other->text, line->text) != 0 &&
            count_ink(canvas, other, shared, &showing) > 0 && is_untouched(canvas, shared)) {
            note(MISPRINT_OVERLAPS, line->text, "overlaps \"%s\" by %d pixels", other->text,
                 shared.height < min_int(ink.height, other->ink.height) / 2 ? shared.height
                                                                            : shared.width);
            return false;
        }
    }
    return true;
}

/* Words with no outline are meant for a flat ground, which is whatever lies under their middle. */
static void check_ground(const Canvas *canvas, const TextLine *line, Rect ink) {
    if (line->style.outline || text_columns(line->text) < 3) {
        return;
    }
    Rect body = rect_clip((Rect){ink.x, line->y + 1, ink.width, 7}, ink);
    Pixel ground = canvas->pixels[body.y + body.height / 2][body.x + body.width / 2];
    int columns = 0;
    for (int x = body.x; x < body.x + body.width; x++) {
        bool flat = true;
        for (int y = body.y; y < body.y + body.height; y++) {
            flat &= canvas->pixels[y][x] == ground;
        }
        columns += !flat;
    }
    if (columns > 0) {
        note(MISPRINT_SPILLS, line->text, "spills out of its place by %d pixels", columns);
    }
}

static void remember(const Canvas *canvas, const TextLine *line, Rect ink) {
    if (reader.line_count == LINES_MAX) {
        abort();
    }
    Printed *printed = &reader.lines[reader.line_count++];
    Color lower = line->style.lower ? line->style.lower : line->style.color;
    *printed = (Printed){.ink = ink,
                         .colors = {PALETTE[line->style.color], PALETTE[lower]},
                         .floats = line->style.outline && line->style.scale == 1};
    text_format(printed->text, sizeof printed->text, "%s", line->text);
    for (int y = ink.y; y < ink.y + ink.height; y++) {
        memcpy(&reader.as_printed.pixels[y][ink.x], &canvas->pixels[y][ink.x],
               (size_t)ink.width * sizeof(Pixel));
    }
}

/* What has been wholly painted over or dimmed is the backdrop, and is no longer to be read. */
static void forget_hidden_lines(const Canvas *canvas) {
    int kept = 0;
    for (int i = 0; i < reader.line_count; i++) {
        int showing;
        int count = count_ink(canvas, &reader.lines[i], reader.lines[i].ink, &showing);
        if (showing > 0 && showing < count && !reader.layered && !reader.lines[i].floats) {
            note(MISPRINT_COVERED, reader.lines[i].text, "is partly covered");
        } else if (showing > 0) {
            reader.lines[kept++] = reader.lines[i];
        }
    }
    reader.line_count = kept;
}

static void watch(const Canvas *canvas, Font *font, const TextLine *line, bool drawn) {
    Rect ink = ink_of(font, line), seen = rect_clip(ink, SCREEN_RECT);
    bool is_shadow = line->style.color == line->style.outline;
    if (!drawn) {
        check_words(line->text);
        check_clipping(line, ink);
    }
    if (seen.width == 0 || seen.height == 0 || is_shadow) {
        return;
    }
    if (drawn) {
        remember(canvas, line, seen);
        return;
    }
    forget_hidden_lines(canvas);
    if (check_overlap(canvas, line, seen)) {
        check_ground(canvas, line, seen);
    }
}

void proofreader_open(const Language *language, const char *users_words) {
    memset(&reader, 0, sizeof reader);
    reader.language = language;
    reader.passed = json_object();
    reader.told = json_object();
    if (language == &languages[0]) {
        return;
    }
    size_t size = 0;
    char *packed = built_in_catalogue(language, &size);
    reader.known = memory_resize(packed, size + strlen(users_words) + 1, 1);
    for (size_t i = 0; i < size; i++) {
        if (!reader.known[i]) {
            reader.known[i] = ' ';
        }
    }
    memcpy(reader.known + size, users_words, strlen(users_words) + 1);
}

void proofreader_expect_name(const char *name) {
    reader.name = name;
}

void proofreader_close(void) {
    text_watch(NULL);
    free(reader.known);
    json_decref(reader.passed);
    json_decref(reader.told);
}

void proofreader_begin(const char *place, bool layered) {
    reader.place = place;
    reader.layered = layered;
    reader.line_count = 0;
    text_watch(watch);
}

void proofreader_end(const Canvas *canvas) {
    text_watch(NULL);
    forget_hidden_lines(canvas);
}

int proofreader_count(Misprint kind) {
    return reader.counts[kind];
}
