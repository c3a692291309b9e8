/* The wait that makes guessing a password or a room's code slow. Times are in microseconds. */
#pragma once

#include "shared/base/ip.h"

enum {
    /* After each wrong guess, an address must wait twice as long, within these bounds. */
    GUESS_FIRST_WAIT_US = 250 * 1000,
    GUESS_LONGEST_WAIT_US = 2 * 1000 * 1000,
    GUESS_FORGOTTEN_AFTER_US = 60 * 1000 * 1000,
    /* Addresses share this many waits, so that many of them cannot use up memory. */
    GUESS_WAITS = 64,
};

/* Starts zeroed. */
typedef struct {
    struct {
        int64_t until, length;
    } waits[GUESS_WAITS];
} Guesses;

/* Which of the waits is that address's. */
int guesses_wait_of(Ip ip);

bool guesses_must_wait(const Guesses *guesses, Ip ip, int64_t now);
void guesses_note_wrong(Guesses *guesses, Ip ip, int64_t now);
