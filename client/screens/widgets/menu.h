/* The one menu widget. A screen lists its rows afresh for each command and frame, so they always
 * show the present; only the cursor lasts. */
#pragma once

#include "client/draw/ui.h"
#include "client/input/command.h"

enum {
    MENU_MAX_ROWS = 256,
    MENU_ROW_HEIGHT = 13,
    MENU_PADDING = 8,
    ROW_TEXT_SIZE = 256,
    SLIDER_STEPS = 10,
    /* Within a row. */
    MENU_CURSOR_ROOM = 13,
    MENU_ARROW_ROOM = 9,
    MENU_ICON_ROOM = 13,
    MENU_INDENT = 10,
};

typedef enum {
    ROW_BUTTON,
    ROW_CHOICE, /* left and right change its value */
    ROW_SLIDER,
    ROW_NOTE, /* only to read: the cursor passes over it */
} RowKind;

typedef struct {
    RowKind kind;
    int id;      /* the screen's own name for what the row does */
    int64_t tag; /* tells apart rows with one id */
    char label[ROW_TEXT_SIZE];
    char value[ROW_TEXT_SIZE];
    int level;        /* of a slider, 0 to SLIDER_STEPS */
    const char *help; /* shown while the cursor is here */
    const char *icon; /* a sprite after the label */
    bool disabled;
    bool indented;
    int value_width; /* set by menu_fit */
} Row;

/* Where a menu goes, unless its words need more room. Only `width` must be set. */
typedef struct {
    const char *title;
    int width;
    int top;         /* 0 centres it */
    int header;      /* pixels under the title for the screen's own drawing */
    int value_width; /* of choices and sliders */
    int lines;       /* rows in view; more scroll. 0 shows them all */
    int help_lines;
    bool centered; /* the labels */
} MenuShape;

typedef struct {
    MenuShape shape;
    int bottom; /* set by menu_fit */
    int count;
    Row rows[MENU_MAX_ROWS];
} Menu;

/* Starts zeroed, on the first row. */
typedef struct {
    int row, scroll;
    bool moved; /* from then on it stays with its row, when others come and go */
    int id;
    int64_t tag;
} MenuCursor;

typedef struct {
    int id;
    int64_t tag;
    int step; /* -1 or 1; a button gives 1 */
} Pick;

typedef enum {
    MENU_IGNORED,
    MENU_MOVED,
    MENU_PICKED,
    MENU_REFUSED,
} MenuOutcome;

/* These add a row and return it, to be filled in further. In a full menu it replaces the last. */
Row *menu_button(Menu *menu, int id, const char *label);
Row *menu_choice(Menu *menu, int id, const char *label, const char *value);
Row *menu_switch(Menu *menu, int id, const char *label, bool on);
Row *menu_slider(Menu *menu, int id, const char *label, int level);
Row *menu_note(Menu *menu, const char *label);

void row_label(Row *row, const char *format, ...) __attribute__((format(printf, 2, 3)));
void row_value(Row *row, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Widens the menu and its values, and lengthens its help, until its words fit. It then shows no
 * more rows than fit above `bottom`. Call it after listing. */
void menu_fit(Menu *menu, Font *font, int bottom);

/* Puts the cursor on a row that can be chosen, and that row in view. Call it after listing. */
void menu_settle(const Menu *menu, MenuCursor *cursor);

MenuOutcome menu_command(const Menu *menu, MenuCursor *cursor, const Command *command, Pick *pick);

/* The place of the whole panel, of its header, of a line in view, and of a row's value there. */
Rect menu_panel(const Menu *menu);
Rect menu_header(const Menu *menu);
Rect menu_line(const Menu *menu, int line);
Rect menu_value(const Menu *menu, int line, const Row *row);
int menu_lines(const Menu *menu);

void menu_draw(Canvas *canvas, const Art *art, const Menu *menu, const MenuCursor *cursor,
               float seconds);

/* For choices that go round: `index` moved by `step` among `count`. */
static inline int menu_cycle(int index, int step, int count) {
    return (index + step + count) % count;
}
