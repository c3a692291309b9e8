#include "client/input/command.h"

#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    REPEAT_DELAY_US = 350000,
    REPEAT_EVERY_US = 90000,
};

static CommandKind direction_command(Input buttons) {
    if (buttons & (INPUT_UP | INPUT_DOWN)) {
        return (buttons & INPUT_UP) ? COMMAND_UP : COMMAND_DOWN;
    }
    if (buttons & (INPUT_LEFT | INPUT_RIGHT)) {
        return (buttons & INPUT_LEFT) ? COMMAND_LEFT : COMMAND_RIGHT;
    }
    return COMMAND_NONE;
}

static CommandKind fixed_key_command(Key key) {
    switch (key) {
    case KEY_LEFT:
        return COMMAND_LEFT;
    case KEY_RIGHT:
        return COMMAND_RIGHT;
    case KEY_UP:
        return COMMAND_UP;
    case KEY_DOWN:
        return COMMAND_DOWN;
    case KEY_RETURN:
    case KEY_KP_ENTER:
    case KEY_SPACE:
        return COMMAND_CONFIRM;
    case KEY_ESCAPE:
        return COMMAND_BACK;
    case KEY_TAB:
        return COMMAND_OPTIONS;
    case KEY_T:
        return COMMAND_CHAT;
    case KEY_R:
        return COMMAND_WATCH;
    case KEY_C:
        return COMMAND_COPY;
    case KEY_V:
        return COMMAND_KEEP;
    case KEY_BACKSPACE:
    case KEY_DELETE:
        return COMMAND_ERASE;
    case KEY_F3:
        return COMMAND_DEBUG;
    case KEY_F11:
        return COMMAND_FULLSCREEN;
    case KEY_F12:
        return COMMAND_PICTURE;
    default:
        return COMMAND_NONE;
    }
}

static Command read_key(const Bindings *bindings, const InputEvent *event) {
    Key key = event->key;
    Input buttons = bindings_buttons(bindings, 0, key) | bindings_buttons(bindings, 1, key);
    CommandKind kind = event->paste ? COMMAND_PASTE : fixed_key_command(key);
    if (event->alt && (key == KEY_RETURN || key == KEY_KP_ENTER)) {
        kind = COMMAND_FULLSCREEN;
    } else if (event->alt && (key == KEY_TAB || key == KEY_ESCAPE || key == KEY_SPACE)) {
        kind = COMMAND_NONE; /* the desktop's own shortcuts */
    } else if (kind == COMMAND_NONE ||
               ((kind == COMMAND_COPY || kind == COMMAND_WATCH || kind == COMMAND_KEEP) &&
                buttons)) {
        kind = direction_command(buttons);
    }
    return (Command){.kind = kind,
                     .device = DEVICE_KEYBOARD,
                     .key = key,
                     .repeat = event->repeat,
                     .moves = buttons || key == KEY_SPACE};
}

static CommandKind pad_button_command(PadButton button) {
    switch (button) {
    case PAD_SOUTH:
        return COMMAND_CONFIRM;
    case PAD_EAST:
        return COMMAND_BACK;
    case PAD_WEST:
        return COMMAND_ERASE;
    case PAD_NORTH:
        return COMMAND_WATCH;
    case PAD_START:
        return COMMAND_START;
    case PAD_SELECT:
    case PAD_LEFT_SHOULDER:
        return COMMAND_OPTIONS;
    case PAD_RIGHT_SHOULDER:
        return COMMAND_CHAT;
    default:
        return COMMAND_NONE;
    }
}

static Command pad_command(const Controls *controls, int slot, CommandKind kind) {
    return (Command){.kind = kind,
                     .device = controls->pads.slots[slot].on_screen ? DEVICE_TOUCH : DEVICE_PAD,
                     .player = controls_pad_player(controls, slot),
                     .moves =
                         kind != COMMAND_START && kind != COMMAND_OPTIONS && kind != COMMAND_CHAT};
}

static Command read_pad(CommandReader *reader, const Controls *controls, const InputEvent *event,
                        int slot, int64_t now) {
    Input directions = pad_directions(&controls->pads.slots[slot]);
    Input fresh = directions & (Input)~reader->directions[slot];
    reader->directions[slot] = directions;
    if (fresh) {
        reader->slot = slot;
        reader->repeating = fresh;
        reader->repeat_at = now + REPEAT_DELAY_US;
        return pad_command(controls, slot, direction_command(fresh));
    }
    bool pressed = event->kind == INPUT_EVENT_PAD_DOWN;
    return pad_command(controls, slot, pressed ? pad_button_command(event->button) : COMMAND_NONE);
}

static Command read_mouse(CommandReader *reader, const InputEvent *event) {
    if (event->kind == INPUT_EVENT_POINTER_PRESS) {
        reader->by_finger = event->touch;
    }
    bool touch = event->touch || (event->dragging && reader->by_finger);
    Command command = {.device = touch ? DEVICE_TOUCH : DEVICE_MOUSE, .x = event->x, .y = event->y};
    if (event->kind == INPUT_EVENT_POINTER_MOVE) {
        command.kind = event->dragging ? COMMAND_DRAG : COMMAND_POINT;
    } else if (event->kind == INPUT_EVENT_POINTER_PRESS) {
        command.kind = event->secondary ? COMMAND_BACK : COMMAND_CLICK;
    } else if (event->kind == INPUT_EVENT_WHEEL && event->amount != 0) {
        command.kind = event->amount > 0 ? COMMAND_UP : COMMAND_DOWN;
        command.repeat = true; /* so that it stops at the end of a list */
    }
    return command;
}

bool command_read(CommandReader *reader, const Controls *controls, const InputEvent *event,
                  int slot, int64_t now, Command *command) {
    if (event->kind == INPUT_EVENT_KEY_DOWN) {
        *command = read_key(&controls->bindings, event);
        return true;
    }
    if (event->kind == INPUT_EVENT_TEXT) {
        *command = (Command){.kind = COMMAND_TEXT, .text = event->text};
    } else {
        *command =
            slot >= 0 ? read_pad(reader, controls, event, slot, now) : read_mouse(reader, event);
    }
    return command->kind != COMMAND_NONE;
}

bool command_repeat(CommandReader *reader, const Controls *controls, int64_t now,
                    Command *command) {
    reader->repeating &= pad_directions(&controls->pads.slots[reader->slot]);
    if (!reader->repeating || now < reader->repeat_at) {
        return false;
    }
    reader->repeat_at = now + REPEAT_EVERY_US;
    *command = pad_command(controls, reader->slot, direction_command(reader->repeating));
    command->repeat = true;
    return true;
}

KeyLabel command_label(const InputHost *host, CommandKind kind, Device device) {
    static const struct {
        const char *key, *pad;
    } names[] = {
        [COMMAND_LEFT] = {"\u2190", "\u2190"},
        [COMMAND_RIGHT] = {"\u2192", "\u2192"},
        [COMMAND_UP] = {"\u2191", "\u2191"},
        [COMMAND_DOWN] = {"\u2193", "\u2193"},
        [COMMAND_CONFIRM] = {TRANSLATABLE_IN("key", "Enter"), "A"},
        [COMMAND_BACK] = {TRANSLATABLE_IN("key", "Esc"), "B"},
        [COMMAND_START] = {TRANSLATABLE_IN("key", "Enter"), "Start"},
        [COMMAND_OPTIONS] = {TRANSLATABLE_IN("key", "Tab"), "LB"},
        [COMMAND_CHAT] = {NULL, "RB"},
        [COMMAND_ERASE] = {TRANSLATABLE_IN("key", "Del"), "X"},
        [COMMAND_PASTE] = {TRANSLATABLE_IN("key", "Ctrl+V"), "Ctrl+V"},
        [COMMAND_DEBUG] = {"F3", "F3"},
        [COMMAND_FULLSCREEN] = {"F11", "F11"},
        [COMMAND_PICTURE] = {"F12", "F12"},
        [COMMAND_WATCH] = {NULL, "Y"},
        [COMMAND_KEEP] = {NULL, "X"},
    };
    if ((kind == COMMAND_CHAT && device != DEVICE_PAD) || kind == COMMAND_COPY) {
        return key_label(host, kind == COMMAND_CHAT ? KEY_T : KEY_C);
    }
    if ((kind == COMMAND_WATCH || kind == COMMAND_KEEP) && device != DEVICE_PAD) {
        return key_label(host, kind == COMMAND_WATCH ? KEY_R : KEY_V);
    }
    const char *name = device == DEVICE_PAD ? names[kind].pad : names[kind].key;
    KeyLabel label;
    text_format(label.text, sizeof label.text, "%s", name ? trc("key", name) : "");
    return label;
}
