#include "client/screens/room/result.h"

#include <string.h>

#include "client/screens/party/standings.h"
#include "client/screens/replays/viewer.h"
#include "client/screens/room/keepsakes.h"
#include "client/screens/room/next_match.h"
#include "client/screens/room/notices.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/score_table.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    /* Players are still hammering their keys when a match ends. */
    DEAF_US = US_PER_SECOND,
    PANEL_MARGIN = 4,
    EDGE = PANEL_MARGIN + MENU_PADDING,
    CARD_HEIGHT = UI_PORTRAIT_SIDE + 5,
    STATISTIC_HEIGHT = 11,
    SCORE_LINES = 2,
    COLUMN_OFFSET = 64, /* of each seat's figures from the centre */
};

SCREEN_STATE(Keepsakes);

static bool is_listening(const Stack *stack, int64_t now) {
    return now - stack_top(stack)->opened_at >= DEAF_US;
}

/* Nobody is kept waiting for their turn by it. */
static bool offers_replay(const CurrentGame *current) {
    return session_last_replay(current_game_session(current))[0] &&
           current->room.queue_length == 0 && current_game_cup(current) == CUP_NONE;
}

static const char *ready_label(const View *view) {
    if (!view->mode->cooperative) {
        return tr("Rematch");
    }
    return view->mode->status(view->confirmed).won ? tr("Play on") : tr("Again");
}

static void add_hints(const ScreenContext *context, Hints *hints) {
    const CurrentGame *current = context->current;
    if (standings_apply(current)) {
        hints_add(hints, COMMAND_START, tr("Go on"));
    } else {
        next_match_hints(context->input, current, hints, ready_label(&current->view));
    }
    if (offers_replay(current)) {
        hints_add(hints, COMMAND_WATCH, trc("verb", "Replay"));
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    if (is_listening(context->stack, context->now)) {
        add_hints(context, hints);
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    if (!is_listening(context->stack, context->now) || keepsakes_command(context, self, *command)) {
        return true;
    }
    if (command->kind == COMMAND_WATCH && offers_replay(context->current)) {
        viewer_screen_open_or_tell(context,
                                   session_last_replay(current_game_session(context->current)));
    } else if (!standings_apply(context->current)) {
        next_match_command(context, command);
    } else if (command->kind == COMMAND_CONFIRM || command->kind == COMMAND_START ||
               command->kind == COMMAND_BACK) {
        context->current->result_seen = true;
    }
    return true;
}

static void write_headline(const CurrentGame *current, const MatchStatus *status, char *text,
                           size_t size) {
    const ModeGuide *guide = mode_guide(current->view.mode);
    if (current_game_made_top_ten(current)) {
        text_format(text, size, "%s",
                    current->place == 0 ? tr("A new record!") : tr("In the top ten!"));
    } else if (current->view.mode->cooperative) {
        text_format(text, size, "%s", tr(status->won ? guide->won : guide->lost));
    } else if (status->winner == NO_SEAT) {
        text_format(text, size, "%s", tr("A draw!"));
    } else {
        text_format(text, size, tr("%s wins!"), current->room.seats[status->winner].played_as);
    }
}

static void draw_card(Display *display, const CurrentGame *current, const MatchStatus *status,
                      int seat, int y) {
    const SeatState *state = &current->room.seats[seat];
    bool glad = current->view.mode->cooperative ? status->won || current_game_made_top_ten(current)
                                                : status->winner != 1 - seat;
    int portrait_x = seat == 0 ? EDGE : SCREEN_WIDTH - EDGE - UI_PORTRAIT_SIDE;
    ui_portrait(&display->canvas, display->art, seat, glad ? ANIMATION_CHEER : ANIMATION_DAZED,
                portrait_x, y, display->seconds);
    int x = seat == 0 ? portrait_x + UI_PORTRAIT_SIDE + 5 : portrait_x - 5;
    TextStyle style = {.color = palette_seat_color(seat),
                       .align = seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                       .max_width = SCREEN_CENTER - EDGE - UI_PORTRAIT_SIDE - 6};
    text_draw(&display->canvas, display->art->font, x, y + 3, style, state->played_as);
    style.color = COLOR_QUIET;
    if (state->presence == SEAT_EMPTY) {
        // Translators: under the name of a player who has gone.
        text_draw(&display->canvas, display->art->font, x, y + 15, style, tr("Has left"));
    } else if (!current->view.mode->cooperative && !standings_apply(current)) {
        text_print(&display->canvas, display->art->font, x, y + 15, style, tr("Matches won: %d"),
                   state->matches_won);
    }
    next_match_draw_readiness(display, current, seat, x, y + 27, style.align);
}

typedef struct {
    Statistic rows[2 + SCENE_MAX_STATISTICS];
    int count, row_height;
} StatisticList;

/* Where they do not all fit in `height`, rows of noughts go first, and then the last. */
static StatisticList list_statistics(const Display *display, const View *view,
                                     const MatchStatus *status, int height) {
    StatisticList list = {0};
    Statistic *rows = list.rows;
    if (mode_guide(view->mode)->has_rounds) {
        rows[list.count++] =
            (Statistic){tr("Rounds won"), {status->seats[0].wins, status->seats[1].wins}};
    }
    rows[list.count++] = (Statistic){tr("Score"), {status->seats[0].score, status->seats[1].score}};
    int always = list.count;
    list.count += scene_statistics(display->scene, view, rows + list.count);
    int least = text_height(tr("Score"));
    while (list.count > always && list.count * least > height) {
        int idle = --list.count;
        while (idle >= always && (rows[idle].values[0] || rows[idle].values[1])) {
            idle--;
        }
        if (idle >= always) {
            memmove(rows + idle, rows + idle + 1, (size_t)(list.count - idle) * sizeof *rows);
        }
    }
    list.row_height = max_int(least, min_int(STATISTIC_HEIGHT, height / list.count));
    return list;
}

static void draw_statistics(Display *display, const MatchStatus *status, const StatisticList *list,
                            int top) {
    Font *font = display->art->font;
    int offset = COLUMN_OFFSET;
    for (int i = 0; i < list->count; i++) {
        offset = max_int(offset, text_width(font, list->rows[i].label) / 2 + TEXT_LETTER_WIDTH);
        canvas_fill(
            &display->canvas,
            (Rect){EDGE, top + i * list->row_height, SCREEN_WIDTH - 2 * EDGE, list->row_height},
            i % 2 ? COLOR_NONE : COLOR_DUSK);
    }
    for (int i = 0; i < list->count; i++) {
        int y = top + i * list->row_height + 1;
        text_draw(&display->canvas, font, SCREEN_CENTER, y,
                  (TextStyle){.color = COLOR_PLAIN, .align = ALIGN_CENTER}, list->rows[i].label);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (status->seats[seat].played) {
                text_print(&display->canvas, font, SCREEN_CENTER + (seat == 0 ? -offset : offset),
                           y,
                           (TextStyle){.color = palette_seat_color(seat),
                                       .align = seat == 0 ? ALIGN_RIGHT : ALIGN_LEFT},
                           "%d", list->rows[i].values[seat]);
            }
        }
    }
}

static void write_what_is_next(const CurrentGame *current, char *text, size_t size) {
    char choices[ROW_TEXT_SIZE];
    next_match_describe(current, choices, sizeof choices);
    if (current->room.queue_length > 0) {
        text_format(text, size, tr("%s is waiting to play next."), current->room.next_up);
    } else {
        text_format(text, size, tr("Next: %s"), choices);
    }
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    const CurrentGame *current = context->current;
    MatchStatus status = current->view.mode->status(current->view.confirmed);
    char headline[ROW_TEXT_SIZE], next[ROW_TEXT_SIZE];
    write_headline(current, &status, headline, sizeof headline);
    write_what_is_next(current, next, sizeof next);

    Rect line = {EDGE, 0, SCREEN_WIDTH - 2 * EDGE, 0};
    int score_lines = current->has_scores ? min_int(current->scores.count, SCORE_LINES) : 0;
    int scores_height = score_lines ? score_lines * TEXT_LINE_HEIGHT + 4 : 0;
    int next_height = paint_paragraph(NULL, display->art, line, 0, COLOR_WHITE, next);
    int fixed_height = 31 + CARD_HEIGHT + scores_height + 11 + next_height + KEEPSAKES_HEIGHT;
    Hints coming = context->stack->hints; /* so that nothing moves when they come */
    coming.count = 0;
    add_hints(context, &coming);
    int bottom = hints_top(&coming, display->art);
    StatisticList list = list_statistics(display, &current->view, &status, bottom - fixed_height);

    Rect panel = {PANEL_MARGIN, 0, SCREEN_WIDTH - 2 * PANEL_MARGIN,
                  fixed_height + list.count * list.row_height};
    panel.y = (bottom - panel.height) / 2;
    paint_titled_panel(&display->canvas, display->art, panel, headline);
    line.y = panel.y + 31;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (status.seats[seat].played) {
            draw_card(display, current, &status, seat, line.y);
        }
    }
    draw_statistics(display, &status, &list, line.y + CARD_HEIGHT);
    line.y += CARD_HEIGHT + list.count * list.row_height;
    if (score_lines) {
        paint_rule(&display->canvas, line.x, line.y + 1, line.width);
        score_table_draw(display, &current->scores,
                         (Rect){line.x, line.y + 3, line.width, scores_height}, current->place);
        line.y += scores_height;
    }
    paint_rule(&display->canvas, line.x, line.y + 2, line.width);
    paint_paragraph(&display->canvas, display->art, line, line.y + 6,
                    current->room.queue_length > 0 ? COLOR_YELLOW : COLOR_WHITE, next);
    if (is_listening(context->stack, context->now)) {
        keepsakes_draw(context, self, line.y + 5 + next_height);
    }
    chat_log_draw(display, &current->chat, context->now, HINTS_TOP, 1);
    notices_draw(display, current, context->now);
}

static const ScreenKind kind = {
    .name = "result", .describe = describe, .command = command, .draw = draw};

void result_screen_open(ScreenContext *context) {
    *(Keepsakes *)stack_push(context, &kind) = keepsakes_find(context);
}
