#include "client/input/pads.h"

#include <stdlib.h>

enum {
    /* A stick lets go later than it takes hold, so that one resting on the edge does not buzz. */
    STICK_ENGAGES = 14000,
    STICK_RELEASES = 10000,
};

static int find(const Pads *pads, SDL_JoystickID id) {
    for (int slot = 0; slot < PADS_MAX; slot++) {
        if (pads->slots[slot].device && pads->slots[slot].id == id) {
            return slot;
        }
    }
    return -1;
}

static int plug_in(Pads *pads, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find(pads, id) >= 0) {
        return -1;
    }
    for (int slot = 0; slot < PADS_MAX; slot++) {
        if (!pads->slots[slot].device) {
            pads->slots[slot] = (Pad){.device = SDL_GameControllerOpen(device_index), .id = id};
            return pads->slots[slot].device ? slot : -1;
        }
    }
    return -1;
}

static void unplug(Pad *pad) {
    if (pad->device) {
        SDL_GameControllerClose(pad->device);
    }
    *pad = (Pad){0};
}

static Input lean(int position, Input before, Input negative, Input positive) {
    Input toward = position < 0 ? negative : positive;
    return abs(position) > ((before & toward) ? STICK_RELEASES : STICK_ENGAGES) ? toward : 0;
}

static void move_stick(Pad *pad, const SDL_ControllerAxisEvent *axis) {
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad->stick_x = axis->value;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad->stick_y = axis->value;
    }
    Input vertical = lean(pad->stick_y, pad->stick, INPUT_UP, INPUT_DOWN);
    /* A thumb that drifts while running must not jump or dig. */
    if (abs(pad->stick_y) < abs(pad->stick_x) && !(pad->stick & vertical)) {
        vertical = 0;
    }
    pad->stick = lean(pad->stick_x, pad->stick, INPUT_LEFT, INPUT_RIGHT) | vertical;
}

int pads_handle(Pads *pads, const InputEvent *event) {
    int slot = -1;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        return plug_in(pads, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        slot = find(pads, event->cdevice.which);
        if (slot >= 0) {
            unplug(&pads->slots[slot]);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        slot = find(pads, event->caxis.which);
        if (slot >= 0) {
            move_stick(&pads->slots[slot], &event->caxis);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        slot = find(pads, event->cbutton.which);
        if (slot >= 0 && event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            uint32_t bit = UINT32_C(1) << event->cbutton.button;
            uint32_t others = pads->slots[slot].buttons & ~bit;
            pads->slots[slot].buttons =
                event->type == SDL_CONTROLLERBUTTONUP ? others : others | bit;
        }
        break;
    default:
        break;
    }
    return slot;
}

int pads_count(const Pads *pads) {
    int count = 0;
    for (int slot = 0; slot < PADS_MAX; slot++) {
        count += pads->slots[slot].device != NULL;
    }
    return count;
}

void pads_close(Pads *pads) {
    for (int slot = 0; slot < PADS_MAX; slot++) {
        unplug(&pads->slots[slot]);
    }
}

static Input if_held(const Pad *pad, PadButton button, Input input) {
    return (pad->buttons >> button & 1) ? input : 0;
}

Input pad_directions(const Pad *pad) {
    return pad->stick | if_held(pad, PAD_LEFT, INPUT_LEFT) | if_held(pad, PAD_RIGHT, INPUT_RIGHT) |
           if_held(pad, PAD_UP, INPUT_UP) | if_held(pad, PAD_DOWN, INPUT_DOWN);
}

Input pad_buttons(const Pad *pad, Input south) {
    /* SDL names buttons as on an Xbox pad: A is south, X west, B east and Y north. */
    return pad_directions(pad) | if_held(pad, PAD_SOUTH, south) | if_held(pad, PAD_WEST, INPUT_A) |
           if_held(pad, PAD_EAST, INPUT_B) | if_held(pad, PAD_NORTH, INPUT_C);
}

void pad_release(Pad *pad) {
    *pad = (Pad){.device = pad->device, .id = pad->id};
}
