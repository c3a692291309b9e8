/* The choices for the next match. The room holds them, so each row shows what the room says. */
#include "client/screens/screens.h"
#include "client/screens/widgets/rows.h"
#include "shared/base/numbers.h"

enum {
    ROW_MODE,
    ROW_LEVEL,
    ROW_ROUNDS,
    ROW_GENTLE,
    ROW_HEARTS, /* its tag is the player: 0, or 1 for the friend or bot beside them */
    ROW_SWAP_PADS,
    ROW_ADD_BOT,
    ROW_SKILL,
    ROW_REMOVE_BOT,
    ROW_START_ALONE,
    ROW_NOT_READY,
    ROW_CHAT,
    ROW_SETTINGS,
    ROW_LEAVE,
};

typedef struct {
    Skill skill;
} Options;
SCREEN_STATE(Options);

static const SeatState *seat_of(const Sitting *sitting, int player) {
    const Session *session = game_session(sitting->game, player);
    bool seated = session && session_room(session) && session_seat(session) != NO_SEAT;
    return seated ? &sitting->room.seats[session_seat(session)] : NULL;
}

static void lock_if(Row *row, bool fixed, const char *help) {
    row->disabled = fixed;
    row->help = fixed ? "Fixed by whoever started this game." : help;
}

static void list_choices(const Sitting *sitting, Menu *menu) {
    const Choices *next = &sitting->room.next;
    const ModeGuide *guide = mode_guide(mode_at(next->mode));
    rows_mode(menu, ROW_MODE, mode_at(next->mode), next->mode_fixed);
    lock_if(menu_choice(menu, ROW_LEVEL, guide->level_word, next->level), next->level_fixed,
            "Left alone, each match has the next one.");
    if (guide->has_pace) {
        menu_choice(menu, ROW_GENTLE, "Pace", next->gentle ? "Gentle" : "Full")->help =
            "The gentle pace has its own top ten.";
    }
    if (guide->has_rounds) {
        Row *row = menu_choice(menu, ROW_ROUNDS, "Rounds to win", "");
        row_value(row, "%d", next->rounds);
        lock_if(row, next->rounds_fixed, "The first to win this many takes the match.");
    }
    for (int player = 0; player < SEAT_COUNT && guide->has_hearts; player++) {
        const SeatState *seat = seat_of(sitting, player);
        if (seat) {
            Row *row = menu_choice(menu, ROW_HEARTS, "", "");
            row_label(row, "%s", seat->name);
            row_value(row, "%d heart%s", seat->hearts, seat->hearts == 1 ? "" : "s");
            row->tag = player;
            row->help = "Give a beginner more, for a fair match.";
        }
    }
}

static void list_company(const App *app, const Options *options, Menu *menu) {
    const Sitting *sitting = &app->sitting;
    if (sitting->people_count == SEAT_COUNT && pads_count(&app->controls.pads) > 0) {
        menu_choice(menu, ROW_SWAP_PADS, "Gamepad 1 moves",
                    sitting->room.seats[controls_pad_player(&app->controls, 0)].name)
            ->help = "A second gamepad moves the other.";
    }
    if (sitting->has_bot) {
        menu_button(menu, ROW_REMOVE_BOT, "Send the bot away")->help = "Frees its seat.";
    } else if (room_state_players(&sitting->room) < SEAT_COUNT) {
        menu_button(menu, ROW_ADD_BOT, "Add a bot")->help = "It takes the free seat.";
        rows_skill(menu, ROW_SKILL, options->skill);
        if (mode_at(sitting->room.next.mode)->cooperative) {
            menu_button(menu, ROW_START_ALONE, "Start alone")->help = "Without waiting for anyone.";
        }
    }
    if (seat_of(sitting, 0)->ready) {
        menu_button(menu, ROW_NOT_READY, "Not ready after all");
    }
}

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    menu->shape =
        (MenuShape){.title = "Options", .width = 284, .value_width = 120, .help_lines = 1};
    if (seat_of(&app->sitting, 0)) {
        list_choices(&app->sitting, menu);
        list_company(app, self, menu);
    }
    if (sitting_is_online(&app->sitting)) {
        menu_button(menu, ROW_CHAT, "Chat")->help = "Say something to everyone in the room.";
    }
    menu_button(menu, ROW_SETTINGS, "Settings")->help = "Sound, picture and keys.";
    menu_button(menu, ROW_LEAVE, "Leave")->help = "Back to the menus.";
}

static void change_choice(Sitting *sitting, Pick pick) {
    Session *session = sitting_session(sitting);
    const Choices *next = &sitting->room.next;
    switch (pick.id) {
    case ROW_MODE:
        session_request(session, REQUEST_MODE, menu_cycle(next->mode, pick.step, mode_count()));
        break;
    case ROW_LEVEL:
        session_request(session, REQUEST_LEVEL, pick.step);
        break;
    case ROW_ROUNDS:
        session_request(session, REQUEST_ROUNDS,
                        clamp_int(next->rounds + pick.step, 1, ROUNDS_MAX));
        break;
    case ROW_GENTLE:
        session_request(session, REQUEST_GENTLE, !next->gentle);
        break;
    default:
        session_request(
            game_session(sitting->game, (int)pick.tag), REQUEST_HEARTS,
            1 + menu_cycle(seat_of(sitting, (int)pick.tag)->hearts - 1, pick.step, HEARTS_MAX));
    }
}

static void pick(App *app, void *self, Pick pick) {
    Options *options = self;
    Sitting *sitting = &app->sitting;
    switch (pick.id) {
    case ROW_SWAP_PADS:
        app->controls.pads_swapped = !app->controls.pads_swapped;
        break;
    case ROW_ADD_BOT:
        sitting_add_bot(sitting, options->skill);
        stack_pop(app);
        break;
    case ROW_SKILL:
        options->skill = rows_next_skill(options->skill, pick.step);
        break;
    case ROW_REMOVE_BOT:
        sitting_remove_bot(sitting);
        break;
    case ROW_START_ALONE:
        sitting_request(sitting, REQUEST_START_ALONE, 0);
        break;
    case ROW_NOT_READY:
        sitting_request(sitting, REQUEST_READY, 0);
        stack_pop(app);
        break;
    case ROW_CHAT:
        stack_pop(app);
        chat_log_ask(app);
        break;
    case ROW_SETTINGS:
        settings_screen_open(app);
        break;
    case ROW_LEAVE:
        sitting_ask_to_leave(app);
        break;
    default:
        change_choice(sitting, pick);
    }
}

static bool command(App *app, void *self, const Command *command) {
    (void)self;
    if (command->kind == COMMAND_OPTIONS) {
        stack_pop(app);
    }
    return command->kind == COMMAND_OPTIONS;
}

static const ScreenKind kind = {
    .name = "options", .describe = describe, .command = command, .pick = pick};

void options_screen_open(App *app) {
    *(Options *)stack_push(app, &kind) = (Options){SKILL_NORMAL};
}
