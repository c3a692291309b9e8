#include "client/store/skins.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FileList list_skins(const char *folder) {
    FileList files = files_list(folder, "");
    int kept = 0;
    for (int i = 0; i < files.count; i++) {
        const char *suffix = strrchr(files.names[i], '.');
        if (suffix && (text_matches(suffix, ".png") || text_matches(suffix, ".bmp"))) {
            files.names[kept++] = files.names[i];
        } else {
            free(files.names[i]);
        }
    }
    files.count = kept;
    return files;
}

/* The file that the name is, or else one that it matches: a Mac spells accents in another way.
 * `files->count` if there is none. */
static int find_skin(const FileList *files, const char *name) {
    int match = files->count;
    for (int i = 0; i < files->count; i++) {
        if (strcmp(files->names[i], name) == 0) {
            return i;
        }
        match = text_matches(name, files->names[i]) ? i : match;
    }
    return match;
}

bool skins_path(const char *name, char path[PATH_SIZE], Error *error) {
    char folder[PATH_SIZE];
    if (strpbrk(name, "/\\")) {
        return error_set(error, "the skin \"%s\" should be the name of a file in skins/", name);
    }
    if (!files_data_path(folder, "skins", error)) {
        return false;
    }
    FileList files = list_skins(folder);
    int found = find_skin(&files, name);
    bool fits = files_join(path, folder, found < files.count ? files.names[found] : name, error);
    files_list_free(&files);
    return fits;
}

/* A name with control characters or broken UTF-8 could be neither shown nor saved. */
static bool is_showable(const char *name) {
    char clean[SKIN_NAME_SIZE];
    text_clean(clean, sizeof clean, name, SKIN_NAME_SIZE);
    return text_matches(clean, name);
}

void skins_cycle(char name[SKIN_NAME_SIZE], int step) {
    char folder[PATH_SIZE];
    Error unused;
    FileList files = {0};
    if (files_data_path(folder, "skins", &unused)) {
        files = list_skins(folder);
    }
    /* The choice after the last file is the built-in look. */
    int choice = find_skin(&files, name);
    do {
        choice = (choice + step + files.count + 1) % (files.count + 1);
    } while (choice < files.count && !is_showable(files.names[choice]));
    snprintf(name, SKIN_NAME_SIZE, "%s", choice < files.count ? files.names[choice] : "");
    files_list_free(&files);
}
