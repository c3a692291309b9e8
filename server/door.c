#include "server/door.h"

#include "shared/base/hash.h"
#include "shared/base/numbers.h"
#include "shared/wire/messages.h"

Door door_make(const char *password) {
    return (Door){.locked = password && password[0], .password = password_digest(password)};
}

DoorAnswer door_try(Door *door, uint32_t ip, uint64_t password, int64_t now) {
    if (!door->locked) {
        return DOOR_OPEN;
    }
    size_t index = hash_bytes(HASH_START, &ip, sizeof ip) % DOOR_WAITS;
    int64_t *until = &door->waits[index].until;
    int64_t *length = &door->waits[index].length;
    if (now < *until) {
        return DOOR_WAIT;
    }
    if (password == door->password) {
        return DOOR_OPEN;
    }
    bool forgotten = now - *until > DOOR_FORGETS_AFTER_US;
    *length = clamp_int64(forgotten ? 0 : *length * 2, DOOR_FIRST_WAIT_US, DOOR_LONGEST_WAIT_US);
    *until = now + *length;
    return DOOR_WRONG;
}
