#include "client/app/translation.h"

#include "shared/base/log.h"
#include "shared/base/memory.h"

Translation translation_make(LanguageHost host) {
    return (Translation){.host = host,
                         .language = &languages[0],
                         .opened = memory_alloc((size_t)language_count, sizeof(Catalogue *))};
}

void translation_free(Translation *translation) {
    for (int i = 0; i < language_count; i++) {
        catalogue_close(translation->opened[i]);
    }
    free(translation->opened);
}

/* False if the host has yet to fetch it. */
static bool open_catalogue(Translation *translation, const Language *language) {
    Catalogue **catalogue = &translation->opened[language - languages];
    if (!*catalogue && translation->host.load) {
        size_t size = 0;
        void *bytes = translation->host.load(language, &size);
        *catalogue = bytes ? catalogue_open(bytes, size) : NULL;
    }
    return *catalogue != NULL;
}

void translation_follow(Translation *translation, const Language *wanted, Font *font) {
    if (wanted != translation->language &&
        (wanted == &languages[0] || open_catalogue(translation, wanted))) {
        translation->language = wanted;
        translation->catalogue = translation->opened[wanted - languages];
        log_info("language: %s", wanted->code);
        font_prefer_japanese(font, language_is_japanese(wanted));
    }
    language_use(translation->catalogue);
}
