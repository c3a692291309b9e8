/* A client must survive whatever its server sends, and never show a world that is out of range. */

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mangle.h"
#include "tests/support/rig.h"

static Script script;

static void send_mangled(Listener *tap, int peer, Packet packet) {
    Listener *network = memory_net_listener(rig_of(tap)->net);
    network->send(network, peer, script_mangle(&script, packet));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script.data = data;
    script.size = size;
    Rig *rig = rig_new_for_fuzzing(script_byte(&script));
    rig->tap.send = send_mangled;
    for (int tick = 0; script.size > 0 && tick < 600; tick++) {
        rig_run(rig, 1.0 / TICKS_PER_SECOND);
        check_view(rig, &rig->guests[tick % FUZZED_GUESTS]);
    }
    rig_free(rig);
    return 0;
}
