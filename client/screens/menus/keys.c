/* Rebinding: one player's keys at a time, and the prompt that waits for a new one. */
#include <string.h>

#include "client/screens/preferences.h"
#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"

enum {
    ROW_PLAYER,
    ROW_SLOT,
    ROW_KEY, /* its tag is the button */
    ROW_RESET,
};

SCREEN_STATE(KeyPlace);

static void describe_prompt(App *app, void *self, Menu *menu, Hints *hints) {
    (void)app, (void)self, (void)menu;
    hints_add(hints, COMMAND_BACK, "Cancel");
}

static bool take_key(App *app, void *self, const Command *command) {
    if (command->kind == COMMAND_BACK || command->key == SDL_SCANCODE_UNKNOWN) {
        return false;
    }
    if (bindings_is_reserved(command->key)) {
        app_notify(app, "%s has a job of its own", key_label(command->key).text);
        return true;
    }
    bindings_assign(&app->controls.bindings, &app->settings, *(KeyPlace *)self, command->key);
    audio_play_menu(app->audio, MENU_SOUND_CONFIRM);
    preferences_commit(app);
    stack_pop(app);
    return true;
}

static void draw_prompt(App *app, void *self) {
    const KeyPlace *place = self;
    Rect panel = {50, 76, SCREEN_WIDTH - 100, 58};
    paint_titled_panel(&app->canvas, app->art, panel, "Press a key");
    text_print(&app->canvas, app->art->font, SCREEN_CENTER, panel.y + 36,
               (TextStyle){.color = COLOR_WHITE, .align = ALIGN_CENTER}, "for player %d's %s",
               place->player + 1, mode_guide_button_title(place->button).text);
}

static const ScreenKind prompt_kind = {.name = "key prompt",
                                       .describe = describe_prompt,
                                       .command = take_key,
                                       .draw = draw_prompt,
                                       .raw_keys = true};

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const KeyPlace *place = self;
    menu->shape = (MenuShape){.title = "Keys", .width = 224, .value_width = 108, .help_lines = 1};
    menu_choice(menu, ROW_PLAYER, "Keys of", place->player == 0 ? "Player 1" : "Player 2")->help =
        "Alone, you may use either set.";
    menu_choice(menu, ROW_SLOT, "Set", place->slot == 0 ? "Main" : "Spare")->help =
        "Each button can have two keys.";
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        Row *row = menu_button(menu, ROW_KEY, mode_guide_button_title(button).text);
        row_value(row, "%s",
                  key_label(app->controls.bindings.keys[place->player][button][place->slot]).text);
        row->tag = button;
        row->indented = true;
        row->help = place->slot == 0 ? "A key in use swaps places." : "Del clears it.";
    }
    menu_button(menu, ROW_RESET, "Reset all keys")->help = "For both players.";
}

static bool command(App *app, void *self, const Command *command) {
    KeyPlace *place = self;
    const Row *row = &app->menu.rows[stack_top(app)->cursor.row];
    if (command->kind != COMMAND_ERASE || row->id != ROW_KEY || place->slot == 0) {
        return false;
    }
    place->button = (int)row->tag;
    bindings_assign(&app->controls.bindings, &app->settings, *place, SDL_SCANCODE_UNKNOWN);
    preferences_commit(app);
    return true;
}

static void reset(App *app) {
    Settings defaults = settings_default();
    memcpy(app->settings.keys, defaults.keys, sizeof defaults.keys);
    Error warning;
    if (!bindings_read(&app->controls.bindings, &app->settings, &warning)) {
        app_warn(app, &warning);
    }
    preferences_commit(app);
}

static void pick(App *app, void *self, Pick pick) {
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
        *(KeyPlace *)stack_push(app, &prompt_kind) = *place;
        break;
    default:
        dialog_ask(app, "Reset all keys?", "Both players get the usual keys back.", "Reset", reset);
    }
}

static const ScreenKind kind = {
    .name = "keys", .describe = describe, .command = command, .pick = pick};

void keys_screen_open(App *app) {
    stack_push(app, &kind);
}
