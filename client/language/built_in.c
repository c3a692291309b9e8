#include "client/language/built_in.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/unzip.h"

extern const AssetList CATALOGUE_ASSETS; /* cmake/page.cmake says which list has them */

void *built_in_catalogue(const Language *language, size_t *size) {
    char name[LANGUAGE_CODE_SIZE + sizeof ".catalogue.gz"];
    snprintf(name, sizeof name, "%s.catalogue.gz", language->code);
    for (int i = 0; i < CATALOGUE_ASSETS.count; i++) {
        if (strcmp(CATALOGUE_ASSETS.files[i].name, name) == 0) {
            return asset_unzip(&CATALOGUE_ASSETS.files[i], size);
        }
    }
    return NULL;
}
