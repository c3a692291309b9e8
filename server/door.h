/* The password, and the wait that makes guessing it slow. Times are in microseconds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    /* After each wrong guess, an address must wait twice as long, within these bounds. */
    DOOR_FIRST_WAIT_US = 250 * 1000,
    DOOR_LONGEST_WAIT_US = 2 * 1000 * 1000,
    DOOR_FORGETS_AFTER_US = 60 * 1000 * 1000,
    /* Addresses share this many waits, so that many of them cannot use up memory. */
    DOOR_WAITS = 64,
};

typedef struct {
    bool locked;
    uint64_t password;
    struct {
        int64_t until, length;
    } waits[DOOR_WAITS];
} Door;

typedef enum {
    DOOR_OPEN,
    DOOR_WRONG,
    DOOR_WAIT, /* the guess was not looked at */
} DoorAnswer;

/* NULL or "" leaves it unlocked. */
Door door_make(const char *password);

DoorAnswer door_try(Door *door, uint32_t ip, uint64_t password, int64_t now);
