#include "client/modes/village/strip.h"

#include <stdio.h>
#include <string.h>

enum {
    ICON_WIDTH = 10,
    LONGEST_LABEL = 6 * TEXT_LETTER_WIDTH,
};

void figure_write(char text[FIGURE_SIZE], int32_t value) {
    if (value < 10000) {
        snprintf(text, FIGURE_SIZE, "%d", value);
    } else if (value < 1000000) {
        snprintf(text, FIGURE_SIZE, "%dk", value / 1000);
    } else {
        snprintf(text, FIGURE_SIZE, "%dM", value / 1000000);
    }
}

static int room(const Strip *strip) {
    return strip->right - strip->left;
}

/* Returns the left end of what it took. */
static int take(Strip *strip, Align end, int width) {
    if (end == ALIGN_LEFT) {
        strip->left += width + STRIP_GAP;
        return strip->left - width - STRIP_GAP;
    }
    strip->right -= width + STRIP_GAP;
    return strip->right + STRIP_GAP;
}

void strip_words(Strip *strip, Align end, Color color, const char *words) {
    Font *font = strip->drawing->art->font;
    int width = min_int(text_width(font, words), room(strip));
    if (width > 0) {
        text_draw(strip->drawing->canvas, font, take(strip, end, width), strip->y,
                  (TextStyle){color, .max_width = width}, words);
    }
}

int strip_stat_width(int32_t value) {
    char text[FIGURE_SIZE];
    figure_write(text, value);
    return ICON_WIDTH + (int)strlen(text) * TEXT_LETTER_WIDTH;
}

bool strip_stat(Strip *strip, Align end, PictureStyle icon, Color color, int32_t value) {
    const VillageDrawing *drawing = strip->drawing;
    int width = strip_stat_width(value);
    if (width > room(strip)) {
        return false;
    }
    char text[FIGURE_SIZE];
    figure_write(text, value);
    int x = take(strip, end, width);
    art_draw(drawing->canvas, drawing->art, "stat", x, strip->y, icon);
    text_draw(drawing->canvas, drawing->art->font, x + ICON_WIDTH, strip->y,
              (TextStyle){.color = color}, text);
    return true;
}

static int cap_width(const Strip *strip, const char *label) {
    return min_int(text_width(strip->drawing->art->font, label), LONGEST_LABEL) + 3;
}

bool strip_key_fits(const Strip *strip, const char *label, const char *words) {
    int cap = *label ? cap_width(strip, label) + STRIP_GAP : 0;
    return cap + text_width(strip->drawing->art->font, words) <= room(strip);
}

static void add_cap(Strip *strip, Align end, const char *label) {
    Canvas *canvas = strip->drawing->canvas;
    Font *font = strip->drawing->art->font;
    int width = cap_width(strip, label);
    if (*label && width <= room(strip)) {
        int x = take(strip, end, width);
        int height = text_height(label) - 1, y = strip->y - (text_height(label) - TEXT_HEIGHT) / 2;
        canvas_fill(canvas, (Rect){x + 1, y, width - 2, height}, COLOR_SILVER);
        canvas_fill(canvas, (Rect){x, y + 1, width, height - 2}, COLOR_SILVER);
        text_draw(canvas, font, x + 2, strip->y,
                  (TextStyle){COLOR_NIGHT, .max_width = LONGEST_LABEL}, label);
    }
}

void strip_key(Strip *strip, Align end, const char *label, Color color, const char *words) {
    if (end == ALIGN_LEFT) {
        add_cap(strip, end, label);
    }
    strip_words(strip, end, color, words);
    if (end != ALIGN_LEFT) {
        add_cap(strip, end, label);
    }
}
