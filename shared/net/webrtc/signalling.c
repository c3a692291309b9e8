#include "shared/net/webrtc/signalling.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

FingerprintText fingerprint_text(Fingerprint fingerprint) {
    static const char digits[] = "0123456789ABCDEF";
    FingerprintText text;
    for (size_t i = 0; i < sizeof fingerprint.sha256; i++) {
        text.text[3 * i] = digits[fingerprint.sha256[i] >> 4];
        text.text[3 * i + 1] = digits[fingerprint.sha256[i] & 15];
        text.text[3 * i + 2] = ':';
    }
    text.text[sizeof text.text - 1] = '\0';
    return text;
}

static bool parse_fingerprint(const char *text, Fingerprint *fingerprint) {
    for (size_t i = 0; i < sizeof fingerprint->sha256; i++, text += 3) {
        if (!isxdigit((unsigned char)text[0]) || !isxdigit((unsigned char)text[1]) ||
            text[2] != (i + 1 < sizeof fingerprint->sha256 ? ':' : '\0')) {
            return false;
        }
        fingerprint->sha256[i] = (uint8_t)strtoul(text, NULL, 16);
    }
    return true;
}

bool signalling_read_offer(const char *text, Fingerprint *fingerprint) {
    json_t *message = json_loads(text, 0, NULL);
    const char *type = json_string_value(json_object_get(message, "type"));
    const char *digits = json_string_value(json_object_get(message, "fingerprint"));
    bool is_offer =
        type && digits && strcmp(type, "offer") == 0 && parse_fingerprint(digits, fingerprint);
    json_decref(message);
    return is_offer;
}

bool signalling_write_answer(const Answer *answer, char *text, size_t size) {
    json_t *message = json_pack("{ss ss ss ss si s[s*s*]}", "type", "answer", "ufrag",
                                answer->credentials.ufrag, "pwd", answer->credentials.password,
                                "fingerprint", fingerprint_text(answer->fingerprint).text, "port",
                                answer->port, "hosts", answer->hosts[0], answer->hosts[1]);
    size_t length = message ? json_dumpb(message, text, size, JSON_COMPACT) : 0;
    json_decref(message);
    bool fits = length > 0 && length < size;
    text[fits ? length : 0] = '\0';
    return fits;
}
