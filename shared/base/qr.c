#include "shared/base/qr.h"

#include <qrcodegen.h>

enum {
    LARGEST_VERSION = (QR_MAX_SIDE - 17) / 4
};

QrCode qr_make(const char *text) {
    QrCode code = {0};
    uint8_t scratch[qrcodegen_BUFFER_LEN_FOR_VERSION(LARGEST_VERSION)];
    _Static_assert(sizeof scratch == sizeof code.packed, "the library wants two of this size");
    /* A screen has no smudges, so fewer and larger modules help more than error correction. */
    if (qrcodegen_encodeText(text, scratch, code.packed, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                             LARGEST_VERSION, qrcodegen_Mask_AUTO, true)) {
        code.side = qrcodegen_getSize(code.packed);
    }
    return code;
}

bool qr_is_dark(const QrCode *code, int x, int y) {
    return code->side > 0 && qrcodegen_getModule(code->packed, x, y);
}
