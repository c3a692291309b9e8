#include "client/screens/room/result.h"

#include <stdio.h>

#include "client/screens/party/standings.h"
#include "client/screens/replays/viewer.h"
#include "client/screens/room/next_match.h"
#include "client/screens/room/notices.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/score_table.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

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
        return "Rematch";
    }
    return view->mode->status(view->confirmed).won ? "Play on" : "Again";
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    const CurrentGame *current = context->current;
    if (!is_listening(context->stack, context->now)) {
        return;
    }
    if (standings_apply(current)) {
        hints_add(hints, COMMAND_START, "Go on");
    } else {
        next_match_hints(context->input, current, hints, ready_label(&current->view));
    }
    if (offers_replay(current)) {
        hints_add(hints, COMMAND_WATCH, "Replay");
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    if (!is_listening(context->stack, context->now)) {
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
        snprintf(text, size, "%s", current->place == 0 ? "A new record!" : "In the top ten!");
    } else if (current->view.mode->cooperative) {
        snprintf(text, size, "%s", status->won ? guide->won : guide->lost);
    } else if (status->winner == NO_SEAT) {
        snprintf(text, size, "A draw!");
    } else {
        snprintf(text, size, "%s wins!", current->room.seats[status->winner].played_as);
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
                       .max_width = NAME_MAX_LETTERS * TEXT_LETTER_WIDTH + 2};
    text_draw(&display->canvas, display->art->font, x, y + 3, style, state->played_as);
    style.color = COLOR_QUIET;
    if (state->presence == SEAT_EMPTY) {
        text_draw(&display->canvas, display->art->font, x, y + 15, style, "has left");
    } else if (!current->view.mode->cooperative && !standings_apply(current)) {
        text_print(&display->canvas, display->art->font, x, y + 15, style, "Matches won: %d",
                   state->matches_won);
    }
    next_match_draw_readiness(display, current, seat, x, y + 27, style.align);
}

static void draw_statistic(Display *display, const MatchStatus *status, const Statistic *row,
                           Rect line, bool striped) {
    if (striped) {
        canvas_fill(&display->canvas, line, COLOR_DUSK);
    }
    text_draw(&display->canvas, display->art->font, SCREEN_CENTER, line.y + 1,
              (TextStyle){.color = COLOR_PLAIN, .align = ALIGN_CENTER}, row->label);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (status->seats[seat].played) {
            text_print(&display->canvas, display->art->font,
                       SCREEN_CENTER + (seat == 0 ? -COLUMN_OFFSET : COLUMN_OFFSET), line.y + 1,
                       (TextStyle){.color = palette_seat_color(seat),
                                   .align = seat == 0 ? ALIGN_RIGHT : ALIGN_LEFT},
                       "%d", row->values[seat]);
        }
    }
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    const CurrentGame *current = context->current;
    MatchStatus status = current->view.mode->status(current->view.confirmed);
    Statistic rows[2 + SCENE_MAX_STATISTICS];
    int count = 0;
    if (mode_guide(current->view.mode)->has_rounds) {
        rows[count++] = (Statistic){"Rounds won", {status.seats[0].wins, status.seats[1].wins}};
    }
    rows[count++] = (Statistic){"Score", {status.seats[0].score, status.seats[1].score}};
    count += scene_statistics(display->scene, &current->view, rows + count);
    int score_lines = current->has_scores ? min_int(current->scores.count, SCORE_LINES) : 0;
    int scores_height = score_lines ? score_lines * TEXT_LINE_HEIGHT + 4 : 0;
    int fixed_height = 31 + CARD_HEIGHT + scores_height + 23;
    int row_height = min_int(STATISTIC_HEIGHT, (HINTS_TOP - fixed_height) / count);

    Rect panel = {PANEL_MARGIN, 0, SCREEN_WIDTH - 2 * PANEL_MARGIN,
                  fixed_height + count * row_height};
    panel.y = (HINTS_TOP - panel.height) / 2;
    char headline[NAME_SIZE + 16];
    write_headline(current, &status, headline, sizeof headline);
    paint_titled_panel(&display->canvas, display->art, panel, headline);

    Rect line = {EDGE, panel.y + 31, SCREEN_WIDTH - 2 * EDGE, row_height};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (status.seats[seat].played) {
            draw_card(display, current, &status, seat, line.y);
        }
    }
    line.y += CARD_HEIGHT;
    for (int i = 0; i < count; i++, line.y += row_height) {
        draw_statistic(display, &status, &rows[i], line, i % 2 == 0);
    }
    if (score_lines) {
        paint_rule(&display->canvas, line.x, line.y + 1, line.width);
        score_table_draw(display, &current->scores,
                         (Rect){line.x, line.y + 3, line.width, scores_height}, current->place);
        line.y += scores_height;
    }
    paint_rule(&display->canvas, line.x, line.y + 2, line.width);
    if (current->room.queue_length > 0) {
        text_print(&display->canvas, display->art->font, SCREEN_CENTER, line.y + 6,
                   (TextStyle){.color = COLOR_YELLOW, .align = ALIGN_CENTER},
                   "%s is waiting to play next.", current->room.next_up);
    } else {
        next_match_draw_choices(display, current, line.y + 6, "Next: ");
    }
    chat_log_draw(display, &current->chat, context->now, HINTS_TOP, 1);
    notices_draw(display, current, context->now);
}

static const ScreenKind kind = {
    .name = "result", .describe = describe, .command = command, .draw = draw};

void result_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
