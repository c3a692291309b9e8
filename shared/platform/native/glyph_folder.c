#include "shared/platform/native/glyph_folder.h"

#include <string.h>

#include "shared/base/numbers.h"
#include "shared/platform/environment.h"

enum {
    FILE_MAX_BYTES = 1 << 18
};

/* From the program's folder. Each Debian package has its own, so that it installs alone. */
static const char *const PLACES[] = {"../share/caveman/glyphs", "../share/caveman-server/glyphs",
                                     "glyphs"};

/* Only what the build writes. Windows would take "con.bin" for a device. */
static bool is_known_name(const char *name) {
    size_t code = strspn(name, "0123456789abcdefghijklmnopqrstuvwxyz");
    size_t region =
        name[code] == '-' ? 1 + strspn(name + code + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") : 0;
    return (code == 2 && strcmp(name + code + region, ".bin") == 0) ||
           strcmp(name, "README.txt") == 0;
}

char *glyph_folder_read(const char *name, size_t *size) {
    char program[PATH_SIZE], folder[PATH_SIZE], path[PATH_SIZE];
    char *bytes = NULL;
    Error ignored;
    bool may_exist = is_known_name(name) && platform_program_folder(program);
    for (int i = 0; may_exist && !bytes && i < COUNT_OF(PLACES); i++) {
        if (files_join(folder, program, PLACES[i], &ignored) &&
            files_join(path, folder, name, &ignored)) {
            bytes = files_read(path, FILE_MAX_BYTES, size, &ignored);
        }
    }
    return bytes;
}
