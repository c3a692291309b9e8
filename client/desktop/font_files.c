#include "client/desktop/font_files.h"

#include <SDL.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/files.h"

enum {
    FOLDER_DEPTH = 3 /* Debian's are two down, as in fonts/opentype/noto */
};

typedef struct {
    const char *const *names;
    int count;
    char **paths;
} FontSearch;

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static void search_folder(const FontSearch *search, const char *parent, const char *name,
                          int depth) {
    char folder[PATH_SIZE], path[PATH_SIZE];
    Error error;
    if (!parent || !files_join(folder, parent, name, &error)) {
        return;
    }
    FileList list = files_list(folder, "");
    for (int i = 0; i < list.count; i++) {
        const char *entry = list.names[i];
        for (int j = 0; j < search->count; j++) {
            if (!search->paths[j] && SDL_strcasecmp(entry, search->names[j]) == 0 &&
                files_join(path, folder, entry, &error)) {
                search->paths[j] = memory_copy_text(path);
            }
        }
        if (depth > 0 && !strchr(entry, '.')) {
            search_folder(search, folder, entry, depth - 1);
        }
    }
    files_list_free(&list);
}

static const char *variable_or(const char *name, const char *usual) {
    const char *value = SDL_getenv(name);
    return value && value[0] ? value : usual;
}

void font_files_find(const char *const *names, int count, char **paths) {
    FontSearch search = {names, count, paths};
    memset(paths, 0, (size_t)count * sizeof *paths);

    search_folder(&search, variable_or("XDG_DATA_HOME", NULL), "fonts", FOLDER_DEPTH);
    search_folder(&search, variable_or("HOME", NULL), ".local/share/fonts", FOLDER_DEPTH);
    search_folder(&search, variable_or("HOME", NULL), ".fonts", FOLDER_DEPTH);
    search_folder(&search, variable_or("WINDIR", NULL), "Fonts", 0);
    search_folder(&search, "/System/Library", "Fonts", FOLDER_DEPTH);

    char *folders = memory_copy_text(variable_or("XDG_DATA_DIRS", "/usr/local/share:/usr/share"));
    for (char *folder = folders, *next; folder; folder = next) {
        next = strchr(folder, ':');
        if (next) {
            *next++ = '\0';
        }
        search_folder(&search, folder, "fonts", FOLDER_DEPTH);
    }
    free(folders);
}
