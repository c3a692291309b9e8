/* What the user asks of a screen, whether by keyboard, gamepad or mouse. */
#pragma once

#include "client/input/controls.h"

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_MOUSE,
    DEVICE_TOUCH,
} Device;

typedef enum {
    COMMAND_NONE, /* a key with no meaning in menus */
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_CONFIRM, /* Enter, Space, the south button */
    COMMAND_BACK,    /* Esc, the east button, the right mouse button */
    COMMAND_START,   /* a gamepad's Start */
    COMMAND_OPTIONS, /* Tab, a gamepad's Select or left shoulder */
    COMMAND_CHAT,    /* T, the right shoulder */
    COMMAND_ERASE,   /* Backspace, Delete, the west button */
    COMMAND_WATCH,   /* R unless that moves a caveman, the north button */
    COMMAND_PASTE,
    COMMAND_COPY, /* C, unless that moves a caveman */
    COMMAND_KEEP, /* V, likewise; see command_is_keep */
    COMMAND_TEXT,
    COMMAND_POINT,
    COMMAND_CLICK,
    COMMAND_DRAG,
    COMMAND_DEBUG,
    COMMAND_FULLSCREEN, /* F11, Alt+Enter */
    COMMAND_PICTURE,
} CommandKind;

typedef struct {
    CommandKind kind;
    Device device;
    Key key;          /* from the keyboard, else KEY_NONE */
    int player;       /* whose gamepad; 0 for the keyboard and the mouse */
    bool repeat;      /* the key or direction is being held */
    bool moves;       /* it also moves a caveman, so it is no command while they run about */
    int x, y;         /* the mouse, in the frame's pixels */
    const char *text; /* for COMMAND_TEXT; lives as long as the event */
} Command;

/* A gamepad has no button to spare for it, and nothing is erased where a level can be kept. */
static inline bool command_is_keep(const Command *command) {
    return command->kind == COMMAND_KEEP ||
           (command->kind == COMMAND_ERASE && command->device == DEVICE_PAD);
}

/* Gamepads do not repeat by themselves as keys do. Starts zeroed. */
typedef struct {
    Input directions[PADS_MAX];
    int slot;
    Input repeating;
    int64_t repeat_at;
    bool by_finger; /* the last press was, and so is any drag that follows it */
} CommandReader;

/* Call it after controls_handle, with the `slot` that it returned. False if `event` asks nothing.
 */
bool command_read(CommandReader *reader, const Controls *controls, const InputEvent *event,
                  int slot, int64_t now, Command *command);

/* The repeat of a direction held on a gamepad, when one is due. */
bool command_repeat(CommandReader *reader, const Controls *controls, int64_t now, Command *command);

/* The key or button that gives the command, for hints. A pad's is named as on an Xbox pad. */
KeyLabel command_label(const InputHost *host, CommandKind kind, Device device);
