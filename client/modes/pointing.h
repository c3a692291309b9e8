/* Play by pointing. A click is an order, which the mode carries out by pressing the player's
 * buttons for him. So the rules, the wire and replays know nothing of mice and fingers. */
#pragma once

#include "client/draw/canvas.h"
#include "shared/rules/view.h"

/* What one player has asked for. Zeroed, it is nothing. */
typedef struct {
    int kind, x, y, value; /* the mode's own */
    Input tap;             /* the buttons that are being pressed for it */
    int tap_age;           /* in ticks */
    bool tap_seen;         /* the world has shown them held */
} Order;

typedef enum {
    GESTURE_HOVER,
    GESTURE_CLICK,
    GESTURE_TAP, /* of a finger, which cannot hover first */
} Gesture;

typedef struct {
    /* Whether that place means something to that seat. If so, `order` may have changed. */
    bool (*point)(Order *order, const View *view, int seat, Spot at, Gesture gesture);
    /* Back closes what that seat has open. False if it has nothing, so that the screen takes it. */
    bool (*back)(Order *order, const View *view, int seat);
    /* The buttons for the next tick of the view's own seat. */
    Input (*carry_out)(Order *order, const View *view);
} Pointing;
