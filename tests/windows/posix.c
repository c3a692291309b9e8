#include "tests/windows/posix.h"

#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/platform/files.h"
#include "shared/platform/system.h"
#include "shared/platform/windows/win32.h"
#include "tests/support/check.h"
#include "tests/support/privacy.h"

#include <sddl.h>

static void follow_xdg(const char *ours, const char *theirs, const char *under_home) {
    char path[PATH_SIZE] = "";
    Error error;
    const char *home = getenv("HOME");
    if (home) {
        files_join(path, home, under_home, &error);
    }
    const char *chosen = getenv(theirs);
    _putenv_s(ours, chosen ? chosen : path);
}

int setenv(const char *name, const char *value, int overwrite) {
    int failure = overwrite || !getenv(name) ? _putenv_s(name, value) : 0;
    if (strcmp(name, "HOME") == 0 || strncmp(name, "XDG_", 4) == 0) {
        _putenv_s("USERPROFILE", getenv("HOME") ? getenv("HOME") : "");
        follow_xdg("APPDATA", "XDG_CONFIG_HOME", ".config");
        follow_xdg("LOCALAPPDATA", "XDG_DATA_HOME", ".local/share");
    }
    return failure;
}

int unsetenv(const char *name) {
    return setenv(name, "", true);
}

char *mkdtemp(char *pattern) {
    uint32_t number = 0;
    platform_random(&number, sizeof number);
    snprintf(strstr(pattern, "XXXXXX"), sizeof "XXXXXX", "%06" PRIx32, number >> 8);
    return mkdir(pattern) == 0 ? pattern : NULL;
}

int pipe(int ends[2]) {
    return _pipe(ends, 64 * 1024, _O_BINARY);
}

/* No rule names Everyone, Users or Authenticated Users. */
bool is_private(const char *path) {
    uint64_t permissions[512];
    char *rules = NULL;
    assert_true(GetFileSecurityA(path, DACL_SECURITY_INFORMATION, permissions, sizeof permissions,
                                 &(DWORD){0}));
    assert_true(ConvertSecurityDescriptorToStringSecurityDescriptorA(
        permissions, SDDL_REVISION_1, DACL_SECURITY_INFORMATION, &rules, NULL));
    bool open = strstr(rules, ";WD)") || strstr(rules, ";BU)") || strstr(rules, ";AU)");
    LocalFree(rules);
    return !open;
}

int skip_without(const char *function) {
    print_message("Windows has no %s\n", function);
    skip();
    return -1;
}
