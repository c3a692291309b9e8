/* Damages one tick of a match that is being played, on its way to the server or to the clients.
 *
 * The other two packet fuzzers spend nearly all their time getting to a match. This one keeps its
 * matches from one input to the next, so a finding may need the inputs before it as well: run it
 * again with the same FUZZ_SEED and corpus. */

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mangle.h"

enum {
    MATCHES_KEPT = 4,
    COUNTDOWN_SECONDS = 4,
};

static Script script;
static bool damages_server;

static bool receive_mangled(Listener *tap, PeerEvent *event) {
    return script_receive(damages_server ? &script : NULL, tap, event);
}

static void send_mangled(Listener *tap, int peer, Packet packet) {
    Listener *network = memory_net_listener(rig_of(tap)->net);
    network->send(network, peer, damages_server ? packet : script_mangle(&script, packet));
}

static bool is_running(const Rig *rig) {
    for (int i = 0; i < FUZZED_GUESTS; i++) {
        const Guest *guest = &rig->guests[i];
        const RoomState *room = rig_room(guest);
        if (session_state(guest->session) != SESSION_JOINED || !room ||
            room->stage != STAGE_MATCH || room->paused_by != NO_SEAT) {
            return false;
        }
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Rig *rigs[MATCHES_KEPT];
    script.size = 0;
    uint8_t first = size > 0 ? data[0] : 0;
    Rig **rig = &rigs[first % MATCHES_KEPT];
    if (!*rig || !is_running(*rig)) {
        if (*rig) {
            rig_free(*rig);
        }
        *rig = rig_new_for_fuzzing(first);
        rig_run(*rig, COUNTDOWN_SECONDS);
        (*rig)->tap.receive = receive_mangled;
        (*rig)->tap.send = send_mangled;
    }
    script.data = data;
    script.size = size;
    damages_server = script_byte(&script) & 64;
    rig_run(*rig, 1.0 / TICKS_PER_SECOND);
    if (!damages_server) {
        check_view(*rig, &(*rig)->guests[(*rig)->now / TICK_US % FUZZED_GUESTS]);
    }
    return 0;
}
