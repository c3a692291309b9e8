#include "client/store/added_files.h"

#include <inttypes.h>
#include <stdio.h>

#include "shared/base/hash.h"

bool added_file_keep(char path[PATH_SIZE], const char *folder, const char *suffix,
                     const void *bytes, size_t size, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%s/added-%016" PRIx64 "%s", folder,
             hash_bytes(HASH_START, bytes, size), suffix);
    return files_data_path(path, name, error) && files_save(path, bytes, size, error);
}
