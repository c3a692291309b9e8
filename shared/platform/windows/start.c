/* What every program does before main, so that the rest need not know that this is Windows. The
 * manifest does one more thing: it has arguments, the environment and fopen use UTF-8. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/platform/windows/win32.h"

#include <timeapi.h>

static UINT old_code_page;

/* A wait would otherwise end on the next multiple of 15.6 ms, which is almost a tick. Windows 11
 * must also be told that this holds while no window can be seen. */
static void sharpen_timers(void) {
    const ULONG ignore_timer_resolution = 4; /* mingw's headers lack its name */
    PROCESS_POWER_THROTTLING_STATE never = {.Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION,
                                            .ControlMask = ignore_timer_resolution};
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &never, sizeof never);
    timeBeginPeriod(1);
}

/* The game has no console of its own. If it was started from one, it prints there. */
static void borrow_console(void) {
    bool has_output = stream_is_open(stdout);
    bool has_errors = stream_is_open(stderr);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    if (!has_output) {
        freopen("CONOUT$", "wb", stdout);
    }
    if (!has_errors && freopen("CONOUT$", "wb", stderr)) {
        setvbuf(stderr, NULL, _IONBF, 0);
    }
}

static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(old_code_page);
}

/* The bytes are then the same as on any other system: UTF-8, and lines that end in \n. */
static void prepare_output(void) {
    borrow_console();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    old_code_page = GetConsoleOutputCP();
    if (old_code_page && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
    DWORD mode = 0;
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (GetConsoleMode(output, &mode)) { /* for the colours of the server's QR code */
        SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

/* Nothing calls it, so the linker is told to keep it. */
__attribute__((constructor)) void windows_start(void);

void windows_start(void) {
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    sharpen_timers();
    prepare_output();
}
