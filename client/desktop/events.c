#include "client/desktop/events.h"

static const Uint8 CONTROLLER_BUTTONS[PAD_BUTTON_COUNT] = {
    [PAD_SOUTH] = SDL_CONTROLLER_BUTTON_A,
    [PAD_EAST] = SDL_CONTROLLER_BUTTON_B,
    [PAD_WEST] = SDL_CONTROLLER_BUTTON_X,
    [PAD_NORTH] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_SELECT] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static bool is_paste(const SDL_Keysym *key) {
    /* Shortcuts go by the letter, unlike moves; without Latin letters, by the place. */
    bool v = key->sym == SDLK_v || (key->sym > SDLK_DELETE && key->scancode == SDL_SCANCODE_V);
    return (v && (key->mod & (KMOD_CTRL | KMOD_GUI))) ||
           (key->scancode == SDL_SCANCODE_INSERT && (key->mod & KMOD_SHIFT));
}

static bool translate_mouse(const SDL_Event *from, InputEvent *event) {
    switch (from->type) {
    case SDL_MOUSEMOTION:
        *event = (InputEvent){INPUT_EVENT_POINTER_MOVE, .x = from->motion.x, .y = from->motion.y,
                              .dragging = (from->motion.state & SDL_BUTTON_LMASK) != 0};
        /* A window that opens under a resting mouse gets a motion too, which must not pick a row.
         */
        return from->motion.xrel || from->motion.yrel;
    case SDL_MOUSEBUTTONDOWN:
        *event = (InputEvent){INPUT_EVENT_POINTER_PRESS, .x = from->button.x, .y = from->button.y,
                              .secondary = from->button.button == SDL_BUTTON_RIGHT};
        return event->secondary || from->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        *event = (InputEvent){INPUT_EVENT_WHEEL, .amount = from->wheel.y};
        return true;
    default:
        return false;
    }
}

static bool translate_pad_button(const SDL_ControllerButtonEvent *from, InputEvent *event) {
    bool down = from->type == SDL_CONTROLLERBUTTONDOWN;
    for (PadButton button = 0; button < PAD_BUTTON_COUNT; button++) {
        if (CONTROLLER_BUTTONS[button] == from->button) {
            *event = (InputEvent){down ? INPUT_EVENT_PAD_DOWN : INPUT_EVENT_PAD_UP,
                                  .pad = from->which, .button = button};
            return true;
        }
    }
    return false;
}

static PadLetters letters_of(int index) {
    enum {
        NINTENDO = 0x057e,
        SONY = 0x054c
    };
    SDL_GameControllerType type = SDL_GameControllerTypeForIndex(index);
    Uint16 maker = SDL_JoystickGetDeviceVendor(index);
    if (maker == NINTENDO || type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) {
        return LETTERS_NINTENDO;
    }
    return maker == SONY || type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4
               ? LETTERS_PLAYSTATION
               : LETTERS_XBOX;
}

static bool translate_pad(const SDL_Event *from, InputEvent *event) {
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED: /* only here is `which` an index, and not an ID */
        *event = (InputEvent){INPUT_EVENT_PAD_ADDED,
                              .pad = SDL_JoystickGetDeviceInstanceID(from->cdevice.which),
                              .letters = letters_of(from->cdevice.which)};
        return SDL_GameControllerFromInstanceID(event->pad) ||
               SDL_GameControllerOpen(from->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        *event = (InputEvent){INPUT_EVENT_PAD_REMOVED, .pad = from->cdevice.which};
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->pad)); /* takes NULL */
        return true;
    case SDL_CONTROLLERAXISMOTION: {
        bool across = from->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX;
        *event = (InputEvent){across ? INPUT_EVENT_PAD_STICK_X : INPUT_EVENT_PAD_STICK_Y,
                              .pad = from->caxis.which,
                              .amount = SDL_max(from->caxis.value, -PAD_STICK_MAX)};
        return across || from->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return translate_pad_button(&from->cbutton, event);
    default:
        return false;
    }
}

bool events_translate(const SDL_Event *from, InputEvent *event) {
    switch (from->type) {
    case SDL_QUIT:
        *event = (InputEvent){.kind = INPUT_EVENT_QUIT};
        return true;
    case SDL_WINDOWEVENT: {
        bool minimized = from->window.event == SDL_WINDOWEVENT_MINIMIZED;
        *event = (InputEvent){.kind = minimized ? INPUT_EVENT_MINIMIZED : INPUT_EVENT_FOCUS_LOST};
        return minimized || from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
    case SDL_KEYDOWN: /* SDL's scancodes are USB's numbers too */
        *event = (InputEvent){INPUT_EVENT_KEY_DOWN, .key = (Key)from->key.keysym.scancode,
                              .repeat = from->key.repeat != 0, .paste = is_paste(&from->key.keysym),
                              .alt = (from->key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0};
        return true;
    case SDL_KEYUP:
        *event = (InputEvent){INPUT_EVENT_KEY_UP, .key = (Key)from->key.keysym.scancode};
        return true;
    case SDL_DROPFILE:
        *event = (InputEvent){INPUT_EVENT_FILE, .path = from->drop.file};
        return true;
    case SDL_TEXTINPUT:
        *event = (InputEvent){.kind = INPUT_EVENT_TEXT};
        SDL_utf8strlcpy(event->text, from->text.text, sizeof event->text);
        return true;
    default:
        return translate_mouse(from, event) || translate_pad(from, event);
    }
}
