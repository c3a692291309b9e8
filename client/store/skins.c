#include "client/store/skins.h"

#include <stdio.h>
#include <string.h>

bool skins_path(const char *name, char path[PATH_SIZE], Error *error) {
    char folder[PATH_SIZE];
    if (strchr(name, '/')) {
        return error_set(error, "the skin \"%s\" should be the name of a file in skins/", name);
    }
    return files_data_path(folder, "skins", error) && files_join(path, folder, name, error);
}

/* A name with control characters or broken UTF-8 could be neither shown nor saved. */
static bool is_showable(const char *name) {
    char clean[SKIN_NAME_SIZE];
    text_clean(clean, sizeof clean, name, SKIN_NAME_SIZE);
    return strcmp(clean, name) == 0;
}

void skins_cycle(char name[SKIN_NAME_SIZE], int step) {
    char folder[PATH_SIZE];
    Error unused;
    FileList files = {0};
    if (files_data_path(folder, "skins", &unused)) {
        files = files_list(folder, ".bmp");
    }
    /* The choice after the last file is the built-in look. */
    int choice = 0;
    while (choice < files.count && strcmp(files.names[choice], name) != 0) {
        choice++;
    }
    do {
        choice = (choice + step + files.count + 1) % (files.count + 1);
    } while (choice < files.count && !is_showable(files.names[choice]));
    snprintf(name, SKIN_NAME_SIZE, "%s", choice < files.count ? files.names[choice] : "");
    files_list_free(&files);
}
