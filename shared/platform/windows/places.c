#include "shared/platform/places.h"

#include "shared/platform/windows/win32.h"

bool places_full_path(char full[PATH_SIZE], const char *path, Error *error) {
    WideText wide;
    DWORD length = GetFullPathNameW(wide_text(path).text, PATH_SIZE, wide.text, NULL);
    return take_path(full, &wide, length) || error_set(error, "cannot tell where %s is", path);
}

void places_home(char path[PATH_SIZE]) {
    WideText wide;
    Error ignored;
    if (!take_path(path, &wide, GetEnvironmentVariableW(L"USERPROFILE", wide.text, PATH_SIZE)) &&
        !places_full_path(path, ".", &ignored)) {
        snprintf(path, PATH_SIZE, "/");
    }
}
