#include "shared/platform/windows/win32.h"

#include <errno.h>
#include <io.h>
#include <string.h>

#include "shared/base/numbers.h"
#include "shared/platform/time.h"

static const struct {
    DWORD code;
    int kind;
} ERRORS[] = {
    {ERROR_SUCCESS, 0},
    {ERROR_FILE_NOT_FOUND, ENOENT},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_INVALID_NAME, EINVAL},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_SHARING_VIOLATION, EACCES},
    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_DISK_FULL, ENOSPC},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_BROKEN_PIPE, EPIPE},
    {ERROR_NO_DATA, EPIPE},
    {ERROR_LOCK_VIOLATION, EWOULDBLOCK},
    {WSAEWOULDBLOCK, EWOULDBLOCK},
    {WSAEACCES, EACCES},
    {WSAEMFILE, EMFILE},
    {WSAEADDRINUSE, EADDRINUSE},
    {WSAEADDRNOTAVAIL, EADDRNOTAVAIL},
    {WSAECONNREFUSED, ECONNREFUSED},
    {WSAENETDOWN, ENETDOWN},
};

int errno_of(DWORD code) {
    for (int i = 0; i < COUNT_OF(ERRORS); i++) {
        if (ERRORS[i].code == code) {
            return ERRORS[i].kind;
        }
    }
    return EIO;
}

bool with_errno(BOOL succeeded) {
    if (!succeeded) {
        errno = errno_of(GetLastError());
    }
    return succeeded;
}

WideText wide_text(const char *text) {
    WideText wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, COUNT_OF(wide.text))) {
        wide.text[0] = L'\0';
    }
    return wide;
}

bool narrow_text(char *text, size_t size, const wchar_t *wide) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)size, NULL, NULL) > 0;
}

bool take_path(char path[PATH_SIZE], const WideText *wide, DWORD length) {
    if (length == 0 || length >= PATH_SIZE || !narrow_text(path, PATH_SIZE, wide->text)) {
        return false;
    }
    for (char *slash = path; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return true;
}

DWORD milliseconds_of(int64_t duration_us) {
    duration_us = clamp_int64(duration_us, 0, INT64_C(86400) * US_PER_SECOND);
    return (DWORD)((duration_us + US_PER_MS - 1) / US_PER_MS);
}

int64_t calendar_us_of(FILETIME time) {
    const int64_t seconds_from_1601_to_1970 = 11644473600;
    int64_t tenths_of_us = (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return tenths_of_us / 10 - seconds_from_1601_to_1970 * US_PER_SECOND;
}

bool stream_is_open(FILE *stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
}
