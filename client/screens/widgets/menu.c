#include "client/screens/widgets/menu.h"

#include <stdarg.h>

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

enum {
    TITLE_HEIGHT = 25,
    HELP_GAP = 5,
};

static Row *add_row(Menu *menu, RowKind kind, int id, const char *label) {
    menu->count = min_int(menu->count + 1, MENU_MAX_ROWS);
    Row *row = &menu->rows[menu->count - 1];
    *row = (Row){.kind = kind, .id = id};
    row_label(row, "%s", label);
    return row;
}

Row *menu_button(Menu *menu, int id, const char *label) {
    return add_row(menu, ROW_BUTTON, id, label);
}

Row *menu_choice(Menu *menu, int id, const char *label, const char *value) {
    Row *row = add_row(menu, ROW_CHOICE, id, label);
    row_value(row, "%s", value);
    return row;
}

Row *menu_switch(Menu *menu, int id, const char *label, bool on) {
    return menu_choice(menu, id, label, on ? tr("On") : tr("Off"));
}

Row *menu_slider(Menu *menu, int id, const char *label, int level) {
    Row *row = add_row(menu, ROW_SLIDER, id, label);
    row->level = level;
    return row;
}

Row *menu_note(Menu *menu, const char *label) {
    return add_row(menu, ROW_NOTE, -1, label);
}

void row_label(Row *row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(row->label, sizeof row->label, format, arguments);
    va_end(arguments);
}

void row_value(Row *row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
}

int menu_lines(const Menu *menu) {
    return menu->shape.lines ? menu->shape.lines : menu->count;
}

Rect menu_panel(const Menu *menu) {
    const MenuShape *shape = &menu->shape;
    int height = 2 * (MENU_PADDING - 1) + (shape->title ? TITLE_HEIGHT : 0) + shape->header +
                 menu_lines(menu) * MENU_ROW_HEIGHT +
                 (shape->help_lines ? HELP_GAP + shape->help_lines * TEXT_LINE_HEIGHT : 0);
    return (Rect){(SCREEN_WIDTH - shape->width) / 2,
                  shape->top ? shape->top : (menu->bottom - height) / 2, shape->width, height};
}

Rect menu_header(const Menu *menu) {
    Rect panel = menu_panel(menu);
    return (Rect){panel.x + MENU_PADDING,
                  panel.y + MENU_PADDING - 1 + (menu->shape.title ? TITLE_HEIGHT : 0),
                  panel.width - 2 * MENU_PADDING, menu->shape.header};
}

Rect menu_line(const Menu *menu, int line) {
    Rect header = menu_header(menu);
    return (Rect){header.x, header.y + header.height + line * MENU_ROW_HEIGHT, header.width,
                  MENU_ROW_HEIGHT};
}

Rect menu_value(const Menu *menu, int line, const Row *row) {
    Rect rect = menu_line(menu, line);
    rect.x += rect.width - row->value_width - 2;
    rect.width = row->value_width;
    return rect;
}

/* With all that lies in the row beside it, but for the value. */
static int label_width(const Row *row, Font *font) {
    return MENU_CURSOR_ROOM + (row->indented ? MENU_INDENT : 0) + text_width(font, row->label) +
           (row->icon ? MENU_ICON_ROOM : 0) + 2;
}

/* Returns the width of the whole row. */
static int fit_row(Row *row, const MenuShape *shape, Font *font) {
    int label = label_width(row, font), value = text_width(font, row->value);
    int spare = SCREEN_WIDTH - 2 * MENU_PADDING - label;
    if (row->kind == ROW_BUTTON || row->kind == ROW_NOTE) {
        row->value_width = max_int(shape->value_width, min_int(value, spare - TEXT_LETTER_WIDTH));
        return label + (value             ? value + TEXT_LETTER_WIDTH
                        : shape->centered ? MENU_CURSOR_ROOM - 2
                                          : 0);
    }
    value += 2 * MENU_ARROW_ROOM;
    /* A long label takes what the value can spare, and a long value what the label can. */
    row->value_width = max_int(min_int(max_int(shape->value_width, value), spare),
                               min_int(shape->value_width, value));
    return label + row->value_width;
}

void menu_fit(Menu *menu, Font *font, int bottom) {
    MenuShape *shape = &menu->shape;
    menu->bottom = bottom;
    for (Row *row = menu->rows; row < menu->rows + menu->count; row++) {
        shape->width =
            clamp_int(fit_row(row, shape, font) + 2 * MENU_PADDING, shape->width, SCREEN_WIDTH);
    }
    TextStyle help = {.max_width = shape->width - 2 * MENU_PADDING};
    for (const Row *row = menu->rows; shape->help_lines && row < menu->rows + menu->count; row++) {
        int height = row->help ? text_wrap(NULL, font, 0, 0, help, row->help) : 0;
        shape->help_lines = max_int(shape->help_lines, height / TEXT_LINE_HEIGHT);
    }
    while (shape->top + menu_panel(menu).height > bottom && menu_lines(menu) > 1) {
        shape->lines = menu_lines(menu) - 1;
    }
}

/* The nearest row from `row` on, going by `step`, that is not a note; or -1. */
static int choosable(const Menu *menu, int row, int step) {
    for (; row >= 0 && row < menu->count; row += step) {
        if (menu->rows[row].kind != ROW_NOTE) {
            return row;
        }
    }
    return -1;
}

void menu_settle(const Menu *menu, MenuCursor *cursor) {
    int row = cursor->moved ? min_int(cursor->row, menu->count - 1) : 0;
    for (int i = 0; cursor->moved && i < menu->count; i++) {
        if (menu->rows[i].id == cursor->id && menu->rows[i].tag == cursor->tag) {
            row = i;
        }
    }
    int below = choosable(menu, row, 1);
    cursor->row = max_int(0, below >= 0 ? below : choosable(menu, row, -1));

    int lines = menu_lines(menu);
    int first = choosable(menu, cursor->row - 1, -1) < 0 ? 0 : cursor->row; /* show leading notes */
    cursor->scroll = max_int(min_int(cursor->scroll, first), cursor->row - lines + 1);
    cursor->scroll = clamp_int(cursor->scroll, 0, max_int(0, menu->count - lines));
}

static MenuOutcome move_to(const Menu *menu, MenuCursor *cursor, int row) {
    if (row < 0) {
        return MENU_IGNORED;
    }
    bool same = row == cursor->row;
    *cursor = (MenuCursor){row, cursor->scroll, true, menu->rows[row].id, menu->rows[row].tag};
    return same ? MENU_IGNORED : MENU_MOVED;
}

static MenuOutcome move_by(const Menu *menu, MenuCursor *cursor, int step, bool wrap) {
    int row = choosable(menu, cursor->row + step, step);
    if (row < 0 && wrap) {
        row = choosable(menu, step > 0 ? 0 : menu->count - 1, step);
    }
    return move_to(menu, cursor, row);
}

static MenuOutcome pick_row(const Menu *menu, MenuCursor *cursor, int step, Pick *pick) {
    const Row *row = &menu->rows[cursor->row];
    move_to(menu, cursor, cursor->row);
    *pick = (Pick){row->id, row->tag, step};
    return row->disabled || row->kind == ROW_NOTE ? MENU_REFUSED : MENU_PICKED;
}

static MenuOutcome use_mouse(const Menu *menu, MenuCursor *cursor, const Command *command,
                             Pick *pick) {
    for (int line = 0; line < menu_lines(menu); line++) {
        int index = cursor->scroll + line;
        if (index >= menu->count || menu->rows[index].kind == ROW_NOTE ||
            !rect_contains(menu_line(menu, line), command->x, command->y)) {
            continue;
        }
        MenuOutcome moved = move_to(menu, cursor, index);
        if (command->kind == COMMAND_POINT) {
            return moved;
        }
        Rect less = menu_value(menu, line, &menu->rows[index]);
        less.width /= menu->rows[index].kind == ROW_SLIDER ? 2 : 4;
        bool down =
            menu->rows[index].kind != ROW_BUTTON && rect_contains(less, command->x, command->y);
        return pick_row(menu, cursor, down ? -1 : 1, pick);
    }
    return MENU_IGNORED;
}

MenuOutcome menu_command(const Menu *menu, MenuCursor *cursor, const Command *command, Pick *pick) {
    if (menu->count == 0) {
        return MENU_IGNORED;
    }
    switch (command->kind) {
    case COMMAND_UP:
    case COMMAND_DOWN:
        return move_by(menu, cursor, command->kind == COMMAND_UP ? -1 : 1, !command->repeat);
    case COMMAND_LEFT:
    case COMMAND_RIGHT:
        if (menu->rows[cursor->row].kind == ROW_BUTTON) {
            return MENU_IGNORED;
        }
        return pick_row(menu, cursor, command->kind == COMMAND_LEFT ? -1 : 1, pick);
    case COMMAND_CONFIRM:
    case COMMAND_START:
        return pick_row(menu, cursor, 1, pick);
    case COMMAND_POINT:
    case COMMAND_CLICK:
        return use_mouse(menu, cursor, command, pick);
    default:
        return MENU_IGNORED;
    }
}
