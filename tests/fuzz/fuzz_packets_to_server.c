/* A server must survive whatever its clients send. */

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mangle.h"
#include "tests/support/rig.h"

static Script script;

static bool receive_mangled(Listener *tap, PeerEvent *event) {
    return script_receive(&script, tap, event);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script.data = data;
    script.size = size;
    Rig *rig = rig_new_for_fuzzing(script_byte(&script));
    rig->tap.receive = receive_mangled;
    for (int tick = 0; script.size > 0 && tick < 600; tick++) {
        rig_run(rig, 1.0 / TICKS_PER_SECOND);
    }
    rig_free(rig);
    return 0;
}
