#include "client/screens/widgets/paint.h"

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

void paint_titled_panel(Canvas *canvas, const Art *art, Rect panel, const char *title) {
    ui_panel(canvas, panel);
    if (!title) {
        return;
    }
    int room = panel.width - 4 * UI_PANEL_BORDER;
    bool large = 2 * text_width(art->font, title) <= room;
    text_draw(canvas, art->font, panel.x + panel.width / 2, panel.y + (large ? 8 : 14),
              (TextStyle){.color = COLOR_YELLOW,
                          .lower = COLOR_GOLD,
                          .outline = COLOR_INK,
                          .align = ALIGN_CENTER,
                          .scale = large ? 2 : 1,
                          .max_width = room},
              title);
}

int paint_paragraph(Canvas *canvas, const Art *art, Rect column, int y, Color color,
                    const char *text) {
    return text_wrap(canvas, art->font, column.x + column.width / 2, y,
                     (TextStyle){.color = color, .align = ALIGN_CENTER, .max_width = column.width},
                     text);
}

void paint_rule(Canvas *canvas, int x, int y, int width) {
    canvas_fill(canvas, (Rect){x, y, width, 1}, COLOR_PLUM);
}

void paint_arrow(Canvas *canvas, int x, int y, int direction, Color color) {
    for (int i = 0; i < 4; i++) {
        canvas_fill(canvas, (Rect){x - direction * i, y - i, 1, 2 * i + 1}, color);
    }
}

const char *paint_dots(float seconds) {
    static const char *const dots[] = {"   ", ".  ", ".. ", "..."};
    return dots[(int)(seconds * 3) % COUNT_OF(dots)];
}

ClockText paint_clock(int ticks) {
    ClockText clock;
    int seconds = max_int(0, ticks) / TICKS_PER_SECOND;
    text_format(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

ClockText paint_day(int month, int day) {
    // Translators: a day of the month, as short as it can be.
    static const char *const days[] = {
        TRANSLATABLE("Jan %d"), TRANSLATABLE("Feb %d"), TRANSLATABLE("Mar %d"),
        TRANSLATABLE("Apr %d"), TRANSLATABLE("May %d"), TRANSLATABLE("Jun %d"),
        TRANSLATABLE("Jul %d"), TRANSLATABLE("Aug %d"), TRANSLATABLE("Sep %d"),
        TRANSLATABLE("Oct %d"), TRANSLATABLE("Nov %d"), TRANSLATABLE("Dec %d")};
    ClockText date;
    text_format(date.text, sizeof date.text, tr(days[month]), day);
    return date;
}

int paint_seconds(int ticks) {
    return ticks <= 0 ? 0 : (ticks - 1) / TICKS_PER_SECOND + 1;
}
