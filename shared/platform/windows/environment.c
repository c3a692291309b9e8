#include "shared/platform/environment.h"

#include <string.h>

#include "shared/base/numbers.h"
#include "shared/platform/windows/win32.h"

bool platform_program_folder(char folder[PATH_SIZE]) {
    WideText wide;
    DWORD length = GetModuleFileNameW(NULL, wide.text, COUNT_OF(wide.text));
    char *last =
        length > 0 && narrow_text(folder, PATH_SIZE, wide.text) ? strrchr(folder, '\\') : NULL;
    if (last) {
        *last = '\0';
    }
    return last != NULL;
}

void platform_languages(char *list, size_t size) {
    WideText wide = {0};
    ULONG count = 0, length = COUNT_OF(wide.text);
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, wide.text, &length)) {
        for (ULONG i = 0; i + 1 < length;
             i++) { /* each name ends in a zero, and so does the list */
            wide.text[i] = wide.text[i] ? wide.text[i] : L':';
        }
    }
    if (!narrow_text(list, size, wide.text)) {
        list[0] = '\0';
    }
}
