/* The part of files.h that is the same on every platform. */
#include "shared/platform/files.h"

#include <stdio.h>

#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/base/system_error.h"

bool files_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error) {
    if (snprintf(path, PATH_SIZE, "%s/%s", folder, name) >= PATH_SIZE) {
        return error_set(error, "the path is too long: %s/%s", folder, name);
    }
    return true;
}

void files_list_free(FileList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (FileList){0};
}

char *files_read(const char *path, size_t limit, size_t *size, Error *error) {
    size_t expected = 0;
    File file = files_open(path, limit, &expected, error);
    if (file == NO_FILE) {
        return NULL;
    }
    char *bytes = memory_alloc(expected + 1, 1);
    *size = files_read_at(file, 0, bytes, expected);
    if (errno != 0) {
        system_error_format(error, errno, "cannot read %s", path);
        free(bytes);
        bytes = NULL;
    }
    files_close(file);
    return bytes;
}

json_t *files_read_json(const char *path, size_t limit, Error *error) {
    size_t size = 0;
    char *bytes = files_read(path, limit, &size, error);
    json_t *document = bytes ? json_read_bytes(bytes, size, path, error) : NULL;
    free(bytes);
    return document;
}
