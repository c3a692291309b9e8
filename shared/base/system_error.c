#include "shared/base/system_error.h"

#include <string.h>

#include "shared/base/language.h"
#include "shared/base/numbers.h"

/* Windows' C library has no words at all for those that come from sockets. */
static const struct {
    int cause;
    const char *words;
} REASONS[] = {
    // Translators: the system's reasons. One follows a colon, as in "cannot save x: ...".
    {ENOENT, TRANSLATABLE("No such file or directory")},
    {EACCES, TRANSLATABLE("Permission denied")},
    {EPERM, TRANSLATABLE("Operation not permitted")},
    {EEXIST, TRANSLATABLE("File exists")},
    {ENOTDIR, TRANSLATABLE("Not a directory")},
    {EISDIR, TRANSLATABLE("Is a directory")},
    {ENAMETOOLONG, TRANSLATABLE("File name too long")},
    {EINVAL, TRANSLATABLE("Invalid argument")},
    {EROFS, TRANSLATABLE("Read-only file system")},
    {ENOSPC, TRANSLATABLE("No space left on device")},
#ifdef EDQUOT
    {EDQUOT, TRANSLATABLE("Disk quota exceeded")},
#endif
    {EFBIG, TRANSLATABLE("File too large")},
    {EIO, TRANSLATABLE("Input/output error")},
    {EMFILE, TRANSLATABLE("Too many open files")},
    {ENOMEM, TRANSLATABLE("Cannot allocate memory")},
    {EWOULDBLOCK, TRANSLATABLE("Resource temporarily unavailable")},
    {EADDRINUSE, TRANSLATABLE("Address already in use")},
    {EADDRNOTAVAIL, TRANSLATABLE("Cannot assign requested address")},
    {ECONNREFUSED, TRANSLATABLE("Connection refused")},
    {ENETDOWN, TRANSLATABLE("Network is down")},
};

Error system_reason(int cause) {
    for (int i = 0; i < COUNT_OF(REASONS); i++) {
        if (REASONS[i].cause == cause) {
            return error_of(REASONS[i].words);
        }
    }
    return error_of(strerror(cause));
}

void system_error_format(Error *error, int cause, const char *format, ...) {
    int before = errno;
    va_list values;
    va_start(values, format);
    error_vformat(error, format, values);
    va_end(values);
    Error reason = system_reason(cause);
    error_add_cause(error, &reason);
    errno = before;
}
