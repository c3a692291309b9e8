#ifdef __linux__
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's switch for ppoll */
#else
#define _DARWIN_UNLIMITED_SELECT /* NOLINT(bugprone-reserved-identifier): sets of any size */
#define FD_SETSIZE 10240
#endif

#include "shared/base/platform.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "shared/base/numbers.h"

/* A signal handler can reach nothing but a global. */
static atomic_bool stop_requested;

int64_t platform_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return ((int64_t)now.tv_sec + 1) * US_PER_SECOND + now.tv_nsec / 1000;
}

static struct timespec span_of(int64_t duration_us) {
    duration_us = clamp_int64(duration_us, 0, INT64_C(86400) * US_PER_SECOND);
    return (struct timespec){.tv_sec = (time_t)(duration_us / US_PER_SECOND),
                             .tv_nsec = (long)(duration_us % US_PER_SECOND) * 1000};
}

void platform_sleep_us(int64_t duration_us) {
    struct timespec span = span_of(duration_us);
    nanosleep(&span, NULL);
}

/* Plain poll counts in milliseconds, which is too coarse for a tick of 16.667. */
void platform_wait_which(const int *sockets, int count, int64_t timeout_us, bool *readable) {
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

bool platform_wait(const int *sockets, int count, int64_t timeout_us) {
    bool readable[PLATFORM_WAIT_MAX_SOCKETS];
    count = min_int(count, PLATFORM_WAIT_MAX_SOCKETS);
    platform_wait_which(sockets, count, timeout_us, readable);
    return memchr(readable, true, (size_t)count) != NULL;
}

void platform_random(void *bytes, size_t size) {
    const size_t most_at_once = 256;
    for (size_t done = 0; done < size; done += most_at_once) {
        size_t left = size - done;
        if (getentropy((char *)bytes + done, left < most_at_once ? left : most_at_once) != 0) {
            perror("caveman: the system has no random numbers");
            exit(EXIT_FAILURE);
        }
    }
}

void platform_host_name(char *name, size_t size) {
    char full[256] = "";
    gethostname(full, sizeof full - 1);
    full[strcspn(full, ".")] = '\0';
    snprintf(name, size, "%s", full[0] ? full : "Cave");
}

static void note_stop(int signal_number) {
    (void)signal_number;
    atomic_store(&stop_requested, true);
}

void platform_catch_stop_signals(void) {
    struct sigaction action = {.sa_handler = note_stop};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* under nohup it stays ignored */
        sigaction(SIGHUP, &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool platform_stop_requested(void) {
    return atomic_load(&stop_requested);
}

void platform_raise_file_limit(void) {
    const rlim_t wanted = 10240; /* the most that macOS grants */
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static uint32_t ip_of(const struct sockaddr *address) {
    struct sockaddr_in ipv4;
    memcpy(&ipv4, address, sizeof ipv4);
    return ntohl(ipv4.sin_addr.s_addr);
}

int platform_interfaces(Interface *interfaces, int capacity) {
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) {
        return 0;
    }
    int count = 0;
    for (struct ifaddrs *one = all; one && count < capacity; one = one->ifa_next) {
        if (!one->ifa_addr || one->ifa_addr->sa_family != AF_INET || !(one->ifa_flags & IFF_UP)) {
            continue;
        }
        /* Worked out from the mask, since an address set by hand often has none recorded. */
        uint32_t ip = ip_of(one->ifa_addr);
        uint32_t host_bits = one->ifa_netmask ? ~ip_of(one->ifa_netmask) : 0;
        bool broadcasts = (one->ifa_flags & IFF_BROADCAST) && host_bits > 1;
        interfaces[count++] = (Interface){ip, broadcasts ? ip | host_bits : 0};
    }
    freeifaddrs(all);
    return count;
}
