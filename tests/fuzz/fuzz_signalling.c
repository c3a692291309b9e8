/* Any text as an offer. A fingerprint that is read must be the one that was written. */
#include "tests/fuzz/fuzz.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/net/webrtc/signalling.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    Fingerprint fingerprint;
    if (signalling_read_offer(text, &fingerprint)) {
        json_t *offer = json_loads(text, 0, NULL);
        FingerprintText read = fingerprint_text(fingerprint);
        text_lower(read.text);
        if (!text_matches(json_string_value(json_object_get(offer, "fingerprint")), read.text)) {
            abort();
        }
        json_decref(offer);
    }
    free(text);
    return 0;
}
