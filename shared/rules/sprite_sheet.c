#include "shared/rules/sprite_sheet.h"

#include <string.h>

static const char HEADING[] = "sprite ";

typedef struct {
    const Asset *file;
    const char *line; /* the current one, `length` long without its ending */
    size_t length;
    const char *next;
    int line_number;
    Error *error;
} Reader;

#define FAIL(reader, format, ...)                                                                  \
    error_set((reader)->error, "%s, line %d: " format, (reader)->file->name,                       \
              (reader)->line_number, __VA_ARGS__)

static bool next_line(Reader *reader) {
    const char *end = reader->file->bytes + reader->file->size;
    if (reader->next == end) {
        return false;
    }
    const char *newline = memchr(reader->next, '\n', (size_t)(end - reader->next));
    reader->line = reader->next;
    reader->length = (size_t)((newline ? newline : end) - reader->line);
    reader->next = newline ? newline + 1 : end;
    reader->line_number++;
    if (reader->length > 0 && reader->line[reader->length - 1] == '\r') {
        reader->length--;
    }
    return true;
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Reads a width or a height and moves past it. 0 if there is none, or it is too large. */
static int read_side(const char **at, const char *end) {
    int side = 0;
    for (; *at < end && is_digit(**at) && side <= SPRITE_MAX_SIDE; ++*at) {
        side = side * 10 + (**at - '0');
    }
    return side <= SPRITE_MAX_SIDE ? side : 0;
}

static bool read_heading(Reader *reader, Sprite *sprite) {
    const char *at = reader->line + strlen(HEADING);
    const char *end = reader->line + reader->length;
    *sprite = (Sprite){0};
    for (int i = 0; i < SPRITE_NAME_SIZE - 1 && at < end && (is_letter(*at) || *at == '_'); i++) {
        sprite->name[i] = *at++;
    }
    if (!sprite->name[0] || at == end || *at++ != ' ') {
        return FAIL(reader, "expected a name of up to %d letters or underscores, and then a size",
                    SPRITE_NAME_SIZE - 1);
    }
    sprite->width = read_side(&at, end);
    if (at < end && *at++ == 'x') {
        sprite->height = read_side(&at, end);
    }
    if (sprite->width == 0 || sprite->height == 0 || at != end) {
        return FAIL(reader, "expected a size such as 8x8, each side from 1 to %d", SPRITE_MAX_SIDE);
    }
    return true;
}

static bool check_row(Reader *reader, const Sprite *sprite, size_t frames) {
    size_t pitch = (size_t)sprite->width + 1;
    if (reader->length + 1 != frames * pitch) {
        return FAIL(reader, "expected a row of %s: %zu frame(s), each %d cells wide", sprite->name,
                    frames, sprite->width);
    }
    for (size_t i = 0; i < reader->length; i++) {
        char cell = reader->line[i];
        bool between = (i + 1) % pitch == 0;
        if (between ? cell != ' ' : !is_letter(cell) && cell != SPRITE_CLEAR) {
            return FAIL(reader, "expected %s in column %zu",
                        between ? "a space between frames" : "a letter or a dot", i + 1);
        }
    }
    return true;
}

/* Reads one block of frames, whose first row is the current line. */
static bool read_frames(Reader *reader, Sprite *sprite) {
    size_t pitch = (size_t)sprite->width + 1;
    size_t frames = (reader->length + pitch) / pitch;
    if (frames > (size_t)(SPRITE_MAX_FRAMES - sprite->frame_count)) {
        return FAIL(reader, "%s has more than %d frames", sprite->name, SPRITE_MAX_FRAMES);
    }
    const char *top = reader->line;
    int stride = (int)(reader->next - top);
    for (int row = 0; row < sprite->height; row++) {
        if (row > 0 && !next_line(reader)) {
            return FAIL(reader, "%s ends after %d of its %d rows", sprite->name, row,
                        sprite->height);
        }
        if (!check_row(reader, sprite, frames)) {
            return false;
        }
        if (reader->line - top != (ptrdiff_t)row * stride) {
            return FAIL(reader, "the rows of %s mix LF and CRLF line endings", sprite->name);
        }
    }
    for (size_t i = 0; i < frames; i++) {
        sprite->frames[sprite->frame_count++] = (SpriteFrame){top + i * pitch, stride};
    }
    return true;
}

static bool check_finished(Reader *reader, const Sprite *sprite) {
    return !sprite || sprite->frame_count > 0 || FAIL(reader, "%s has no rows", sprite->name);
}

static bool begin_sprite(Reader *reader, SpriteSheet *sheet) {
    if (sheet->count == SPRITE_SHEET_CAPACITY) {
        return FAIL(reader, "more than %d sprites", SPRITE_SHEET_CAPACITY);
    }
    Sprite *sprite = &sheet->sprites[sheet->count];
    if (!read_heading(reader, sprite)) {
        return false;
    }
    if (sprite_sheet_find(sheet, sprite->name)) {
        return FAIL(reader, "there is already a sprite named %s", sprite->name);
    }
    sheet->count++;
    return true;
}

static bool at_heading(const Reader *reader) {
    return reader->length >= strlen(HEADING) && memcmp(reader->line, HEADING, strlen(HEADING)) == 0;
}

static bool read_file(Reader *reader, SpriteSheet *sheet) {
    Sprite *sprite = NULL;
    while (next_line(reader)) {
        if (reader->length == 0 || reader->line[0] == '#') {
            continue;
        }
        if (at_heading(reader)) {
            if (!check_finished(reader, sprite) || !begin_sprite(reader, sheet)) {
                return false;
            }
            sprite = &sheet->sprites[sheet->count - 1];
        } else if (!sprite) {
            return FAIL(reader, "expected \"%sNAME WIDTHxHEIGHT\"", HEADING);
        } else if (!read_frames(reader, sprite)) {
            return false;
        }
    }
    return check_finished(reader, sprite);
}

bool sprite_sheet_add(SpriteSheet *sheet, const Asset *file, Error *error) {
    Reader reader = {.file = file, .next = file->bytes, .error = error};
    int count = sheet->count;
    if (!read_file(&reader, sheet)) {
        sheet->count = count;
        return false;
    }
    return true;
}

bool sprite_sheet_add_all(SpriteSheet *sheet, const AssetList *files, Error *error) {
    for (int i = 0; i < files->count; i++) {
        if (!sprite_sheet_add(sheet, &files->files[i], error)) {
            return false;
        }
    }
    return true;
}

const Sprite *sprite_sheet_find(const SpriteSheet *sheet, const char *name) {
    for (int i = 0; i < sheet->count; i++) {
        if (strcmp(sheet->sprites[i].name, name) == 0) {
            return &sheet->sprites[i];
        }
    }
    return NULL;
}
