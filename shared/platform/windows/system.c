#include "shared/platform/system.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/numbers.h"
#include "shared/platform/native/calls.h"
#include "shared/platform/windows/win32.h"

#include <bcrypt.h>
#include <wincrypt.h>

/* The console's handler can reach nothing but a global. */
static atomic_bool stop_requested;

void platform_random(void *bytes, size_t size) {
    if (BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
        fputs("caveman: the system has no random numbers\n", stderr);
        exit(EXIT_FAILURE);
    }
}

void platform_host_name(char *name, size_t size) {
    WideText wide;
    char full[256];
    bool known =
        GetComputerNameExW(ComputerNameDnsHostname, wide.text, &(DWORD){COUNT_OF(wide.text)}) &&
        narrow_text(full, sizeof full, wide.text) && full[0];
    snprintf(name, size, "%s", known ? full : "Cave");
}

bool platform_output_is_terminal(void) {
    return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &(DWORD){0});
}

bool platform_errors_are_unseen(void) {
    return !stream_is_open(stderr);
}

/* It runs on a thread of its own. When the console is closing, the program is ended as soon as this
 * returns, so it waits for main to finish. Windows allows that five seconds. */
static BOOL WINAPI note_stop(DWORD event) {
    stop_requested = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void platform_catch_stop_signals(void) {
    SetConsoleCtrlHandler(note_stop, TRUE);
}

bool platform_stop_requested(void) {
    return stop_requested;
}

const char *const platform_certificate_files[] = {NULL};

void platform_certificates(void (*take)(void *context, const unsigned char *bytes, size_t size),
                           void *context) {
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    if (!store) {
        return;
    }
    for (const CERT_CONTEXT *one = NULL; (one = CertEnumCertificatesInStore(store, one));) {
        take(context, one->pbCertEncoded, one->cbCertEncoded);
    }
    CertCloseStore(store, 0);
}

/* Windows has no signals, no limit to raise, and no library that chatters on stderr. */

void thread_ignore_signals(void) {
}

void platform_raise_file_limit(void) {
}

int platform_mute_errors(void) {
    return 0;
}

void platform_unmute_errors(int muted) {
    (void)muted;
}
