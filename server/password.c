#include "server/password.h"

#include "shared/base/hash.h"
#include "shared/base/numbers.h"
#include "shared/wire/messages.h"

PasswordCheck password_check_make(const char *password) {
    return (PasswordCheck){.locked = password && password[0],
                           .password = password_digest(password)};
}

PasswordAnswer password_try(PasswordCheck *check, Ip ip, uint64_t password, int64_t now) {
    if (!check->locked) {
        return PASSWORD_RIGHT;
    }
    size_t index = hash_bytes(HASH_START, &ip, sizeof ip) % PASSWORD_WAITS;
    int64_t *until = &check->waits[index].until;
    int64_t *length = &check->waits[index].length;
    if (now < *until) {
        return PASSWORD_WAIT;
    }
    if (password == check->password) {
        return PASSWORD_RIGHT;
    }
    bool forgotten = now - *until > PASSWORD_FORGETS_AFTER_US;
    *length =
        clamp_int64(forgotten ? 0 : *length * 2, PASSWORD_FIRST_WAIT_US, PASSWORD_LONGEST_WAIT_US);
    *until = now + *length;
    return PASSWORD_WRONG;
}
