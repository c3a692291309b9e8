/* A user's BMP. A whole one is large, so the input is also tried with its end repeated: a few
 * bytes then stand for a complete picture. */
#include <string.h>

#include "client/desktop/devices.h"
#include "tests/fuzz/fuzz.h"

enum {
    WHOLE_SIZE = SKIN_WIDTH * SKIN_HEIGHT * 4 + 2048,
    REPEATED = 7,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Skin skin;
    static Canvas canvas;
    static uint8_t whole[WHOLE_SIZE];
    static Devices devices;
    Error error;
    if (!devices.art.decode_bmp) {
        devices_open(&devices, &error); /* no font is needed */
    }
    skin_parse(&skin, devices.art.decode_bmp, data, size, "fuzz.bmp", &error);
    if (size < REPEATED || size > sizeof whole) {
        return 0;
    }
    memcpy(whole, data, size);
    for (size_t at = size, block = REPEATED; at < sizeof whole; at += block, block *= 2) {
        memcpy(&whole[at], &whole[at - block],
               at + block > sizeof whole ? sizeof whole - at : block);
    }
    if (skin_parse(&skin, devices.art.decode_bmp, whole, sizeof whole, "fuzz.bmp", &error)) {
        skin_draw(&canvas, &skin, ANIMATION_CALL, 4, 20, (PictureStyle){.frame = 1});
    }
    return 0;
}
