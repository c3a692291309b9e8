/* The waits of socket.h. */
#ifdef __linux__
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's switch for ppoll */
#else
#define _DARWIN_UNLIMITED_SELECT /* NOLINT(bugprone-reserved-identifier): sets of any size */
#define FD_SETSIZE 10240
#endif

#include "shared/platform/socket.h"

#include <poll.h>
#include <sys/select.h>

#include "shared/platform/posix/span.h"

/* Plain poll counts in milliseconds, which is too coarse for a tick of 16.667. */
void platform_wait_which(const Socket *sockets, int count, int64_t timeout_us, bool *readable) {
    struct timespec span = span_of(timeout_us);
    count = min_int(count, PLATFORM_WAIT_MAX_SOCKETS);
#ifdef __linux__
    struct pollfd watched[PLATFORM_WAIT_MAX_SOCKETS];
    for (int i = 0; i < count; i++) {
        watched[i] = (struct pollfd){.fd = sockets[i], .events = POLLIN};
    }
    bool any = ppoll(count > 0 ? watched : NULL, (nfds_t)count, &span, NULL) > 0;
    for (int i = 0; i < count; i++) {
        readable[i] = any && watched[i].revents;
    }
#else
    fd_set watched;
    FD_ZERO(&watched);
    int highest = -1;
    for (int i = 0; i < count; i++) {
        if (sockets[i] >= 0 && sockets[i] < FD_SETSIZE) {
            FD_SET(sockets[i], &watched);
            highest = max_int(highest, sockets[i]);
        }
    }
    bool any = pselect(highest + 1, &watched, NULL, NULL, &span, NULL) > 0;
    for (int i = 0; i < count; i++) {
        readable[i] =
            any && sockets[i] >= 0 && sockets[i] <= highest && FD_ISSET(sockets[i], &watched);
    }
#endif
}
