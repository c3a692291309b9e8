#include "shared/rules/level.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/asset.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/name.h"
#include "shared/base/numbers.h"
#include "shared/rules/level_kind.h"
#include "shared/rules/level_pictures.h"
#include "shared/rules/mode.h"

int level_kinds(const LevelKind *kinds[LEVEL_KINDS_MAX]) {
    int count = 0;
    for (int i = 0; i < mode_count() && count < LEVEL_KINDS_MAX; i++) {
        kinds[count] = mode_at(i)->level_kind;
        int first = 0;
        while (kinds[first] != kinds[count]) {
            first++;
        }
        count += first == count;
    }
    return count;
}

LevelStem level_stem(const char *path) {
    for (const char *slash; (slash = strpbrk(path, "/\\"));) {
        path = slash + 1;
    }
    LevelStem stem;
    snprintf(stem.text, sizeof stem.text, "%s", path);
    char *dot = strrchr(stem.text, '.');
    if (dot) {
        *dot = '\0';
    }
    return stem;
}

static bool read_kind(JsonPlace top, Level *level, Error *error) {
    const LevelKind *kinds[LEVEL_KINDS_MAX];
    const char *names[LEVEL_KINDS_MAX];
    int count = level_kinds(kinds);
    JsonPlace named = json_key(top, "kind");
    for (int i = 0; i < count; i++) {
        names[i] = kinds[i]->name;
        const LevelPart *part = kinds[i]->part;
        if (i > 0 && !named.value && part && json_key(top, part->name).value) {
            return json_fail(top, error, "a level with %s must say \"kind\": \"%s\"", part->name,
                             names[i]);
        }
    }
    int index = 0;
    bool known = json_get_choice(named, names, count, &index, error);
    level->kind = kinds[index];
    return known;
}

/* People try the map editors that they know, whose files are JSON too. */
static bool check_is_ours(JsonPlace top, Error *error) {
    static const char *const telltales[][2] = {{"tiledversion", "Tiled"},
                                               {"tilewidth", "Tiled"},
                                               {"jsonVersion", "LDtk"},
                                               {"layerInstances", "LDtk"},
                                               {"ogmoVersion", "Ogmo"}};
    for (int i = 0; i < COUNT_OF(telltales); i++) {
        if (json_key(top, telltales[i][0]).value) {
            return json_fail(
                top, error,
                "this is a %s map, which Caveman cannot read. Use a level as levels.md "
                "describes it; `caveman-server --check ice` prints one to start from",
                telltales[i][1]);
        }
    }
    return true;
}

static bool read_notes(JsonPlace top, Level *level, Error *error) {
    static const char *const keys[] = {LEVEL_NOTE_KEYS};
    level->notes = json_object();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        JsonPlace place = json_key(top, keys[i]);
        if (json_is_string(place.value) || json_is_number(place.value)) {
            json_object_set_new(level->notes, keys[i], json_copy(place.value));
        } else if (place.value) {
            return json_fail(place, error, "expected text in quotes");
        }
    }
    return true;
}

static bool read_common_keys(JsonPlace top, Level *level, Error *error) {
    int32_t format = LEVEL_FORMAT;
    if (!json_require(top, error) || !json_check_object(top, NULL, error) ||
        !check_is_ours(top, error) ||
        !json_get_int(json_key(top, "format"), 1, INT32_MAX, &format, error)) {
        return false;
    }
    if (format > LEVEL_FORMAT) {
        return json_fail(json_key(top, "format"), error,
                         "this level is in format %d, and this version reads up to format %d; "
                         "get a newer Caveman",
                         format, LEVEL_FORMAT);
    }
    if (!read_kind(top, level, error) || !read_notes(top, level, error) ||
        !json_get_text(json_key(top, "name"), level->name, sizeof level->name, NAME_MAX_LETTERS,
                       error)) {
        return false;
    }
    if (!level->name[0]) {
        text_clean(level->name, sizeof level->name, level_stem(top.origin).text, NAME_MAX_LETTERS);
    }
    if (!level->name[0]) {
        strcpy(level->name, "Unnamed");
    }
    return true;
}

char *level_json_text(json_t *value) {
    /* Enough digits for any number in a level, and few enough that 0.1 stays 0.1. */
    size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(12);
    size_t size = json_dumpb(value, NULL, 0, flags);
    char *text = memory_alloc(size + 1, 1);
    json_dumpb(value, text, size, flags);
    json_decref(value);
    return text;
}

static void set_text(Level *level, json_t *object) {
    free(level->text);
    level->text = level_json_text(json_incref(object));
    level->text_size = strlen(level->text);
    level->hash = hash_bytes(HASH_START, level->text, level->text_size);
}

static bool normalise(Level *level, const char *origin, Error *error) {
    json_t *object = json_pack("{si ss ss}", "format", LEVEL_FORMAT_PLAIN, "kind",
                               level->kind->name, "name", level->name);
    json_object_update(object, level->notes);
    level->kind->write(level->data, object);
    set_text(level, object);
    bool fits =
        level->text_size <= LEVEL_PLAIN_MAX_BYTES ||
        error_set(error, "%s: the level comes to %zu bytes, and may be %d at most; shorten it",
                  origin, level->text_size, LEVEL_PLAIN_MAX_BYTES);
    json_t *pictures = level_pictures_write(level);
    if (pictures) {
        json_object_set_new(object, "format", json_integer(LEVEL_FORMAT));
        json_object_set_new(object, "pictures", pictures);
        set_text(level, object);
    }
    json_decref(object);
    return fits;
}

/* Takes over `level`, whose data has been read if `good`. */
static Level *finish(Level *level, bool good, const char *origin, Error *error) {
    if (good && normalise(level, origin, error)) {
        return level;
    }
    level_free(level);
    return NULL;
}

Level *level_from_json(json_t *document, const char *origin, Error *error) {
    if (!document) {
        return NULL;
    }
    Level *level = memory_alloc(1, sizeof *level);
    JsonPlace top = json_top(document, origin);
    top.warnings = &level->warnings;
    bool good = read_common_keys(top, level, error);
    if (good) {
        level->data = memory_alloc(1, level->kind->data_size);
        good = level->kind->read(top, level->data, error) && level_pictures_read(top, level, error);
    }
    json_decref(document);
    return finish(level, good, origin, error);
}

Level *level_parse(const char *bytes, size_t size, const char *origin, Error *error) {
    if (size > LEVEL_FILE_MAX_BYTES) {
        error_format(error, "%s: a level may be 1 MB at most", origin);
        return NULL;
    }
    return level_from_json(json_read_bytes(bytes, size, origin, error), origin, error);
}

Level *level_built_in(int index, Error *error) {
    const Asset *file = &level_assets.files[index];
    return level_parse(file->bytes, file->size, file->name, error);
}

Level *level_with_part(const Level *level, JsonPlace list, Error *error) {
    Level *copy = memory_alloc(1, sizeof *copy);
    copy->kind = level->kind;
    memcpy(copy->name, level->name, sizeof copy->name);
    copy->notes = json_deep_copy(level->notes);
    for (int i = 0; i < LEVEL_PICTURE_CAPACITY; i++) {
        const Png *png = &level->pictures[i];
        copy->pictures[i] = *png;
        if (png->bytes) {
            copy->pictures[i].bytes = memcpy(memory_alloc(png->size, 1), png->bytes, png->size);
        }
    }
    list.warnings = &copy->warnings;
    copy->data =
        memcpy(memory_alloc(1, level->kind->data_size), level->data, level->kind->data_size);
    return finish(copy, level->kind->part->read(list, copy->data, error), list.origin, error);
}

bool level_number(Level *level, const char *name, int number, Error *error) {
    name_with_number(level->name, name, number);
    return normalise(level, name, error);
}

void level_free(Level *level) {
    if (level) {
        free(level->text);
        free(level->data);
        for (int i = 0; i < LEVEL_PICTURE_CAPACITY; i++) {
            free(level->pictures[i].bytes);
        }
        json_decref(level->notes);
        warnings_free(&level->warnings);
        free(level);
    }
}

bool level_list_add(LevelList *list, Level *level, Error *error) {
    if (!level) {
        return false;
    }
    if (list->count == LEVEL_LIST_CAPACITY) {
        error_format(error, "the level \"%s\" is left out: at most %d can be offered", level->name,
                     LEVEL_LIST_CAPACITY);
        level_free(level);
        return false;
    }
    list->items[list->count++] = level;
    return true;
}

bool level_list_add_built_in(LevelList *list, Error *error) {
    for (int i = 0; i < level_assets.count; i++) {
        if (!level_list_add(list, level_built_in(i, error), error)) {
            return false;
        }
    }
    return true;
}

void level_list_free(LevelList *list) {
    for (int i = 0; i < list->count; i++) {
        level_free(list->items[i]);
    }
    list->count = 0;
}
