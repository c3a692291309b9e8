#include "client/screens/menus/keys.h"

#include <string.h>

#include "client/screens/prompts/dialog.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

enum {
    ROW_PLAYER,
    ROW_SLOT,
    ROW_KEY, /* its tag is the button */
    ROW_RESET,
};

SCREEN_STATE(KeyPlace);

static void describe_prompt(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)self, (void)menu;
    hints_add(hints, COMMAND_BACK, tr("Cancel"));
}

static void tell_of_swap(Notifier *notifier, const Controls *controls, KeyPlace former, Key taken) {
    Key given = controls->bindings.keys[former.player][former.button][former.slot];
    KeyLabel old = key_label(&controls->host, taken);
    ButtonTitle button = mode_guide_button_title(former.button);
    if (given == KEY_NONE) {
        // Translators: a key, and then an action such as Jump.
        notify(notifier, tr("Player %d no longer has [%s] for %s."), former.player + 1, old.text,
               button.text);
    } else {
        // Translators: a key, an action such as Jump, and another key.
        notify(notifier, tr("Player %d had [%s] for %s, and now has [%s]."), former.player + 1,
               old.text, button.text, key_label(&controls->host, given).text);
    }
}

static bool take_key(ScreenContext *context, void *self, const Command *command) {
    if (command->kind == COMMAND_BACK || command->key == KEY_NONE) {
        return false;
    }
    if (bindings_is_reserved(command->key)) {
        // Translators: %s is a key.
        notify(context->notifier, tr("%s has a job of its own"),
               key_label(&context->input->controls.host, command->key).text);
        return true;
    }
    const KeyPlace *place = self;
    KeyPlace former = bindings_assign(&context->input->controls.bindings,
                                      &context->preferences->settings, *place, command->key);
    if (former.player != place->player || former.button != place->button) {
        tell_of_swap(context->notifier, &context->input->controls, former, command->key);
    }
    audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
    preferences_save(context->preferences, context->notifier);
    stack_pop(context);
    return true;
}

static void draw_prompt(ScreenContext *context, void *self) {
    Display *display = context->display;
    const KeyPlace *place = self;
    Rect panel = {50, 76, SCREEN_WIDTH - 100, 58};
    paint_titled_panel(&display->canvas, display->art, panel, tr("Press a key"));
    text_print(&display->canvas, display->art->font, SCREEN_CENTER, panel.y + 36,
               (TextStyle){.color = COLOR_WHITE, .align = ALIGN_CENTER}, tr("Player %d: %s"),
               place->player + 1, mode_guide_button_title(place->button).text);
}

static const ScreenKind prompt_kind = {.name = "key prompt",
                                       .describe = describe_prompt,
                                       .command = take_key,
                                       .draw = draw_prompt,
                                       .raw_keys = true};

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const KeyPlace *place = self;
    menu->shape =
        (MenuShape){.title = tr("Keys"), .width = 224, .value_width = 108, .help_lines = 1};
    menu_choice(menu, ROW_PLAYER, tr("Keys of"),
                place->player == 0 ? tr("Player 1") : tr("Player 2"))
        ->help = tr("Alone, you may use either set.");
    menu_choice(menu, ROW_SLOT, trc("keys", "Set"),
                place->slot == 0 ? trc("keys", "Main") : trc("keys", "Spare"))
        ->help = tr("Each button can have two keys.");
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        Row *row = menu_button(menu, ROW_KEY, mode_guide_button_title(button).text);
        row_value(
            row, "%s",
            key_label(&context->input->controls.host,
                      context->input->controls.bindings.keys[place->player][button][place->slot])
                .text);
        row->tag = button;
        row->indented = true;
        row->help = place->slot == 0 ? tr("A key in use swaps places.") : tr("Del clears it.");
    }
    menu_button(menu, ROW_RESET, tr("Reset all keys"))->help = tr("For both players.");
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    KeyPlace *place = self;
    const Row *row = &context->stack->menu.rows[stack_top(context->stack)->cursor.row];
    if (command->kind != COMMAND_ERASE || row->id != ROW_KEY || place->slot == 0) {
        return false;
    }
    place->button = (int)row->tag;
    bindings_assign(&context->input->controls.bindings, &context->preferences->settings, *place,
                    KEY_NONE);
    preferences_save(context->preferences, context->notifier);
    return true;
}

static void reset(ScreenContext *context) {
    Settings defaults = settings_default();
    memcpy(context->preferences->settings.keys, defaults.keys, sizeof defaults.keys);
    Error warning;
    if (!bindings_read(&context->input->controls.bindings, &context->preferences->settings,
                       &warning)) {
        notify_warning(context->notifier, &warning);
    }
    preferences_save(context->preferences, context->notifier);
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    KeyPlace *place = self;
    switch (pick.id) {
    case ROW_PLAYER:
        place->player = menu_cycle(place->player, pick.step, SEAT_COUNT);
        break;
    case ROW_SLOT:
        place->slot = menu_cycle(place->slot, pick.step, KEYS_PER_BUTTON);
        break;
    case ROW_KEY:
        place->button = (int)pick.tag;
        *(KeyPlace *)stack_push(context, &prompt_kind) = *place;
        break;
    default:
        dialog_ask(context, tr("Reset all keys?"), tr("Both players get the usual keys back."),
                   tr("Reset"), reset);
    }
}

static const ScreenKind kind = {
    .name = "keys", .describe = describe, .command = command, .pick = pick};

void keys_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
