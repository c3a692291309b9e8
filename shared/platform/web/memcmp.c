/* wasi-libc compares a byte at a time, and the game compares whole worlds on every tick. */
#include <stdint.h>
#include <string.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int memcmp(const void *first, const void *second, size_t size) {
    const unsigned char *a = first, *b = second;
    size_t at = 0;
    for (uint64_t x, y; at + sizeof x <= size; at += sizeof x) {
        memcpy(&x, a + at, sizeof x);
        memcpy(&y, b + at, sizeof y);
        if (x != y) {
            break;
        }
    }
    while (at < size && a[at] == b[at]) {
        at++;
    }
    return at < size ? a[at] - b[at] : 0;
}
