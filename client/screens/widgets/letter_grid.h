/* A keyboard on screen, for those who have only a gamepad or a mouse at hand. */
#pragma once

#include "client/draw/ui.h"
#include "client/input/command.h"

enum {
    LETTER_GRID_WIDTH = 260,
    LETTER_GRID_HEIGHT = 75,
};

/* Starts zeroed, but for where it is. */
typedef struct {
    int x, y;
    int row, column;
    bool shifted;
    char letter[2];
} LetterGrid;

/* Moves about the grid. Pressing a key gives the command that a real one would: COMMAND_TEXT,
 * COMMAND_ERASE, COMMAND_PASTE, or COMMAND_START for Done. Anything else gives COMMAND_NONE. */
Command letter_grid_command(LetterGrid *grid, const Command *command);

void letter_grid_draw(Canvas *canvas, const Art *art, const LetterGrid *grid);
