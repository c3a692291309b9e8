#include "tests/support/client/driver.h"

#include "tests/support/check.h"

static int count_rumble(void *context, Uint16 low, Uint16 high) {
    *(int *)context += low > 0 || high > 0;
    return 0;
}

SDL_Joystick *driver_plug_pad(Driver *driver) {
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = PAD_BUTTON_COUNT,
                                   .userdata = &driver->rumbles,
                                   .Rumble = count_rumble});
    assert_true(index >= 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    driver_frames(driver, 2);
    return pad;
}

void driver_unplug_pad(Driver *driver, SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    driver_frames(driver, 1);
}

void driver_pad_hold(Driver *driver, SDL_Joystick *pad, PadButton button,
                     bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
    driver_frames(driver, 1);
}

void driver_pad_press(Driver *driver, SDL_Joystick *pad, PadButton button) {
    driver_pad_hold(driver, pad, button, true);
    driver_pad_hold(driver, pad, button, false);
}

void driver_pad_lean(Driver *driver, SDL_Joystick *pad, int x, int y) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)x), 0);
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)y), 0);
    driver_frames(driver, 1);
}
