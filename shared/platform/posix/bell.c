#include "shared/platform/bell.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "shared/platform/time.h"

bool bell_open(Bell *bell) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        *bell = (Bell){NO_SOCKET, NO_SOCKET};
        return false;
    }
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    *bell = (Bell){ends[0], ends[1]};
    return true;
}

void bell_close(Bell bell) {
    if (bell.heard != NO_SOCKET) {
        close(bell.heard);
        close(bell.rung);
    }
}

void bell_ring(Bell bell) {
    send(bell.rung, "!", 1, 0);
}

void bell_hush(Bell bell) {
    char rings[64];
    while (recv(bell.heard, rings, sizeof rings, 0) == sizeof rings) {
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
