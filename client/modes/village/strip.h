/* A line of the HUD, filled from both ends. Whatever is added takes its room from what is left, so
 * nothing overlaps: words are cut short, and anything else that does not fit is left out. */
#pragma once

#include "client/modes/village/drawing.h"

typedef struct {
    const VillageDrawing *drawing;
    int left, right, y;
} Strip;

/* The frames of the sprite "stat". Those from STAT_ENEMY on are in the order of EnemyLook. */
typedef enum {
    STAT_DAMAGE,
    STAT_RANGE,
    STAT_SLOW,
    STAT_MONEY,
    STAT_BURN,
    STAT_HASTE,
    STAT_ENEMY,
} Stat;

enum {
    STRIP_GAP = 3,
    FIGURE_SIZE = 12,
};

/* At most four letters for less than a thousand million: 9999, 10k, 999k, 1M. */
void figure_write(char text[FIGURE_SIZE], int32_t value);

/* `end` is ALIGN_LEFT or ALIGN_RIGHT. */
void strip_words(Strip *strip, Align end, Color color, const char *words);

/* An icon and a number. Returns whether they fitted. */
bool strip_stat(Strip *strip, Align end, PictureStyle icon, Color color, int32_t value);
int strip_stat_width(int32_t value);

/* A key and what it does. With an empty label, only the words. */
bool strip_key_fits(const Strip *strip, const char *label, const char *words);
void strip_key(Strip *strip, Align end, const char *label, Color color, const char *words);
