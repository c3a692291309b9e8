/* Keys are places on a keyboard, not letters, so WASD stays a cross on AZERTY. */
#pragma once

#include <stdint.h>

/* A USB HID usage number, below KEY_COUNT. Those from 256 up are media keys and the like. */
typedef uint16_t Key;

/* Called after what a US keyboard has there. Keys that are not listed work too. */
/* clang-format off */
enum {
    KEY_NONE = 0,
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_RETURN = 40, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    KEY_COMMA = 54, KEY_PERIOD, KEY_SLASH,
    KEY_F3 = 60, KEY_F11 = 68, KEY_F12,
    KEY_INSERT = 73, KEY_HOME, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_KP_ENTER = 88, KEY_KP_1, KEY_KP_2, KEY_KP_3,
    KEY_COUNT = 512
};
/* clang-format on */

/* What the settings file calls the key, in any layout; "" if it has no name. */
const char *key_name(Key key);

/* Ignores letter case. KEY_NONE if no key has that name. */
Key key_find(const char *name);
