/* The clock, waiting, signals and whatever else differs between Linux and macOS. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    US_PER_MS = 1000,
    US_PER_SECOND = 1000 * 1000,
    PLATFORM_WAIT_MAX_SOCKETS = 4096,
};

/* Microseconds since some moment in the past. Never goes back, and is never 0 or less. */
int64_t platform_now_us(void);

/* Ends early on a signal. */
void platform_sleep_us(int64_t duration_us);

/* Waits until one of `sockets` (or pipes) can be read, which is when it returns true, or until a
 * signal comes or the time is up. Negative sockets are skipped. A timeout of 0 or less only looks.
 * A stop signal that comes just before the call is noticed only when the wait ends. */
bool platform_wait(const int *sockets, int count, int64_t timeout_us);

/* The same, and sets `readable[i]` for each socket. */
void platform_wait_which(const int *sockets, int count, int64_t timeout_us, bool *readable);

/* Fit for secrets. */
void platform_random(void *bytes, size_t size);

/* This machine's name, without its domain. */
void platform_host_name(char *name, size_t size);

/* From now on SIGINT, SIGTERM and SIGHUP only raise a flag, and a closed pipe or a limit on file
 * size is an error from write, not the end of the program. */
void platform_catch_stop_signals(void);
bool platform_stop_requested(void);

/* Lets the program open as many sockets as the system allows it. */
void platform_raise_file_limit(void);

/* Addresses have their first byte on top. */
typedef struct {
    uint32_t ip;
    uint32_t broadcast; /* 0 if it has none, as loopback does not */
} Interface;

/* Lists the IPv4 interfaces that are up, and returns how many. */
int platform_interfaces(Interface *interfaces, int capacity);
