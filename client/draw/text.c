#include "client/draw/text.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

#include "client/draw/quad.h"
#include "shared/base/format.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

enum {
    ELLIPSIS = 0x2026
};

/* The part of a text that goes on one line. */
typedef struct {
    const char *start, *end;
    int width; /* with the ellipsis */
    bool ellipsis;
    int excess; /* by which the whole text is wider than its room */
} Line;

static void (*watcher)(const Canvas *canvas, Font *font, const TextLine *line, bool drawn);

void text_watch(void (*watch)(const Canvas *canvas, Font *font, const TextLine *line, bool drawn)) {
    watcher = watch;
}

static bool is_control(uint32_t letter) {
    return letter < ' ' || (letter >= 0x7f && letter < 0xa0);
}

static int letter_width(Font *font, uint32_t letter) {
    return is_control(letter) ? 0 : font_glyph(font, letter)->advance;
}

/* As much of `text` as fits in `room`. */
static Line take_letters(Font *font, const char *text, int room) {
    Line line = {.start = text, .end = text};
    for (uint32_t letter; (letter = utf8_next(&text)) != 0; line.end = text) {
        int width = letter_width(font, letter);
        if (width > room - line.width) {
            break;
        }
        line.width += width;
    }
    return line;
}

int text_width(Font *font, const char *text) {
    return take_letters(font, text, INT_MAX).width;
}

int text_height(const char *text) {
    bool wide = false;
    while (*text && !wide) {
        wide = text_is_wide(utf8_next(&text));
    }
    return wide ? TEXT_LINE_HEIGHT : TEXT_HEIGHT;
}

/* Paints the set bits of a row as squares of side `scale`, each with a border of `grow`. */
static void draw_runs(Canvas *canvas, uint32_t bits, int x, int y, int scale, int grow,
                      Color color) {
    while (bits != 0) {
        int first = __builtin_ctz(bits);
        int run = __builtin_ctz(~(bits >> first));
        bits &= ~0U << (first + run);
        canvas_fill(canvas, rect_inset((Rect){x + first * scale, y, run * scale, scale}, -grow),
                    color);
    }
}

/* The same at scale 1, and much quicker, for a row that lies well inside the screen. */
static inline void draw_bits(Pixel *to, uint32_t bits, Pixel color) {
    for (; bits != 0; bits >>= QUAD, to += QUAD) {
        quad_paint(to, quad_of(bits) & (Quad){1, 2, 4, 8}, quad_of(color));
    }
}

static bool is_small_and_inside(const Glyph *glyph, int x, int y, TextStyle style) {
    int quads = (glyph->advance + 2 + QUAD - 1) / QUAD;
    return style.scale == 1 && x >= 1 && x + quads * QUAD <= SCREEN_WIDTH && y >= 1 &&
           y + GLYPH_HEIGHT - 1 <= SCREEN_HEIGHT;
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, int x, int y, TextStyle style) {
    bool quick = style.color && is_small_and_inside(glyph, x, y, style);
    for (int row = 0; row < GLYPH_HEIGHT; row++) {
        Color color = style.lower && row >= GLYPH_HEIGHT / 2 ? style.lower : style.color;
        if (quick) {
            draw_bits(&canvas->pixels[y + row - 1][x], glyph->rows[row], PALETTE[color]);
        } else {
            draw_runs(canvas, glyph->rows[row], x, y + (row - 1) * style.scale, style.scale, 0,
                      color);
        }
    }
}

/* Paints one pixel more than the glyph on every side, whatever the scale. */
static void draw_outline(Canvas *canvas, const Glyph *glyph, int x, int y, TextStyle style) {
    const uint16_t *rows = glyph->rows;
    if (!is_small_and_inside(glyph, x, y, style) || rows[0] || rows[GLYPH_HEIGHT - 1]) {
        for (int row = 0; row < GLYPH_HEIGHT; row++) {
            draw_runs(canvas, rows[row], x, y + (row - 1) * style.scale, style.scale, 1,
                      style.outline);
        }
        return;
    }
    for (int row = 0; row < GLYPH_HEIGHT; row++) {
        uint32_t near =
            rows[max_int(row - 1, 0)] | rows[row] | rows[min_int(row + 1, GLYPH_HEIGHT - 1)];
        draw_bits(&canvas->pixels[y + row - 1][x - 1], near | near << 1 | near << 2,
                  PALETTE[style.outline]);
    }
}

typedef void GlyphPainter(Canvas *canvas, const Glyph *glyph, int x, int y, TextStyle style);

static void paint_line(Canvas *canvas, Font *font, int x, int y, TextStyle style, Line line,
                       GlyphPainter *paint) {
    for (const char *at = line.start; at < line.end && x <= SCREEN_WIDTH;) {
        uint32_t letter = utf8_next(&at);
        if (!is_control(letter)) {
            const Glyph *glyph = font_glyph(font, letter);
            paint(canvas, glyph, x, y, style);
            x += glyph->advance * style.scale;
        }
    }
    if (line.ellipsis) {
        paint(canvas, font_glyph(font, ELLIPSIS), x, y, style);
    }
}

static void draw_line(Canvas *canvas, Font *font, int x, int y, TextStyle style, const char *text,
                      Line line) {
    if (style.align != ALIGN_LEFT) {
        x -= line.width * style.scale / (style.align == ALIGN_CENTER ? 2 : 1);
    }
    TextLine watched = {text, line.start, line.end, x, y, line.excess * style.scale, style};
    if (watcher) {
        watcher(canvas, font, &watched, false);
    }
    if (style.outline) {
        paint_line(canvas, font, x, y, style, line, draw_outline);
    }
    paint_line(canvas, font, x, y, style, line, draw_glyph);
    if (watcher) {
        watcher(canvas, font, &watched, true);
    }
}

static int room_of(TextStyle style) {
    return style.max_width == 0 ? INT_MAX : style.max_width / style.scale;
}

int text_draw(Canvas *canvas, Font *font, int x, int y, TextStyle style, const char *text) {
    style.scale = max_int(style.scale, 1);
    int room = room_of(style);
    Line line = take_letters(font, text, room);
    if (*line.end) {
        int dots = letter_width(font, ELLIPSIS);
        line = take_letters(font, text, room - dots);
        line.excess = text_width(font, text) - room;
        line.ellipsis = dots <= room;
        line.width += line.ellipsis ? dots : 0;
    }
    draw_line(canvas, font, x, y, style, text, line);
    return line.width * style.scale;
}

int text_print(Canvas *canvas, Font *font, int x, int y, TextStyle style, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(canvas, font, x, y, style, text);
}

static bool is_among(uint32_t letter, const char *letters) {
    uint32_t other = utf8_next(&letters);
    while (other && other != letter) {
        other = utf8_next(&letters);
    }
    return other != 0;
}

/* Chinese and Japanese have no spaces, and break between any letters but these. */
static bool may_break(uint32_t before, uint32_t letter, const char *after) {
    static const char never_first[] =
        "!),.:;?]…”、。」』】〜ぁぃぅぇぉっゃゅょァィゥェォッャュョ・ー！），：；？";
    static const char never_last[] = "([“「『【（";
    if (letter == ' ') { /* French has one before some marks, and inside its quotes */
        return before != 0xab && !is_among(utf8_next(&after), "!:;?»");
    }
    return (text_is_wide(before) || text_is_wide(letter)) && before != ' ' &&
           !is_among(letter, never_first) && !is_among(before, never_last);
}

/* Takes at least one letter, so that wrapping ends however little room there is. */
static Line take_words(Font *font, const char *text, int room) {
    Line line = {.start = text, .end = text};
    Line at_break = line;
    uint32_t before = 0;
    for (uint32_t letter; (letter = utf8_next(&text)) != 0 && letter != '\n'; line.end = text) {
        if (may_break(before, letter, text)) {
            at_break = line;
        }
        before = letter;
        int width = letter_width(font, letter);
        if (width > room - line.width && line.end > line.start) {
            return at_break.end > line.start ? at_break : line;
        }
        line.width += width;
    }
    return line;
}

int text_wrap(Canvas *canvas, Font *font, int x, int y, TextStyle style, const char *text) {
    style.scale = max_int(style.scale, 1);
    const char *whole = text;
    int height = 0;
    while (*text) {
        Line line = take_words(font, text, room_of(style));
        if (canvas) {
            draw_line(canvas, font, x, y + height, style, whole, line);
        }
        height += TEXT_LINE_HEIGHT * style.scale;
        text = line.end + strspn(line.end, " ");
        text += *text == '\n';
    }
    return height;
}
