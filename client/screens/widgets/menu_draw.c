#include "client/screens/widgets/menu.h"

#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"

static Color label_color(const Row *row, bool chosen) {
    if (row->kind == ROW_NOTE) {
        return COLOR_QUIET;
    }
    if (row->disabled) {
        return chosen ? COLOR_SILVER : COLOR_GREY;
    }
    return chosen ? COLOR_WHITE : COLOR_PLAIN;
}

static void draw_slider(Canvas *canvas, Rect box, int level, bool chosen) {
    int cell = (box.width - 2 * MENU_ARROW_ROOM) / SLIDER_STEPS;
    int left = box.x + (box.width - cell * SLIDER_STEPS) / 2;
    for (int i = 0; i < SLIDER_STEPS; i++) {
        int height = 3 + i * 6 / (SLIDER_STEPS - 1);
        Color lit = chosen ? COLOR_YELLOW : COLOR_GOLD;
        canvas_fill(canvas, (Rect){left + i * cell, box.y + 11 - height, cell - 1, height},
                    i < level ? lit : COLOR_SLATE);
    }
}

/* Returns how much of the line's right end the value takes. */
static int draw_value(Canvas *canvas, const Art *art, const Row *row, Rect box, bool chosen) {
    TextStyle style = {.color = chosen ? COLOR_YELLOW : COLOR_GOLD};
    if (row->disabled) {
        style.color = label_color(row, chosen);
    }
    if (row->kind == ROW_BUTTON || row->kind == ROW_NOTE) {
        style.align = ALIGN_RIGHT;
        style.max_width = box.width;
        int width = text_draw(canvas, art->font, box.x + box.width, box.y + 2, style, row->value);
        return width ? width + TEXT_LETTER_WIDTH : 0;
    }
    if (row->kind == ROW_SLIDER) {
        draw_slider(canvas, box, row->level, chosen);
    } else {
        style.align = ALIGN_CENTER;
        style.max_width = box.width - 2 * MENU_ARROW_ROOM;
        text_draw(canvas, art->font, box.x + box.width / 2, box.y + 2, style, row->value);
    }
    if (!row->disabled) {
        Color color = chosen ? COLOR_WHITE : COLOR_SLATE;
        paint_arrow(canvas, box.x + 2, box.y + 6, -1, color);
        paint_arrow(canvas, box.x + box.width - 3, box.y + 6, 1, color);
    }
    return box.width;
}

static void draw_row(Canvas *canvas, const Art *art, const Menu *menu, int line, const Row *row,
                     bool chosen) {
    Rect rect = menu_line(menu, line);
    int taken = draw_value(canvas, art, row, menu_value(menu, line, row), chosen);
    int left = rect.x + MENU_CURSOR_ROOM + (row->indented ? MENU_INDENT : 0);
    TextStyle style = {.color = label_color(row, chosen),
                       .max_width = rect.x + rect.width - 2 - taken - left -
                                    (row->icon ? MENU_ICON_ROOM : 0)};
    if (menu->shape.centered && !taken) {
        style.align = ALIGN_CENTER;
        left = rect.x + rect.width / 2;
    }
    int width = text_draw(canvas, art->font, left, rect.y + 2, style, row->label);
    if (row->icon) {
        art_stand(canvas, art, row->icon, left + width + 8, rect.y + 11, (PictureStyle){0});
    }
}

static void draw_scroll_bar(Canvas *canvas, const Menu *menu, int scroll) {
    Rect first = menu_line(menu, 0);
    int lines = menu_lines(menu);
    Rect track = {first.x + first.width + 1, first.y, 2, lines * MENU_ROW_HEIGHT};
    int height = max_int(6, track.height * lines / menu->count);
    int top = track.y + (track.height - height) * scroll / (menu->count - lines);
    canvas_fill(canvas, track, COLOR_DUSK);
    canvas_fill(canvas, (Rect){track.x, top, track.width, height}, COLOR_GOLD);
}

void menu_draw(Canvas *canvas, const Art *art, const Menu *menu, const MenuCursor *cursor,
               float seconds) {
    paint_titled_panel(canvas, art, menu_panel(menu), menu->shape.title);
    int lines = menu_lines(menu);
    for (int line = 0; line < lines && cursor->scroll + line < menu->count; line++) {
        const Row *row = &menu->rows[cursor->scroll + line];
        bool chosen = cursor->scroll + line == cursor->row && row->kind != ROW_NOTE;
        if (chosen) {
            Rect rect = menu_line(menu, line);
            ui_highlight(canvas, rect);
            ui_cursor(canvas, art, rect.x + MENU_CURSOR_ROOM - 4, rect.y + 6, seconds);
        }
        draw_row(canvas, art, menu, line, row, chosen);
    }
    if (menu->count > lines) {
        draw_scroll_bar(canvas, menu, cursor->scroll);
    }
    if (menu->shape.help_lines && menu->count > 0) {
        Rect below = menu_line(menu, lines);
        paint_rule(canvas, below.x, below.y + 2, below.width);
        const char *help = menu->rows[cursor->row].help;
        paint_paragraph(canvas, art, below, below.y + 6, COLOR_QUIET, help ? help : "");
    }
}
