/* What a program asks of the machine that it runs on: chance, a name, and word that it must stop.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Fit for secrets. */
void platform_random(void *bytes, size_t size);

/* This machine's name, without its domain. */
void platform_host_name(char *name, size_t size);

/* Whether a person, and no file or pipe, gets what is printed. */
bool platform_output_is_terminal(void);

/* From now on SIGINT, SIGTERM and SIGHUP only raise a flag, and a closed pipe or a limit on file
 * size is an error from write, not the end of the program. */
void platform_catch_stop_signals(void);
bool platform_stop_requested(void);

/* Lets the program open as many sockets as the system allows it. */
void platform_raise_file_limit(void);
