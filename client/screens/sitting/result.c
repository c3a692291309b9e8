/* How the match ended, and the way to the next one. */
#include <stdio.h>

#include "client/screens/screens.h"
#include "client/screens/sitting/between.h"
#include "client/screens/sitting/notices.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/score_table.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"

enum {
    /* Players are still hammering their keys when a match ends. */
    DEAF_US = US_PER_SECOND,
    PANEL_MARGIN = 4,
    EDGE = PANEL_MARGIN + MENU_PADDING,
    CARD_HEIGHT = UI_PORTRAIT_SIDE + 5,
    STATISTIC_HEIGHT = 11,
    SCORE_LINES = 3,
    COLUMN_OFFSET = 64, /* of each seat's figures from the centre */
};

static bool is_listening(App *app) {
    return app->now - stack_top(app)->opened_at >= DEAF_US;
}

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    if (is_listening(app)) {
        between_hints(app, hints, app->sitting.view.mode->cooperative ? "Again" : "Rematch");
    }
}

static bool command(App *app, void *self, const Command *command) {
    (void)self;
    if (is_listening(app)) {
        between_command(app, command);
    }
    return true;
}

static void write_headline(const Sitting *sitting, const MatchStatus *status, char *text,
                           size_t size) {
    const ModeGuide *guide = mode_guide(sitting->view.mode);
    if (sitting_made_its_mark(sitting)) {
        snprintf(text, size, "%s", sitting->place == 0 ? "A new record!" : "In the top ten!");
    } else if (sitting->view.mode->cooperative) {
        snprintf(text, size, "%s", status->won ? guide->won : guide->lost);
    } else if (status->winner == NO_SEAT) {
        snprintf(text, size, "A draw!");
    } else {
        snprintf(text, size, "%s wins!", sitting->room.seats[status->winner].played_as);
    }
}

static void draw_card(App *app, const MatchStatus *status, int seat, int y) {
    const Sitting *sitting = &app->sitting;
    const SeatState *state = &sitting->room.seats[seat];
    bool glad = sitting->view.mode->cooperative ? status->won || sitting_made_its_mark(sitting)
                                                : status->winner != 1 - seat;
    int portrait_x = seat == 0 ? EDGE : SCREEN_WIDTH - EDGE - UI_PORTRAIT_SIDE;
    ui_portrait(&app->canvas, app->art, seat, glad ? ANIMATION_CHEER : ANIMATION_DAZED, portrait_x,
                y, app->seconds);
    int x = seat == 0 ? portrait_x + UI_PORTRAIT_SIDE + 5 : portrait_x - 5;
    TextStyle style = {.color = palette_seat_color(seat),
                       .align = seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                       .max_width = NAME_MAX_LETTERS * TEXT_LETTER_WIDTH + 2};
    text_draw(&app->canvas, app->art->font, x, y + 3, style, state->played_as);
    style.color = COLOR_QUIET;
    if (state->presence == SEAT_EMPTY) {
        text_draw(&app->canvas, app->art->font, x, y + 15, style, "has left");
    } else if (!sitting->view.mode->cooperative) {
        text_print(&app->canvas, app->art->font, x, y + 15, style, "Matches won: %d",
                   state->matches_won);
    }
    between_draw_readiness(app, seat, x, y + 27, style.align);
}

static void draw_statistic(App *app, const MatchStatus *status, const Statistic *row, Rect line,
                           bool striped) {
    if (striped) {
        canvas_fill(&app->canvas, line, COLOR_DUSK);
    }
    text_draw(&app->canvas, app->art->font, SCREEN_CENTER, line.y + 1,
              (TextStyle){.color = COLOR_PLAIN, .align = ALIGN_CENTER}, row->label);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (status->seats[seat].played) {
            text_print(&app->canvas, app->art->font,
                       SCREEN_CENTER + (seat == 0 ? -COLUMN_OFFSET : COLUMN_OFFSET), line.y + 1,
                       (TextStyle){.color = palette_seat_color(seat),
                                   .align = seat == 0 ? ALIGN_RIGHT : ALIGN_LEFT},
                       "%d", row->values[seat]);
        }
    }
}

static void draw(App *app, void *self) {
    (void)self;
    const Sitting *sitting = &app->sitting;
    MatchStatus status = sitting->view.mode->status(sitting->view.confirmed);
    Statistic rows[2 + SCENE_MAX_STATISTICS];
    int count = 0;
    if (app_guide(app)->has_rounds) {
        rows[count++] = (Statistic){"Rounds won", {status.seats[0].wins, status.seats[1].wins}};
    }
    rows[count++] = (Statistic){"Score", {status.seats[0].score, status.seats[1].score}};
    count += scene_statistics(&sitting->view, rows + count);
    int score_lines = sitting->has_scores ? min_int(sitting->scores.count, SCORE_LINES) : 0;
    int scores_height = score_lines ? score_lines * TEXT_LINE_HEIGHT + 4 : 0;
    int fixed_height = 31 + CARD_HEIGHT + scores_height + 23;
    int row_height = min_int(STATISTIC_HEIGHT, (HINTS_TOP - fixed_height) / count);

    Rect panel = {PANEL_MARGIN, 0, SCREEN_WIDTH - 2 * PANEL_MARGIN,
                  fixed_height + count * row_height};
    panel.y = (HINTS_TOP - panel.height) / 2;
    char headline[NAME_SIZE + 16];
    write_headline(sitting, &status, headline, sizeof headline);
    paint_titled_panel(&app->canvas, app->art, panel, headline);

    Rect line = {EDGE, panel.y + 31, SCREEN_WIDTH - 2 * EDGE, row_height};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (status.seats[seat].played) {
            draw_card(app, &status, seat, line.y);
        }
    }
    line.y += CARD_HEIGHT;
    for (int i = 0; i < count; i++, line.y += row_height) {
        draw_statistic(app, &status, &rows[i], line, i % 2 == 0);
    }
    if (score_lines) {
        paint_rule(&app->canvas, line.x, line.y + 1, line.width);
        score_table_draw(app, &sitting->scores,
                         (Rect){line.x, line.y + 3, line.width, scores_height}, sitting->place);
        line.y += scores_height;
    }
    paint_rule(&app->canvas, line.x, line.y + 2, line.width);
    between_draw_choices(app, line.y + 6, "Next: ");
    chat_log_draw(app, HINTS_TOP, 1);
    notices_draw(app);
}

static const ScreenKind kind = {
    .name = "result", .describe = describe, .command = command, .draw = draw};

void result_screen_open(App *app) {
    stack_push(app, &kind);
}
