/* A QR code, for a phone's camera to read from the lobby or a terminal. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    QR_MAX_SIDE = 77, /* holds 520 bytes */
    QR_MARGIN = 4,    /* the light modules that the standard wants all round */
};

typedef struct {
    int side; /* in modules, without the margin; 0 if the text was too long */
    uint8_t packed[(QR_MAX_SIDE * QR_MAX_SIDE + 7) / 8 + 1];
} QrCode;

/* The smallest code that holds `text`. It takes about a millisecond, so keep the result. */
QrCode qr_make(const char *text);

/* False outside the code, so that the margin can be drawn by the same loop. */
bool qr_is_dark(const QrCode *code, int x, int y);
