#include "shared/platform/native/files.h"

#include <string.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/base/system_error.h"

File files_refuse_lock(File file, const char *path, Error *error) {
    int cause = errno;
    if (cause == EWOULDBLOCK) {
        error_format(error, "cannot use %s: another running program holds it", path);
    } else {
        system_error_format(error, cause, "cannot use %s", path);
    }
    files_close(file);
    errno = cause;
    return NO_FILE;
}

static bool make_folder(const char *path, Error *error) {
    return files_make_folder(path) ||
           system_error_set(error, errno, "cannot make the folder %s", path);
}

bool files_make_folders_above(const char *path, Error *error) {
    char *above = memory_copy_text(path);
    bool made = true;
    for (char *at = above + files_root_length(path); made && *at; at++) {
        char letter = *at;
        if (files_is_separator(letter)) {
            *at = '\0';
            made = make_folder(above, error);
            *at = letter;
        }
    }
    free(above);
    return made;
}

bool files_make_folders(const char *path, Error *error) {
    return files_make_folders_above(path, error) && make_folder(path, error);
}

void files_list_add(FileList *list, const char *name) {
    list->names = memory_resize(list->names, (size_t)list->count + 1, sizeof *list->names);
    list->names[list->count++] = memory_copy_text(name);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

FileList files_list(const char *folder, const char *suffix) {
    FileList all = {0};
    FileList list = {0};
    files_list_all(folder, &all);
    for (int i = 0; i < all.count; i++) {
        const char *name = all.names[i];
        if (name[0] != '.' && strlen(name) >= strlen(suffix) &&
            strcasecmp(name + strlen(name) - strlen(suffix), suffix) == 0) {
            files_list_add(&list, name);
        }
    }
    files_list_free(&all);
    if (list.count > 0) {
        qsort(list.names, (size_t)list.count, sizeof *list.names, compare_names);
    }
    return list;
}

bool files_accept_size(const char *path, uint64_t found, size_t limit, size_t *size, Error *error) {
    if (found > limit) {
        bool whole_megabytes = limit % (1 << 20) == 0;
        return whole_megabytes
                   ? error_set(error, "%s is too large: the limit is %zu MB", path, limit >> 20)
                   : error_set(error, "%s is too large: the limit is %zu bytes", path, limit);
    }
    *size = (size_t)found;
    return true;
}
