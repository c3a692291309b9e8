/* Where SDL meets the game: key names, events, gamepads, the clipboard and the letterbox. */
#include "tests/support/check.h"

#include "client/desktop/devices.h"
#include "client/desktop/events.h"
#include "client/desktop/window.h"
#include "client/input/command.h"
#include "shared/base/numbers.h"

TEST(every_key_is_named_and_found_as_sdl_does_it) {
    assert_int_equal(KEY_COUNT, SDL_NUM_SCANCODES);
    for (int key = 0; key < KEY_COUNT; key++) {
        char name[KEY_NAME_SIZE];
        SDL_strlcpy(name, SDL_GetScancodeName((SDL_Scancode)key), sizeof name);
        if (!name[0] && key > SDL_SCANCODE_AUDIOFASTFORWARD) {
            continue; /* an older SDL lacks the last few */
        }
        assert_string_equal(key_name((Key)key), name);
        assert_int_equal(key_find(name), SDL_GetScancodeFromName(name));
        assert_int_equal(key_find(SDL_strlwr(name)), SDL_GetScancodeFromName(name));
    }
    assert_int_equal(key_find("Spac"), KEY_NONE);
    assert_int_equal(key_find("Spaces"), KEY_NONE);
}

TEST(the_listed_keys_are_where_their_names_say) {
    static const struct {
        Key key;
        const char *name;
    } keys[] = {{KEY_Z, "Z"},     {KEY_SPACE, "Space"},   {KEY_SLASH, "/"}, {KEY_F3, "F3"},
                {KEY_F12, "F12"}, {KEY_DELETE, "Delete"}, {KEY_UP, "Up"},   {KEY_KP_3, "Keypad 3"}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_string_equal(key_name(keys[i].key), keys[i].name);
    }
}

static CommandKind command_of(SDL_Event from) {
    InputEvent event;
    Command command;
    bool asks = events_translate(&from, &event) &&
                command_read(&(CommandReader){0}, &(Controls){0}, &event, -1, 0, &command);
    return asks ? command.kind : COMMAND_NONE;
}

static bool pastes(SDL_Scancode place, SDL_Keycode letter, Uint16 held) {
    SDL_Keysym key = {.scancode = place, .sym = letter, .mod = held};
    return command_of((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}}) == COMMAND_PASTE;
}

TEST(pasting_goes_by_the_letter_or_else_by_the_place) {
    assert_true(pastes(SDL_SCANCODE_PERIOD, SDLK_v, KMOD_LCTRL));
    assert_false(pastes(SDL_SCANCODE_V, SDLK_k, KMOD_LCTRL));
    assert_true(pastes(SDL_SCANCODE_V, 0x43c, KMOD_LGUI)); /* Cyrillic */
    assert_true(pastes(SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_RSHIFT));
    assert_false(pastes(SDL_SCANCODE_V, SDLK_v, KMOD_NONE));
}

TEST(the_mouse_commands_unless_it_rests) {
    static const struct {
        SDL_Event event;
        CommandKind kind;
    } cases[] = {
        {{.motion = {.type = SDL_MOUSEMOTION, .x = 5}}, COMMAND_NONE},
        {{.motion = {.type = SDL_MOUSEMOTION, .yrel = 1}}, COMMAND_POINT},
        {{.motion = {.type = SDL_MOUSEMOTION, .xrel = 1, .state = SDL_BUTTON_LMASK}}, COMMAND_DRAG},
        {{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}}, COMMAND_CLICK},
        {{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}}, COMMAND_BACK},
        {{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_MIDDLE}}, COMMAND_NONE},
        {{.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}}, COMMAND_DOWN},
        {{.wheel = {.type = SDL_MOUSEWHEEL, .x = 1}}, COMMAND_NONE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(command_of(cases[i].event), cases[i].kind);
    }
}

typedef struct {
    Window window;
    Devices devices;
    Controls controls;
} Desktop;

static void desktop_open(Desktop *desktop) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Error error;
    assert_true(devices_open(&desktop->devices, &error));
    assert_true(window_open(&desktop->window, (WindowPlace){0}, (WindowStyle){0}, &error));
    desktop->controls = (Controls){.host = desktop->devices.input};
}

static void desktop_close(Desktop *desktop) {
    window_close(&desktop->window);
    devices_close(&desktop->devices);
    SDL_Quit();
}

/* The buttons that are held once every event has been taken. */
static Input poll_all(Desktop *desktop) {
    InputEvent event;
    SDL_PumpEvents();
    while (window_poll(&desktop->window, &event)) {
        controls_handle(&desktop->controls, &event);
    }
    return desktop->controls.hands[0].held;
}

static int note_rumble(void *noted, Uint16 low, Uint16 high) {
    *(int *)noted = low + high;
    return 0;
}

TEST(a_gamepad_comes_moves_shakes_and_goes) {
    static const struct {
        int button;
        Input input;
    } buttons[] = {{SDL_CONTROLLER_BUTTON_A, INPUT_UP},
                   {SDL_CONTROLLER_BUTTON_X, INPUT_A},
                   {SDL_CONTROLLER_BUTTON_B, INPUT_B},
                   {SDL_CONTROLLER_BUTTON_Y, INPUT_C},
                   {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, INPUT_RIGHT},
                   {SDL_CONTROLLER_BUTTON_LEFTSTICK, 0}};
    Desktop desktop;
    desktop_open(&desktop);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    int shaken = 0;
    int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .userdata = &shaken,
                                   .Rumble = note_rumble});
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    poll_all(&desktop);
    int plugged = pads_count(&desktop.controls.pads);
    assert_true(plugged > 0);

    for (int i = 0; i < COUNT_OF(buttons); i++) {
        SDL_JoystickSetVirtualButton(pad, buttons[i].button, 1);
        assert_int_equal(poll_all(&desktop), buttons[i].input);
        SDL_JoystickSetVirtualButton(pad, buttons[i].button, 0);
        assert_int_equal(poll_all(&desktop), 0);
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MAX);
    assert_int_equal(poll_all(&desktop), 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, INT16_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
    assert_int_equal(poll_all(&desktop), INPUT_LEFT | INPUT_DOWN);

    controls_rumble(&desktop.controls, 0, 1, 60000);
    assert_int_equal(shaken, 2 * UINT16_MAX);

    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    assert_int_equal(poll_all(&desktop), 0);
    assert_int_equal(pads_count(&desktop.controls.pads), plugged - 1);
    assert_null(SDL_GameControllerFromInstanceID(id));
    desktop_close(&desktop);
}

/* A virtual pad, with a mapping for either use of the labels, as SDL has for the real one. */
TEST(a_nintendo_pad_goes_by_position_and_has_its_own_letters) {
    Desktop desktop;
    desktop_open(&desktop);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .nbuttons = 4,
                                   .vendor_id = 0x057e,
                                   .product_id = 0x2009});
    char guid[33], mapping[160];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
    for (int labels = 0; labels < 2; labels++) {
        snprintf(mapping, sizeof mapping,
                 "%s,Pro,%s,hint:%sSDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", guid,
                 labels ? "a:b1,b:b0,x:b3,y:b2" : "a:b0,b:b1,x:b2,y:b3", labels ? "" : "!");
        assert_true(SDL_GameControllerAddMapping(mapping) >= 0);
    }
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    poll_all(&desktop);
    SDL_JoystickSetVirtualButton(pad, 0, 1); /* the south one, which says B */
    assert_int_equal(poll_all(&desktop), INPUT_UP);
    const Pad *known = desktop.controls.pads.slots;
    while (known->id != SDL_JoystickInstanceID(pad)) {
        known++;
    }
    assert_string_equal(pad_cap(known->letters, "A"), "B");
    SDL_JoystickClose(pad);
    desktop_close(&desktop);
}

TEST(a_dropped_file_is_passed_on) {
    Desktop desktop;
    desktop_open(&desktop);
    poll_all(&desktop);
    static SDL_Event drop = {.type = SDL_DROPFILE};
    drop.drop.file = SDL_strdup("a b.json"); /* the window frees it */
    SDL_PushEvent(&drop);
    InputEvent event;
    assert_true(window_poll(&desktop.window, &event) && event.kind == INPUT_EVENT_FILE);
    assert_string_equal(event.path, "a b.json");
    desktop_close(&desktop);
}

TEST(the_clipboard_and_the_key_caps_come_from_the_desktop) {
    Desktop desktop;
    desktop_open(&desktop);
    const InputHost *host = &desktop.devices.input;
    assert_string_equal(input_host_clipboard(host), "");
    SDL_SetClipboardText("穴");
    assert_string_equal(input_host_clipboard(host), "穴");
    assert_string_equal(host->key_cap(host->context, KEY_W), "W");
    assert_string_equal(key_label(host, KEY_NONE).text, "-");
    desktop_close(&desktop);
}

TEST(the_frame_is_centred_and_keeps_its_shape) {
    static const struct {
        int width, height;
        bool fitted;
        SDL_Rect box;
    } cases[] = {
        {1920, 1080, false, {320, 60, 1280, 960}}, {1920, 1080, true, {240, 0, 1440, 1080}},
        {700, 1000, false, {30, 260, 640, 480}},   {700, 1000, true, {0, 237, 700, 525}},
        {160, 200, false, {0, 40, 160, 120}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SDL_Rect box = window_letterbox(cases[i].width, cases[i].height, cases[i].fitted);
        assert_memory_equal(&box, &cases[i].box, sizeof box);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_named_and_found_as_sdl_does_it),
        cmocka_unit_test(the_listed_keys_are_where_their_names_say),
        cmocka_unit_test(pasting_goes_by_the_letter_or_else_by_the_place),
        cmocka_unit_test(the_mouse_commands_unless_it_rests),
        cmocka_unit_test(a_gamepad_comes_moves_shakes_and_goes),
        cmocka_unit_test(a_nintendo_pad_goes_by_position_and_has_its_own_letters),
        cmocka_unit_test(a_dropped_file_is_passed_on),
        cmocka_unit_test(the_clipboard_and_the_key_caps_come_from_the_desktop),
        cmocka_unit_test(the_frame_is_centred_and_keeps_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
