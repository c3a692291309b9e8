#include "shared/platform/bell.h"

#include "shared/platform/berkeley.h"
#include "shared/platform/native/calls.h"
#include "shared/platform/time.h"

bool bell_open(Bell *bell) {
    Socket ends[2];
    bool opened = socket_pair(ends);
    *bell = opened ? (Bell){ends[0], ends[1]} : (Bell){NO_SOCKET, NO_SOCKET};
    return opened;
}

void bell_close(Bell bell) {
    if (bell.heard != NO_SOCKET) {
        socket_close(bell.heard);
        socket_close(bell.rung);
    }
}

void bell_ring(Bell bell) {
    send(system_socket(bell.rung), "!", 1, 0);
}

void bell_hush(Bell bell) {
    char rings[64];
    while (recv(system_socket(bell.heard), rings, sizeof rings, 0) > 0) {
    }
}

bool bell_wait(Bell bell, int64_t timeout_us) {
    int64_t deadline = platform_now_us() + timeout_us;
    while (!platform_wait(&bell.heard, 1, deadline - platform_now_us())) {
        if (platform_now_us() >= deadline) {
            return false;
        }
    }
    return true;
}
