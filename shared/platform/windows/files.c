/* A File is the C library's number for a handle. Every file is opened so that others may read,
 * write, rename or delete it meanwhile, as they may on other systems. */
#include "shared/platform/native/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/system_error.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"
#include "shared/platform/windows/win32.h"

#include <sddl.h>

enum {
    BUSY_TRIES = 10, /* a virus scanner holds a new file for a moment */
    BUSY_WAIT_US = 20 * US_PER_MS,
    TRANSFER_MAX_BYTES = 1 << 30,
};

static File open_file(const char *path, DWORD access, DWORD creation, void *permissions) {
    SECURITY_ATTRIBUTES security = {sizeof security, permissions, FALSE};
    HANDLE handle = CreateFileW(wide_text(path).text, access,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &security,
                                creation, FILE_ATTRIBUTE_NORMAL, NULL);
    if (!with_errno(handle != INVALID_HANDLE_VALUE)) {
        return NO_FILE;
    }
    File file = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);
    if (file == NO_FILE) {
        CloseHandle(handle);
    }
    return file;
}

static HANDLE handle_of(File file) {
    return (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr): it is one */
}

bool files_close(File file) {
    return _close(file) == 0;
}

static bool is_plain(File file) {
    return GetFileType(handle_of(file)) == FILE_TYPE_DISK;
}

File files_open(const char *path, size_t limit, size_t *size, Error *error) {
    File file = open_file(path, GENERIC_READ, OPEN_EXISTING, NULL);
    LARGE_INTEGER found = {0};
    if (file == NO_FILE && is_folder(path)) {
        error_format(error, "cannot read %s: it is a folder", path);
    } else if (file != NO_FILE && !is_plain(file)) {
        error_format(error, "cannot read %s: it is not a plain file", path);
    } else if (file == NO_FILE || !with_errno(GetFileSizeEx(handle_of(file), &found))) {
        system_error_format(error, errno, "cannot read %s", path);
    } else if (files_accept_size(path, (uint64_t)found.QuadPart, limit, size, error)) {
        return file;
    }
    if (file != NO_FILE) {
        files_close(file);
    }
    return NO_FILE;
}

static DWORD one_transfer(size_t size) {
    return size < TRANSFER_MAX_BYTES ? (DWORD)size : TRANSFER_MAX_BYTES;
}

size_t files_read_at(File file, size_t offset, void *bytes, size_t size) {
    HANDLE handle = handle_of(file);
    LARGE_INTEGER position = {0}; /* of the next write, which reading would move */
    SetFilePointerEx(handle, position, &position, FILE_CURRENT);
    size_t done = 0;
    int cause = 0;
    for (DWORD count = 1; done < size && count > 0; done += count) {
        OVERLAPPED at = {.Offset = (DWORD)(offset + done),
                         .OffsetHigh = (DWORD)((offset + done) >> 32)};
        if (!ReadFile(handle, (char *)bytes + done, one_transfer(size - done), &count, &at)) {
            cause = GetLastError() == ERROR_HANDLE_EOF ? 0 : errno_of(GetLastError());
            count = 0;
        }
    }
    SetFilePointerEx(handle, position, NULL, FILE_BEGIN);
    errno = cause;
    return done;
}

size_t files_write_some(File file, const void *bytes, size_t size) {
    DWORD count = 0;
    return with_errno(WriteFile(handle_of(file), bytes, one_transfer(size), &count, NULL)) ? count
                                                                                           : 0;
}

bool files_write_all(File file, const void *bytes, size_t size) {
    size_t done = 0;
    for (size_t count = 1; done < size && count > 0; done += count) {
        count = files_write_some(file, (const char *)bytes + done, size - done);
    }
    return done == size;
}

/* A file that is kept in the cloud is a reparse point too, so its tag must be looked at. */
bool files_is_link(const char *path) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_text(path).text, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

/* A file that is open cannot be renamed over, but it can be swapped for another. */
bool files_rename(const char *from, const char *to) {
    WideText old = wide_text(from);
    WideText new = wide_text(to);
    for (int tries = 1; !with_errno(MoveFileExW(old.text, new.text, MOVEFILE_REPLACE_EXISTING));
         tries++) {
        if (errno != EACCES || tries == BUSY_TRIES || is_folder(to)) {
            return false;
        }
        if (ReplaceFileW(new.text, old.text, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)) {
            break;
        }
        platform_sleep_us(BUSY_WAIT_US);
    }
    return true;
}

/* Where any symbolic link leads. */
static void follow_links(const char *path, char target[PATH_SIZE]) {
    File file = open_file(path, 0, OPEN_EXISTING, NULL);
    WideText wide;
    DWORD length =
        file == NO_FILE ? 0 : GetFinalPathNameByHandleW(handle_of(file), wide.text, PATH_SIZE, 0);
    if (length == 0 || length >= PATH_SIZE || !narrow_text(target, PATH_SIZE, wide.text)) {
        snprintf(target, PATH_SIZE, "%s", path);
    }
    if (file != NO_FILE) {
        files_close(file);
    }
}

/* A new file that lets in the same people as `model`, if there is one. */
static File create_like(const char *path, const char *model) {
    uint64_t permissions[512];
    bool known = GetFileSecurityW(wide_text(model).text, DACL_SECURITY_INFORMATION, permissions,
                                  sizeof permissions, &(DWORD){0});
    return open_file(path, GENERIC_WRITE, CREATE_NEW, known ? permissions : NULL);
}

bool files_save(const char *path, const void *bytes, size_t size, Error *error) {
    if (strlen(path) >= PATH_SIZE) {
        return error_set(error, "the path is too long: %s", path);
    }
    if (!files_make_folders_above(path, error)) {
        return false;
    }
    char target[PATH_SIZE];
    char draft[PATH_SIZE + 16];
    uint32_t number = 0;
    follow_links(path, target);
    platform_random(&number, sizeof number);
    /* Six letters, as on POSIX: that is how a draft left by a crash is known. */
    snprintf(draft, sizeof draft, "%s.new-%06" PRIx32, target, number & 0xffffff);
    File file = create_like(draft, target);
    if (file == NO_FILE) {
        return system_error_set(error, errno, "cannot save %s", path);
    }
    /* Without the flush, a power cut could leave the new name on a file with nothing in it. */
    bool written =
        files_write_all(file, bytes, size) && with_errno(FlushFileBuffers(handle_of(file)));
    if (!(files_close(file) && written && files_rename(draft, target))) {
        system_error_format(error, errno, "cannot save %s", path);
        files_remove(draft);
        return false;
    }
    return true;
}

/* Nobody else may read a byte that is locked, so the lock is on one far past the end. */
static bool lock(File file, DWORD kind) {
    OVERLAPPED place = {.OffsetHigh = INT32_MAX};
    return with_errno(
        LockFileEx(handle_of(file), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place));
}

/* Permissions for this user, the file's owner and the system. Give them to LocalFree. */
static void *private_permissions(void) {
    HANDLE token = NULL;
    union {
        TOKEN_USER user;
        char bytes[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } us;
    char *user = NULL;
    void *permissions = NULL;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) &&
        GetTokenInformation(token, TokenUser, &us, sizeof us, &(DWORD){0}) &&
        ConvertSidToStringSidA(us.user.User.Sid, &user)) {
        char rules[256];
        snprintf(rules, sizeof rules, "D:P(A;;FA;;;%s)(A;;FA;;;S-1-3-4)(A;;FA;;;SY)", user);
        ConvertStringSecurityDescriptorToSecurityDescriptorA(rules, SDDL_REVISION_1, &permissions,
                                                             NULL);
    }
    LocalFree(user);
    CloseHandle(token);
    return permissions;
}

File files_open_locked(const char *path, Error *error) {
    if (!files_make_folders_above(path, error)) {
        return NO_FILE;
    }
    void *permissions = private_permissions();
    File file = open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, permissions);
    LocalFree(permissions);
    if (file == NO_FILE) {
        system_error_format(error, errno, "cannot open %s", path);
        return NO_FILE;
    }
    return lock(file, LOCKFILE_EXCLUSIVE_LOCK) ? file : files_refuse_lock(file, path, error);
}

File files_create_locked(const char *path) {
    File file = open_file(path, GENERIC_WRITE, CREATE_NEW, NULL);
    if (file != NO_FILE) {
        lock(file, LOCKFILE_EXCLUSIVE_LOCK);
    }
    return file;
}

bool files_is_locked(const char *path) {
    File file = open_file(path, GENERIC_READ, OPEN_EXISTING, NULL);
    if (file == NO_FILE) {
        return false;
    }
    bool locked = !lock(file, 0) && errno == EWOULDBLOCK;
    files_close(file);
    return locked;
}

File files_open_to_append(const char *path) {
    return open_file(path, FILE_APPEND_DATA | SYNCHRONIZE, OPEN_ALWAYS, NULL);
}
