/* The strip at the bottom that shows a screen's keys. Each hint is also a button for the mouse. */
#pragma once

#include "client/draw/ui.h"
#include "client/input/command.h"

enum {
    HINTS_MAX = 8,
    HINTS_TOP = SCREEN_HEIGHT - 17,
};

typedef struct {
    CommandKind command; /* COMMAND_LEFT stands for left and right, COMMAND_UP for up and down */
    const char *label;
} Hint;

typedef struct {
    Hint items[HINTS_MAX];
    int count;
    const InputHost *host; /* which names the keys */
    bool over_menu;
    Device device; /* whose keys to name */
    PadLetters letters;
    int lift;     /* pixels by which the strip, and the news above it, lie higher than usual */
    int line_gap; /* pixels that are left free between its lines, if it has two */
} Hints;

void hints_add(Hints *hints, CommandKind command, const char *label);

/* Where the strip begins. Hints that do not fit on one line have a second above it. */
int hints_top(const Hints *hints, const Art *art);

/* The command whose key or label is at that pixel, or COMMAND_NONE. */
CommandKind hints_find(const Hints *hints, const Art *art, int x, int y);

/* The key of the command `lit` is drawn pressed. */
void hints_draw(Canvas *canvas, const Art *art, const Hints *hints, CommandKind lit);
