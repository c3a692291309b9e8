#include "client/screens/room/options.h"

#include "client/screens/menus/settings.h"
#include "client/screens/room/chat_prompt.h"
#include "client/screens/room/invite.h"
#include "client/screens/room/leave.h"
#include "client/screens/room/people.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/rows.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/rules/look.h"

enum {
    LINES_IN_VIEW = 12,
    SHORT_RANGE =
        10, /* an option with no more values than this goes round; others stop at the end */
};

enum {
    ROW_MODE,
    ROW_LEVEL,
    ROW_SWAP_PADS,
    ROW_ADD_BOT,
    ROW_SKILL,
    ROW_REMOVE_BOT,
    ROW_START_ALONE,
    ROW_NOT_READY,
    ROW_READY,
    ROW_GIVE_SEAT,
    ROW_START_CUP,
    ROW_INVITE,
    ROW_INTERNET,
    ROW_CHAT,
    ROW_PEOPLE,
    ROW_SAVE_LEVEL,
    ROW_SETTINGS,
    ROW_LEAVE,
    /* A mode's option adds its index to this. Its tag is the player who asks: 0, or 1 for the seat
     * of the friend or bot beside them. */
    ROW_OPTION,
};

static int seat_of(const CurrentGame *current, int player) {
    const Session *session = game_session(current->game, player);
    return session && session_room(session) ? session_seat(session) : NO_SEAT;
}

static void list_option(const CurrentGame *current, const ModeOption *option, Menu *menu) {
    const Choices *next = &current->room.next;
    int index = option_index(option);
    for (int player = 0; player < (option->per_seat ? SEAT_COUNT : 1); player++) {
        int seat = seat_of(current, player);
        if (seat != NO_SEAT) {
            Row *row =
                menu_choice(menu, ROW_OPTION + index,
                            option->per_seat ? current->room.seats[seat].name : tr(option->label),
                            option->words(option_get(&next->values, option, seat)).value);
            if (option == &look_option) {
                // Translators: the name of a character follows.
                row_label(row, tr("%s plays as"), current->room.seats[seat].name);
            }
            row->tag = player;
            rows_lock_if(row, next->fixed[index], tr(option->help));
        }
    }
}

static void list_choices(const CurrentGame *current, Menu *menu) {
    const Choices *next = &current->room.next;
    const ModeGuide *guide = mode_guide(mode_at(next->mode));
    rows_mode(menu, ROW_MODE, mode_at(next->mode), next->mode_fixed);
    rows_lock_if(menu_choice(menu, ROW_LEVEL, tr(guide->level_word), tr_level_text(next->level)),
                 next->level_fixed,
                 mode_at(next->mode)->cooperative ? tr("A win leads on to the next one.")
                                                  : tr("Left alone, each match has the next one."));
    for (const ModeOption *const *option = mode_at(next->mode)->options; *option; option++) {
        list_option(current, *option, menu);
    }
}

static void list_partners(const InputState *input, const CurrentGame *current,
                          const Settings *settings, Menu *menu) {
    if (current->people_count == SEAT_COUNT && pads_count(&input->controls.pads) > 0) {
        // Translators: the name of a player follows.
        menu_choice(menu, ROW_SWAP_PADS, tr("Gamepad 1 moves"),
                    current->room.seats[controls_pad_player(&input->controls, 0)].name)
            ->help = tr("A second gamepad moves the other.");
    }
    if (current->has_bot) {
        menu_button(menu, ROW_REMOVE_BOT, tr("Send the bot away"))->help = tr("Frees its seat.");
    } else if (room_state_players(&current->room) < SEAT_COUNT &&
               current_game_cup(current) <= CUP_GATHERING) {
        menu_button(menu, ROW_ADD_BOT, tr("Add a bot"))->help = tr("It takes the free seat.");
        rows_skill(menu, ROW_SKILL, settings);
        if (mode_at(current->room.next.mode)->cooperative) {
            menu_button(menu, ROW_START_ALONE, tr("Start alone"))->help =
                tr("Without waiting for anyone.");
        }
    }
    if (current->room.seats[seat_of(current, 0)].ready) {
        menu_button(menu, ROW_NOT_READY, tr("Not ready after all"));
    } else if (room_state_owes_seat(&current->room, seat_of(current, 0))) {
        menu_button(menu, ROW_READY, tr("Play again yourself"))->help =
            tr("Whoever is next waits longer.");
    }
    if (current->room.queue_length > 0) {
        Row *row = menu_button(menu, ROW_GIVE_SEAT, "");
        row_label(row, tr("Give your seat to %s"), current->room.next_up);
        row->help = tr("You watch, and wait for your next turn.");
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    menu->shape =
        (MenuShape){.title = tr("Options"), .width = 284, .value_width = 120, .help_lines = 1};
    if (seat_of(context->current, 0) != NO_SEAT) {
        list_choices(context->current, menu);
        list_partners(context->input, context->current, &context->preferences->settings, menu);
    }
    if (current_game_cup(context->current) == CUP_GATHERING) {
        Row *row = menu_button(menu, ROW_START_CUP, tr("Start the Cup now"));
        row->help = tr("With those who have come: three or more.");
        row->disabled = context->current->cup.bracket.count < BRACKET_MIN;
    }
    if (current_game_is_online(context->current)) {
        menu_button(menu, ROW_INVITE, tr("Invite a friend"))->help =
            tr("Shows the link and its code.");
        if (context->current->kind == GAME_HOST) {
            menu_button(menu, ROW_INTERNET, tr("Invite over the internet"))->help =
                tr("Asks your router to let a friend in.");
        }
        menu_button(menu, ROW_CHAT, tr("Chat"))->help =
            tr("Say something to everyone in the room.");
        menu_button(menu, ROW_PEOPLE,
                    context->current->kind == GAME_HOST ? tr("Mute, remove or ban")
                                                        : tr("Private room, partner, mute"))
            ->help = tr("Choose whom you play with.");
    }
    if (context->page.save_file) {
        menu_button(menu, ROW_SAVE_LEVEL, tr("Save this level"))->help =
            tr("As a file, to change or to pass on.");
    }
    menu_button(menu, ROW_SETTINGS, tr("Settings"))->help = tr("Sound, picture and keys.");
    menu_button(menu, ROW_LEAVE, tr("Leave"))->help = tr("Back to the menus.");
    menu->shape.lines = min_int(menu->count, LINES_IN_VIEW);
}

static void change_option(ScreenContext *context, const ModeOption *option, int player, int step) {
    CurrentGame *current = context->current;
    int value = option_get(&current->room.next.values, option, seat_of(current, player));
    int count = option->max - option->min + 1;
    value = count <= SHORT_RANGE ? option->min + menu_cycle(value - option->min, step, count)
                                 : clamp_int(value + step, option->min, option->max);
    session_set_option(game_session(current->game, player), option, value);
    if (option == &look_option && current->party.kind != PARTY_NONE) {
        current->party.looks[local_party_seated(&current->party, player)] = value;
    } else if (option == &look_option && player < current->people_count) {
        context->preferences->settings.looks[player] = value;
        preferences_save(context->preferences, context->notifier);
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    (void)self;
    Settings *settings = &context->preferences->settings;
    CurrentGame *current = context->current;
    switch (pick.id) {
    case ROW_MODE:
        session_request(current_game_session(current), REQUEST_MODE,
                        menu_cycle(current->room.next.mode, pick.step, mode_count()));
        break;
    case ROW_LEVEL:
        session_request(current_game_session(current), REQUEST_LEVEL, pick.step);
        break;
    case ROW_SWAP_PADS:
        context->input->controls.pads_swapped = !context->input->controls.pads_swapped;
        settings->last.pads_swapped = context->input->controls.pads_swapped;
        preferences_save(context->preferences, context->notifier);
        break;
    case ROW_ADD_BOT:
        current_game_add_bot(current, bot_choice(settings));
        stack_pop(context);
        break;
    case ROW_SKILL:
        rows_change_skill(settings, pick.step);
        preferences_save(context->preferences, context->notifier);
        break;
    case ROW_REMOVE_BOT:
        current_game_remove_bot(current);
        break;
    case ROW_START_ALONE:
        current_game_request(current, REQUEST_START_ALONE, 1);
        break;
    case ROW_NOT_READY:
        current_game_request(current, REQUEST_READY, 0);
        stack_pop(context);
        break;
    case ROW_READY:
    case ROW_GIVE_SEAT:
    case ROW_START_CUP:
        current_game_request(current,
                             pick.id == ROW_READY       ? REQUEST_READY
                             : pick.id == ROW_GIVE_SEAT ? REQUEST_GIVE_SEAT
                                                        : REQUEST_START_CUP,
                             1);
        stack_pop(context);
        break;
    case ROW_INVITE:
        invite_screen_open(context);
        break;
    case ROW_INTERNET:
        invite_screen_open_for_internet(context);
        break;
    case ROW_CHAT:
        stack_pop(context);
        chat_prompt_open(context);
        break;
    case ROW_PEOPLE:
        people_screen_open(context);
        break;
    case ROW_SAVE_LEVEL:
        context->page.save_file(context->page.context, "level.json", current->view.level->text,
                                current->view.level->text_size);
        break;
    case ROW_SETTINGS:
        settings_screen_open(context);
        break;
    case ROW_LEAVE:
        leave_game_after_asking(context);
        break;
    default:
        change_option(context, option_at(pick.id - ROW_OPTION), (int)pick.tag, pick.step);
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    if (command->kind == COMMAND_OPTIONS) {
        stack_pop(context);
    }
    return command->kind == COMMAND_OPTIONS;
}

static const ScreenKind kind = {
    .name = "options", .describe = describe, .command = command, .pick = pick};

void options_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
