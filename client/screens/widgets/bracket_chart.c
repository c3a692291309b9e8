#include "client/screens/widgets/bracket_chart.h"

enum {
    NAME_WIDTH = NAME_MAX_LETTERS * TEXT_LETTER_WIDTH,
    MIDDLE_GAP = 8, /* on each side, for the final */
    ROW_MAX_HEIGHT = 36,
};

typedef struct {
    Rect box;
    int size, rounds;
    int row_height;
} Chart;

static int depth_of(int slot) {
    int depth = 0;
    for (; slot > BRACKET_FINAL; slot /= 2) {
        depth++;
    }
    return depth;
}

static bool is_on_left(int slot) {
    return slot >> (depth_of(slot) - 1) == 2;
}

/* Where a slot's line begins. It runs from there to the column of the match that it leads into. */
static Spot slot_spot(const Chart *chart, int slot) {
    int depth = depth_of(slot);
    int middle = chart->box.x + chart->box.width / 2,
        half_height = chart->size / 2 * chart->row_height;
    int top = chart->box.y + (chart->box.height - half_height) / 2;
    if (depth == 0) {
        return (Spot){middle, top + half_height / 2};
    }
    int on_side = 1 << (depth - 1);
    int reach = chart->box.width / 2 - NAME_WIDTH - 3 - MIDDLE_GAP;
    int away = MIDDLE_GAP + reach * depth / max_int(chart->rounds, 1);
    return (Spot){is_on_left(slot) ? middle - away : middle + away,
                  top + half_height * (2 * (slot % on_side) + 1) / (2 * on_side)};
}

static void draw_lines(Canvas *canvas, const Chart *chart, const Bracket *bracket, bool won) {
    for (int slot = BRACKET_FINAL + 1; slot < 2 * chart->size; slot++) {
        int entrant = (int)bracket->slots[slot];
        if (entrant == BRACKET_BYE ||
            won != (entrant >= 0 && bracket->slots[slot / 2] == entrant)) {
            continue;
        }
        Color color = !won                               ? COLOR_GREY
                      : bracket_is_out(bracket, entrant) ? COLOR_BROWN
                                                         : COLOR_GOLD;
        Spot from = slot_spot(chart, slot), to = slot_spot(chart, slot / 2);
        canvas_line(canvas, from.x, from.y, to.x, from.y, color);
        canvas_line(canvas, to.x, from.y, to.x, to.y, color);
    }
}

static void draw_name(Display *display, const Bracket *bracket, int slot, Spot at,
                      const int marked[SEAT_COUNT]) {
    int entrant = (int)bracket->slots[slot];
    bool left = is_on_left(slot), out = bracket_is_out(bracket, entrant);
    TextStyle style = {.color = out ? COLOR_GREY : COLOR_WHITE,
                       .align = left ? ALIGN_RIGHT : ALIGN_LEFT,
                       .max_width = NAME_WIDTH};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        style.color = entrant == marked[seat] ? palette_seat_color(seat) : style.color;
    }
    int x = left ? at.x - 2 : at.x + 3;
    int width = text_draw(&display->canvas, display->art->font, x, at.y - TEXT_HEIGHT / 2, style,
                          bracket->names[entrant]);
    if (out) {
        canvas_fill(&display->canvas, (Rect){left ? x - width : x, at.y, width, 1}, COLOR_ROSE);
    }
}

void bracket_chart_draw(Display *display, const Bracket *bracket, Rect box,
                        const int marked[SEAT_COUNT]) {
    int size = bracket_size(bracket);
    Chart chart = {box, size, depth_of(size), min_int(box.height / (size / 2), ROW_MAX_HEIGHT)};
    draw_lines(&display->canvas, &chart, bracket, false);
    draw_lines(&display->canvas, &chart, bracket, true);
    for (int slot = size; slot < 2 * size; slot++) {
        if (bracket->slots[slot] >= 0) {
            draw_name(display, bracket, slot, slot_spot(&chart, slot), marked);
        }
    }
    Spot final = slot_spot(&chart, BRACKET_FINAL);
    art_stand(&display->canvas, display->art, "trophy", final.x, final.y, (PictureStyle){0});
}
