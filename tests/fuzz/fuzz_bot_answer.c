/* Any line from a user's program. It may never press more than buttons. */
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

#include "client/tools/bot/pilot.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input buttons = 0;
    Error error;
    bool understood = pilot_read_answer((const char *)data, size, &buttons, &error);
    if ((buttons & ~INPUT_BUTTONS) || (!understood && buttons)) {
        abort();
    }
    return 0;
}
