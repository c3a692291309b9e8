#include "server/guesses.h"

#include "shared/base/hash.h"
#include "shared/base/numbers.h"

int guesses_wait_of(Ip ip) {
    size_t counted = ip_is_v4(ip) ? sizeof ip : sizeof ip / 2; /* one home has a whole /64 */
    return (int)(hash_bytes(HASH_START, &ip, counted) % GUESS_WAITS);
}

bool guesses_must_wait(const Guesses *guesses, Ip ip, int64_t now) {
    return now < guesses->waits[guesses_wait_of(ip)].until;
}

void guesses_note_wrong(Guesses *guesses, Ip ip, int64_t now) {
    int64_t *until = &guesses->waits[guesses_wait_of(ip)].until;
    int64_t *length = &guesses->waits[guesses_wait_of(ip)].length;
    bool forgotten = now - *until > GUESS_FORGOTTEN_AFTER_US;
    *length = clamp_int64(forgotten ? 0 : *length * 2, GUESS_FIRST_WAIT_US, GUESS_LONGEST_WAIT_US);
    *until = now + *length;
}
