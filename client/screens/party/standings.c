#include "client/screens/party/standings.h"

#include "client/screens/party/walkover.h"
#include "client/screens/room/legend.h"
#include "client/screens/room/next_match.h"
#include "client/screens/room/notices.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/bracket_chart.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    CHART_TOP = 29,
};

#define COLUMN ((Rect){8, 0, SCREEN_WIDTH - 16, 0})

bool standings_apply(const CurrentGame *current) {
    return current_game_cup(current) == CUP_PLAYING || current->party.kind != PARTY_NONE;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    const CurrentGame *current = context->current;
    if (current->room.stage == STAGE_MATCH) {
        hints_add(hints, COMMAND_BACK, tr("Back to the match"));
        return;
    }
    next_match_hints(context->input, current, hints,
                     current_game_is_online(current) ? tr("Ready") : tr("Start"));
    if (!current_game_is_online(current)) {
        hints_add(hints, COMMAND_ERASE, tr("Skip"));
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    if (context->current->room.stage == STAGE_MATCH) {
        if (command->kind == COMMAND_OPTIONS) {
            stack_pop(context);
        }
        return command->kind != COMMAND_BACK;
    }
    if (command->kind == COMMAND_ERASE && !current_game_is_online(context->current)) {
        walkover_screen_open(context);
    } else {
        next_match_command(context, command);
    }
    return true;
}

static const char *round_title(const Bracket *bracket) {
    switch (bracket_round(bracket)) {
    case 0:
    case 1:
        return tr("The final");
    case 2:
        return tr("Semi-finals");
    case 4:
        return tr("Quarter-finals");
    case 8:
        return tr("The last sixteen");
    default:
        return tr("The first round");
    }
}

/* In the order in which they play, in two columns if need be. */
static void draw_line(Display *display, const LocalParty *party, Rect box) {
    int count = party->bracket.count;
    int columns = count > PARTY_MAX / 2 ? 2 : 1, rows = (count + columns - 1) / columns;
    int width = columns == 1 ? 200 : box.width / 2 - 6;
    int stride = min_int(box.height / rows, 20);
    for (int i = 0; i < count; i++) {
        int person = party->line[i];
        int x = columns == 1 ? SCREEN_CENTER - width / 2 : box.x + i / rows * (width + 12);
        int y = box.y + (box.height - rows * stride) / 2 + i % rows * stride;
        TextStyle style = {.color = i < SEAT_COUNT    ? palette_seat_color(i)
                                    : i == SEAT_COUNT ? COLOR_WHITE
                                                      : COLOR_QUIET};
        canvas_fill(&display->canvas, (Rect){x, y, width, stride - 2}, COLOR_DUSK);
        y += (stride - 2 - TEXT_HEIGHT) / 2;
        text_draw(&display->canvas, display->art->font, x + 3, y, style,
                  party->bracket.names[person]);
        style.align = ALIGN_RIGHT;
        text_print(&display->canvas, display->art->font, x + width - 3, y, style,
                   trn("%d win", "%d wins", party->wins[person]), party->wins[person]);
    }
}

static void write_prospect(const CurrentGame *current, char *text, size_t size) {
    const Session *session = current_game_session(current);
    const RoomState *room = &current->room;
    int seat = current_game_seat(current);
    int entrant = session_entrant(session);
    int seconds = paint_seconds(room->walkover_at - session_room_tick(session));
    if (seat != NO_SEAT && room->walkover_at && !room->seats[seat].ready) {
        text_format(text, size, tr("It is your turn! Be ready within %d s."), seconds);
    } else if (seat != NO_SEAT && room->walkover_at) {
        text_format(text, size, tr("Your rival has %d s to be ready."), seconds);
    } else if (entrant == NO_ENTRANT) {
        text_format(text, size, "%s", tr("You are watching."));
    } else if (bracket_is_out(&current->cup.bracket, entrant)) {
        text_format(text, size, "%s", tr("You are out. Stay and watch who wins!"));
    } else {
        text_format(text, size, tr("%s, you are through. Wait for the others."),
                    current->cup.bracket.names[entrant]);
    }
}

static void draw_cup_footer(Display *display, const CurrentGame *current, int top,
                            const char *prospect) {
    const SeatState *seats = current->room.seats;
    Font *font = display->art->font;
    for (int seat = 0; seat < SEAT_COUNT && current->room.walkover_at; seat++) {
        int inward = seat == 0 ? 1 : -1;
        TextStyle style = {.color = palette_seat_color(seat),
                           .align = seat == 0 ? ALIGN_RIGHT : ALIGN_LEFT,
                           .max_width = 86};
        text_draw(&display->canvas, font, SCREEN_CENTER - 8 * inward, top + 3, style,
                  seats[seat].name);
        next_match_draw_readiness(display, current, seat, SCREEN_CENTER - 151 * inward, top + 3,
                                  seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT);
    }
    text_draw(&display->canvas, font, SCREEN_CENTER, top + 3,
              (TextStyle){.color = COLOR_QUIET, .align = ALIGN_CENTER},
              current->room.walkover_at ? trc("between two names", "v") : "");
    paint_paragraph(&display->canvas, display->art, COLUMN, top + 16, COLOR_WHITE, prospect);
}

static int entrant_called(const Bracket *bracket, const char *name) {
    int entrant = bracket->count - 1;
    while (entrant >= 0 && !text_matches(name, bracket->names[entrant])) {
        entrant--;
    }
    return entrant;
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    const CurrentGame *current = context->current;
    bool online = current_game_is_online(current);
    const Bracket *bracket = online ? &current->cup.bracket : &current->party.bracket;
    bool knockout = current->party.kind != PARTY_WINNER_STAYS;
    char prospect[ROW_TEXT_SIZE];
    int footer = legend_draw(NULL, display->art, context->input, current, 0);
    if (online) {
        write_prospect(current, prospect, sizeof prospect);
        footer = 18 + paint_paragraph(NULL, display->art, COLUMN, 0, COLOR_WHITE, prospect);
    }
    int bottom = hints_top(&context->stack->hints, display->art),
        top = bottom - UI_PANEL_BORDER - footer;
    Rect box = {8, CHART_TOP, SCREEN_WIDTH - 16, top - CHART_TOP};
    paint_titled_panel(&display->canvas, display->art, (Rect){0, 0, SCREEN_WIDTH, bottom},
                       knockout ? round_title(bracket) : tr("Winner stays on"));
    if (knockout) {
        const SeatState *seats = current->room.seats;
        bracket_chart_draw(display, bracket, box,
                           (int[]){entrant_called(bracket, seats[0].name),
                                   entrant_called(bracket, seats[1].name)});
    } else {
        draw_line(display, &current->party, box);
    }
    if (online) {
        draw_cup_footer(display, current, top, prospect);
        chat_log_draw(display, &current->chat, context->now, top, 1);
        notices_draw(display, current, context->now);
    } else {
        legend_draw(&display->canvas, display->art, context->input, current, top);
    }
}

static const ScreenKind kind = {
    .name = "standings", .describe = describe, .command = command, .draw = draw};

void standings_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
