#include "client/screens/widgets/letter_grid.h"

#include "client/screens/widgets/menu.h"
#include "shared/base/language.h"

enum {
    COLUMNS = 10,
    LETTER_ROWS = 4,
    ROWS = LETTER_ROWS + 1, /* the last has the actions, each two columns wide */
    CELL_WIDTH = LETTER_GRID_WIDTH / COLUMNS,
    CELL_HEIGHT = LETTER_GRID_HEIGHT / ROWS,
};

typedef enum {
    ACTION_SHIFT,
    ACTION_SPACE,
    ACTION_ERASE,
    ACTION_PASTE,
    ACTION_DONE,
} GridAction;

// Translators: the keys of a keyboard on the screen. Room for 8 letters.
static const char *const ACTION_NAMES[] = {
    TRANSLATABLE_IN("letters", "Shift"), TRANSLATABLE_IN("letters", "Space"),
    TRANSLATABLE_IN("letters", "Erase"), TRANSLATABLE_IN("letters", "Paste"),
    TRANSLATABLE_IN("letters", "Done")};
static const char LETTERS[2][LETTER_ROWS][COLUMNS + 1] = {
    {"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.:-_"},
    {"!?,'@#&()+", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ/*=$"},
};

static Command press(LetterGrid *grid) {
    Command typed = {.kind = COMMAND_TEXT, .text = grid->letter};
    if (grid->row < LETTER_ROWS) {
        grid->letter[0] = LETTERS[grid->shifted][grid->row][grid->column];
        return typed;
    }
    switch ((GridAction)(grid->column / 2)) {
    case ACTION_SHIFT:
        grid->shifted = !grid->shifted;
        return (Command){0};
    case ACTION_SPACE:
        grid->letter[0] = ' ';
        return typed;
    case ACTION_ERASE:
        return (Command){.kind = COMMAND_ERASE};
    case ACTION_PASTE:
        return (Command){.kind = COMMAND_PASTE};
    default:
        return (Command){.kind = COMMAND_START};
    }
}

Command letter_grid_command(LetterGrid *grid, const Command *command) {
    int stride = grid->row == LETTER_ROWS ? 2 : 1;
    switch (command->kind) {
    case COMMAND_LEFT:
    case COMMAND_RIGHT:
        grid->column =
            menu_cycle(grid->column, command->kind == COMMAND_LEFT ? -stride : stride, COLUMNS);
        break;
    case COMMAND_UP:
    case COMMAND_DOWN:
        grid->row = menu_cycle(grid->row, command->kind == COMMAND_UP ? -1 : 1, ROWS);
        break;
    case COMMAND_CONFIRM:
        return press(grid);
    case COMMAND_POINT:
    case COMMAND_CLICK:
        if (rect_contains((Rect){grid->x, grid->y, LETTER_GRID_WIDTH, LETTER_GRID_HEIGHT},
                          command->x, command->y)) {
            grid->column = (command->x - grid->x) / CELL_WIDTH;
            grid->row = (command->y - grid->y) / CELL_HEIGHT;
            return command->kind == COMMAND_CLICK ? press(grid) : (Command){0};
        }
        break;
    default:
        break;
    }
    return (Command){0};
}

void letter_grid_draw(Canvas *canvas, const Art *art, const LetterGrid *grid) {
    for (int row = 0; row < ROWS; row++) {
        int span = row == LETTER_ROWS ? 2 : 1;
        for (int column = 0; column < COLUMNS; column += span) {
            Rect cell = {grid->x + column * CELL_WIDTH, grid->y + row * CELL_HEIGHT,
                         span * CELL_WIDTH - 1, CELL_HEIGHT - 1};
            bool chosen = row == grid->row && column / span == grid->column / span;
            canvas_fill(canvas, cell, chosen ? COLOR_GOLD : COLOR_PLUM);
            char letter[2] = {0};
            if (row < LETTER_ROWS) {
                letter[0] = LETTERS[grid->shifted][row][column];
            }
            text_draw(canvas, art->font, cell.x + cell.width / 2 + 1, cell.y + 2,
                      (TextStyle){.color = chosen ? COLOR_INK : COLOR_WHITE, .align = ALIGN_CENTER},
                      row < LETTER_ROWS ? letter : trc("letters", ACTION_NAMES[column / 2]));
        }
    }
}
