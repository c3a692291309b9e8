/* The top bar. Each seat has a side, laid out from its edge inward; the middle is shared. */
#include "client/modes/arena/drawing.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    MARGIN = 3,
    NAME_WIDTH = 108,
    ICON_SIDE = 9,
    HEART_STEP = 8,
    STONE_STEP = 4,
    SCORE_END = 128, /* from the edge */
    SCORE_WIDTH = 6 * TEXT_LETTER_WIDTH,
    WINS_START = 16, /* from the middle */
    WIN_STEP = 6,
    MOST_WIN_MARKS = 5,
    MIDDLE = SCREEN_WIDTH / 2,
};

static void draw_icon(const ArenaDrawing *drawing, const char *name, int frame, int seat,
                      int from_edge, int y) {
    const Picture *icon = sprites_find(&drawing->art->sprites, name);
    picture_draw(drawing->canvas, icon, side_x(seat, from_edge, icon ? icon->width : 0), y,
                 (PictureStyle){.frame = frame});
}

/* They take their room from the end of the name's. Returns how much. */
static int draw_gifts(const ArenaDrawing *drawing, int seat) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    int tick = drawing->now->tick;
    const int ticks_left[] = {caveman->shell ? GIFT_TICKS : 0, caveman->feather_until - tick,
                              caveman->great_club_until - tick};
    int used = 0;
    for (int gift = 0; gift < COUNT_OF(ticks_left); gift++) {
        if (ticks_left[gift] > 0) {
            used += ICON_SIDE + 2;
            int from_edge = MARGIN + NAME_WIDTH + 2 - used;
            int width = 1 + (ICON_SIDE - 1) * min_int(ticks_left[gift], GIFT_TICKS) / GIFT_TICKS;
            draw_icon(drawing, "gift_icon", gift, seat, from_edge, HUD_TOP_ROW);
            canvas_fill(
                drawing->canvas,
                (Rect){side_x(seat, from_edge, ICON_SIDE), HUD_TOP_ROW + ICON_SIDE + 1, width, 1},
                COLOR_LIME);
        }
    }
    return used;
}

static void draw_name(const ArenaDrawing *drawing, int seat, bool present, int width) {
    TextStyle style = {.color = present ? palette_seat_color(seat) : COLOR_SLATE,
                       .align = seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                       .max_width = width};
    sign_name(drawing->canvas, drawing->state, side_x(seat, MARGIN, 0) + seat, HUD_TOP_ROW, style,
              drawing->view->names[seat]);
}

static void draw_meter(const ArenaDrawing *drawing, int seat, int from_edge) {
    int meter = drawing->now->cavemen[seat].meter;
    int width = SCORE_END - SCORE_WIDTH - 4 - from_edge;
    Rect rect = {side_x(seat, from_edge, width), HUD_LOWER_ROW + 2, width, 5};
    bool full = meter >= METER_FULL;
    canvas_fill(drawing->canvas, rect, COLOR_DUSK);
    canvas_frame(drawing->canvas, rect_inset(rect, -1), full ? COLOR_WHITE : COLOR_INK);
    rect.width = width * min_int(meter, METER_FULL) / METER_FULL;
    rect.x = side_x(seat, from_edge, rect.width);
    bool lit = full && arena_drawing_blinks(drawing, 12);
    canvas_fill(drawing->canvas, rect, lit ? COLOR_WHITE : palette_seat_color(seat));
    canvas_fill(drawing->canvas, (Rect){rect.x, rect.y + 3, rect.width, 2},
                seat == 0 ? COLOR_ORANGE : COLOR_TEAL);
}

static void draw_side(const ArenaDrawing *drawing, int seat) {
    const Caveman *caveman = &drawing->now->cavemen[seat];
    draw_name(drawing, seat, caveman->present, NAME_WIDTH - draw_gifts(drawing, seat));
    int from_edge = MARGIN - 1;
    bool just_hit = caveman->action == ACTION_HURT && drawing->state->flashes;
    for (int i = 0; i < caveman->max_hearts; i++, from_edge += HEART_STEP) {
        int frame = i == caveman->hearts && just_hit ? 2 : i >= caveman->hearts;
        bool beats = i == 0 && caveman->hearts == 1 && drawing->now->tick / 15 % 2;
        draw_icon(drawing, "heart", frame, seat, from_edge, HUD_LOWER_ROW + 1 - beats);
    }
    from_edge += 3;
    for (int i = 0; i < STONES_CARRIED_MAX; i++, from_edge += STONE_STEP) {
        draw_icon(drawing, "stone_slot", i >= caveman->stones, seat, from_edge, HUD_LOWER_ROW + 2);
    }
    if (!drawing->now->survival) {
        draw_meter(drawing, seat, from_edge + 5);
    }
    /* The zeros in front are dim, so that the score itself stands out. */
    int right = side_x(seat, SCORE_END - SCORE_WIDTH, SCORE_WIDTH) + SCORE_WIDTH;
    int width = text_print(drawing->canvas, drawing->art->font, right, HUD_LOWER_ROW,
                           (TextStyle){COLOR_WHITE, COLOR_SILVER, .align = ALIGN_RIGHT}, "%d",
                           caveman->score);
    text_print(drawing->canvas, drawing->art->font, right - width, HUD_LOWER_ROW,
               (TextStyle){COLOR_PLUM, .align = ALIGN_RIGHT}, "%.*s",
               max_int(SCORE_WIDTH - width, 0) / TEXT_LETTER_WIDTH, "00000");
}

static void draw_wins(const ArenaDrawing *drawing, int seat) {
    int wins = drawing->confirmed->cavemen[seat].wins;
    int needed = drawing->confirmed->rounds_to_win;
    if (needed > MOST_WIN_MARKS) {
        TextStyle style = {palette_seat_color(seat), .align = seat == 0 ? ALIGN_RIGHT : ALIGN_LEFT};
        text_print(drawing->canvas, drawing->art->font, side_x(seat, MIDDLE - WINS_START - 1, 0),
                   HUD_TOP_ROW, style, "%d/%d", wins, needed);
        return;
    }
    for (int i = 0; i < needed; i++) {
        draw_icon(drawing, "win", i < wins ? 1 + seat : 0, seat,
                  MIDDLE - WINS_START - (i + 1) * WIN_STEP - 1, HUD_TOP_ROW + 1);
    }
}

static void draw_middle(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    int seconds = (max_int(arena_ticks_left(world), 0) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    TextStyle style = {COLOR_WHITE, .align = ALIGN_CENTER};
    if (arena_is_erupting(world)) {
        style.color = arena_drawing_blinks(drawing, 30) ? COLOR_YELLOW : COLOR_ORANGE;
    }
    text_print(drawing->canvas, drawing->art->font, MIDDLE + 1, HUD_TOP_ROW, style, "%d:%02d",
               min_int(seconds / 60, 9), seconds % 60);
    style.color = COLOR_GREY;
    int x = MIDDLE + 1 + (world->twist == TWIST_NONE ? 0 : ICON_SIDE / 2 + 1);
    char round[64];
    text_format(round, sizeof round, world->survival ? tr("Wave %d") : tr("Round %d"),
                world->round);
    /* Between the scores, a long word gives way to its number. */
    if (text_width(drawing->art->font, round) + 2 * (x - MIDDLE) > 2 * (MIDDLE - SCORE_END) + 2) {
        text_format(round, sizeof round, "%d", world->round);
    }
    int width = text_draw(drawing->canvas, drawing->art->font, x, HUD_LOWER_ROW, style, round);
    if (world->twist != TWIST_NONE) {
        draw_icon(drawing, "twist_icon", world->twist - TWIST_MOON, 0,
                  x - width / 2 - ICON_SIDE - 2, HUD_LOWER_ROW);
    }
}

void arena_draw_hud(const SceneState *state, Canvas *canvas, const View *view) {
    ArenaDrawing drawing = arena_drawing_of(state, canvas, view);
    if (drawing.now->phase == PHASE_LOBBY) {
        return;
    }
    sign_top_bar(canvas);
    canvas_fill(canvas, (Rect){MIDDLE - 14, 0, 29, TEXT_LINE_HEIGHT - 1}, COLOR_DUSK);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (drawing.now->cavemen[seat].played || drawing.now->cavemen[seat].present) {
            draw_side(&drawing, seat);
        }
        if (!drawing.now->survival) {
            draw_wins(&drawing, seat);
        }
    }
    if (drawing.now->round > 0) { /* a stage fills the middle itself */
        draw_middle(&drawing);
    }
}
