/* What a program asks of its machine: chance, a name, word that it must stop, and whom to trust. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Fit for secrets. */
void platform_random(void *bytes, size_t size);

/* This machine's name, without its domain. */
void platform_host_name(char *name, size_t size);

/* Whether a person, and no file or pipe, gets what is printed. */
bool platform_output_is_terminal(void);

/* Whether the program has no stderr at all, as when Windows starts it from a double click. */
bool platform_errors_are_unseen(void);

/* From now on Ctrl+C and the other requests to stop only raise a flag, and a closed pipe or a limit
 * on file size is an error from write, not the end of the program. */
void platform_catch_stop_signals(void);
bool platform_stop_requested(void);

/* Throws away what is written to stderr, until the result is given to platform_unmute_errors. */
int platform_mute_errors(void);
void platform_unmute_errors(int muted);

/* Gives each of the system's trusted certificates, in DER, unless it keeps them in files. */
void platform_certificates(void (*take)(void *context, const unsigned char *bytes, size_t size),
                           void *context);

/* Files in which the system may keep them, in PEM. The last is NULL. */
extern const char *const platform_certificate_files[];

/* Lets the program open as many sockets as the system allows it. */
void platform_raise_file_limit(void);
