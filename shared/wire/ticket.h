/* The secret with which a client gets its seat back. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TICKET_BYTES = 16
};

/* All zeros means none. */
typedef struct {
    uint8_t bytes[TICKET_BYTES];
} Ticket;

/* Takes as long wherever the two differ, so its timing gives no byte away. */
static inline bool secrets_equal(const uint8_t *a, const uint8_t *b, int size) {
    int differences = 0;
    for (int i = 0; i < size; i++) {
        differences |= a[i] ^ b[i];
    }
    return differences == 0;
}

static inline bool ticket_equal(const Ticket *a, const Ticket *b) {
    return secrets_equal(a->bytes, b->bytes, TICKET_BYTES);
}

static inline bool ticket_is_none(const Ticket *ticket) {
    return ticket_equal(ticket, &(Ticket){{0}});
}
