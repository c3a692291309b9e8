#include "shared/platform/environment.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/numbers.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <sys/auxv.h>
#endif

bool platform_program_folder(char folder[PATH_SIZE]) {
#ifdef __APPLE__
    char link[PATH_SIZE] = "";
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#else /* a sandbox may have no /proc/self/exe */
    const char *link = (const char *)getauxval(AT_EXECFN); /* NOLINT(performance-no-int-to-ptr) */
#endif
    char *path = realpath(link, NULL);
    bool found = path && snprintf(folder, PATH_SIZE, "%.*s", (int)(strrchr(path, '/') - path),
                                  path) < PATH_SIZE;
    free(path);
    return found;
}

/* As in gettext, LANGUAGE is a list, and of the others only the first that is set counts. */
void platform_languages(char *list, size_t size) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *first = getenv("LANGUAGE"), *locale = NULL;
    for (int i = 0; i < COUNT_OF(VARIABLES) && !(locale && locale[0]); i++) {
        locale = getenv(VARIABLES[i]);
    }
    snprintf(list, size, "%s:%s", first ? first : "", locale ? locale : "");
}
