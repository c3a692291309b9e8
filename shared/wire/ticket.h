/* The secret with which a client gets its seat back. */
#pragma once

#include <stdint.h>

enum {
    TICKET_BYTES = 16
};

/* All zeros means none. */
typedef struct {
    uint8_t bytes[TICKET_BYTES];
} Ticket;
