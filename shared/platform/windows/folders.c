/* The part of files.h that opens no file. */
#include "shared/platform/native/files.h"

#include <errno.h>
#include <string.h>

#include "shared/platform/time.h"
#include "shared/platform/windows/win32.h"

static bool user_path(char path[PATH_SIZE], const char *variable, const char *name, Error *error) {
    WideText wide;
    char home[PATH_SIZE];
    char folder[PATH_SIZE];
    DWORD length = GetEnvironmentVariableW(wide_text(variable).text, wide.text, PATH_SIZE);
    if (length == 0) {
        return error_set(error, "there is nowhere to keep files: set %s", variable);
    }
    if (!take_path(home, &wide, length)) {
        return error_set(error, "the path in %s is too long", variable);
    }
    return files_join(folder, home, "Caveman", error) && files_join(path, folder, name, error);
}

bool files_config_path(char path[PATH_SIZE], const char *name, Error *error) {
    return user_path(path, "APPDATA", name, error);
}

bool files_data_path(char path[PATH_SIZE], const char *name, Error *error) {
    return user_path(path, "LOCALAPPDATA", name, error);
}

bool files_exists(const char *path) {
    return with_errno(GetFileAttributesW(wide_text(path).text) != INVALID_FILE_ATTRIBUTES);
}

bool is_folder(const char *path) {
    DWORD kind = GetFileAttributesW(wide_text(path).text);
    return kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY);
}

bool files_modified(const char *path, int64_t *seconds) {
    WIN32_FILE_ATTRIBUTE_DATA found;
    if (!with_errno(GetFileAttributesExW(wide_text(path).text, GetFileExInfoStandard, &found)) ||
        (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
        return false;
    }
    *seconds = calendar_us_of(found.ftLastWriteTime) / US_PER_SECOND;
    return true;
}

bool files_remove(const char *path) {
    return with_errno(DeleteFileW(wide_text(path).text));
}

bool files_make_folder(const char *path) {
    if (with_errno(CreateDirectoryW(wide_text(path).text, NULL)) || is_folder(path)) {
        return true;
    }
    errno = errno == EEXIST ? ENOTDIR : errno;
    return false;
}

bool files_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

/* A root is "C:/", "//machine/share/" or "/". */
size_t files_root_length(const char *path) {
    size_t length = path[0] && path[1] == ':' ? 2 : 0;
    if (files_is_separator(path[0]) && files_is_separator(path[1])) {
        length = 2 + strcspn(path + 2, "/\\");
        length += path[length] ? 1 + strcspn(path + length + 1, "/\\") : 0;
    }
    return length + files_is_separator(path[length]);
}

void files_list_all(const char *folder, FileList *list) {
    char pattern[PATH_SIZE];
    Error ignored;
    WIN32_FIND_DATAW found;
    HANDLE search = files_join(pattern, folder, "*", &ignored)
                        ? FindFirstFileW(wide_text(pattern).text, &found)
                        : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        char name[PATH_SIZE];
        if (!(found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) &&
            narrow_text(name, sizeof name, found.cFileName)) {
            files_list_add(list, name);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
}
