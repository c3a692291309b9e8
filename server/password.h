/* The password, and the wait that makes guessing it slow. Times are in microseconds. */
#pragma once

#include "shared/base/ip.h"

enum {
    /* After each wrong guess, an address must wait twice as long, within these bounds. */
    PASSWORD_FIRST_WAIT_US = 250 * 1000,
    PASSWORD_LONGEST_WAIT_US = 2 * 1000 * 1000,
    PASSWORD_FORGETS_AFTER_US = 60 * 1000 * 1000,
    /* Addresses share this many waits, so that many of them cannot use up memory. */
    PASSWORD_WAITS = 64,
};

typedef struct {
    bool locked;
    uint64_t password;
    struct {
        int64_t until, length;
    } waits[PASSWORD_WAITS];
} PasswordCheck;

typedef enum {
    PASSWORD_RIGHT,
    PASSWORD_WRONG,
    PASSWORD_WAIT, /* the guess was not looked at */
} PasswordAnswer;

/* NULL or "" leaves it unlocked. */
PasswordCheck password_check_make(const char *password);

PasswordAnswer password_try(PasswordCheck *check, Ip ip, uint64_t password, int64_t now);
