/* Turns keys and gamepads into the buttons of one or two cavemen. */
#pragma once

#include "client/input/bindings.h"
#include "client/input/pads.h"

typedef struct {
    Input held;
    Input pressed; /* since the last tick, even if already let go */
    Input given;   /* on the last tick */
} Hands;

/* Starts zeroed, but for `host` and `bindings`. */
typedef struct {
    InputHost host;
    Bindings bindings;
    Pads pads;
    bool keys[KEY_COUNT]; /* which are down */
    bool two_players;     /* else everything moves player 0, and Space works too */
    bool pads_swapped;    /* the first pad is player 1's, not player 0's */
    Input thumb;          /* what Space and a pad's south button press; 0 stands for INPUT_UP */
    Hands hands[SEAT_COUNT];
} Controls;

/* Takes every event. Returns the slot of the pad that it concerns, or -1. */
int controls_handle(Controls *controls, const InputEvent *event);

/* Gives Space and the south button another job. */
void controls_set_thumb(Controls *controls, Input thumb);

/* The buttons for one tick. A tap that began and ended since the last tick counts. */
Input controls_take(Controls *controls, int player);

/* Forgets presses that no tick has taken, such as those that worked a menu. */
void controls_forget_taps(Controls *controls);

/* Whose gamepad is in `slot`. */
int controls_pad_player(const Controls *controls, int slot);

/* Shakes that player's gamepads, with `strength` from 0 to 1. */
void controls_rumble(const Controls *controls, int player, float strength, int milliseconds);
