#include "shared/rules/level_pictures.h"

#include <string.h>

#include "shared/base/base64.h"
#include "shared/base/memory.h"
#include "shared/base/spelling.h"
#include "shared/base/text.h"
#include "shared/rules/level_kind.h"

#define PICTURES_KEY "pictures"
#define DATA_PREFIX "data:image/png;base64,"

/* What each of a level's pictures would be of. */
typedef struct {
    PictureSlot items[LEVEL_PICTURE_CAPACITY];
} Slots;

static Slots slots_of(const Level *level) {
    Slots slots = {{[PICTURE_BACKDROP] = {NULL, "backdrop"}, [PICTURE_GROUND] = {NULL, "ground"}}};
    if (level->kind->list_figures) {
        level->kind->list_figures(level->data, slots.items + PICTURE_FIRST_FIGURE);
    }
    return slots;
}

static bool is_same_name(const char *typed, const char *name) {
    return typed && name ? text_matches(typed, name) : typed == name;
}

/* -1 if the level has no such thing. */
static int find_slot(const Slots *slots, PictureSlot slot) {
    for (int i = 0; i < LEVEL_PICTURE_CAPACITY; i++) {
        if (is_same_name(slot.group, slots->items[i].group) &&
            is_same_name(slot.name, slots->items[i].name)) {
            return i;
        }
    }
    return -1;
}

const Png *level_picture(const Level *level, PictureSlot slot) {
    Slots slots = slots_of(level);
    int index = find_slot(&slots, slot);
    return index >= 0 && level->pictures[index].bytes ? &level->pictures[index] : NULL;
}

static size_t count_pictures(json_t *pictures) {
    size_t count = 0;
    for (void *at = json_object_iter(pictures); at; at = json_object_iter_next(pictures, at)) {
        json_t *value = json_object_iter_value(at);
        count += json_object_size(value) > 0 ? json_object_size(value) : 1;
    }
    return count;
}

bool level_pictures_visit(JsonPlace top, PictureVisitor *visit, void *context, Error *error) {
    JsonPlace all = json_key(top, PICTURES_KEY);
    if (count_pictures(all.value) > LEVEL_PICTURE_CAPACITY) {
        return json_fail(all, error, "a level may have %d pictures at most",
                         LEVEL_PICTURE_CAPACITY);
    }
    bool good = true;
    for (void *at = json_object_iter(all.value); good && at;
         at = json_object_iter_next(all.value, at)) {
        const char *key = json_object_iter_key(at);
        JsonPlace place = json_key(all, key);
        if (place.value && !json_is_object(place.value)) {
            good = visit(context, (PictureSlot){NULL, key}, place, error);
        }
        for (void *member = json_object_iter(place.value); good && member;
             member = json_object_iter_next(place.value, member)) {
            PictureSlot slot = {key, json_object_iter_key(member)};
            JsonPlace inner = json_key(place, slot.name);
            good = !inner.value || visit(context, slot, inner, error);
        }
    }
    return good;
}

bool level_picture_is_file(JsonPlace place) {
    const char *text = json_string_value(place.value);
    return text && strncmp(text, "data:", strlen("data:")) != 0;
}

static bool read_png(JsonPlace place, Png *png, Error *error) {
    const char *text = json_string_value(place.value);
    if (level_picture_is_file(place)) {
        return json_fail(place, error,
                         "the file \"%.60s\" did not come with the level; `caveman-server --check "
                         "FILE` prints a level with its pictures inside",
                         text);
    }
    size_t size = 0;
    uint8_t *bytes = text && strncmp(text, DATA_PREFIX, strlen(DATA_PREFIX)) == 0
                         ? base64_decode(text + strlen(DATA_PREFIX), &size)
                         : NULL;
    Error reason;
    error_format(&reason, "expected the name of a PNG file, or \"%s...\"", DATA_PREFIX);
    bool good = bytes && png_read(png, bytes, size, "PNG", &reason);
    free(bytes);
    return good || json_blame(place, error, &reason);
}

/* A kind may have been taken out of the level, which is no reason to refuse the rest. */
static void warn_of_stray(const Slots *slots, PictureSlot slot, JsonPlace place) {
    const char *names[LEVEL_PICTURE_CAPACITY];
    int count = 0;
    for (int i = 0; i < LEVEL_PICTURE_CAPACITY; i++) {
        if (is_same_name(slot.group, slots->items[i].group)) {
            names[count++] = slots->items[i].name;
        }
    }
    Error line;
    json_explain(place, &line, "the level has nothing of that name, so the picture is left out");
    spelling_add_hint(&line, slot.name, names, count);
    warnings_add(place.warnings, &line);
}

static bool read_picture(void *context, PictureSlot slot, JsonPlace place, Error *error) {
    Level *level = context;
    Slots slots = slots_of(level);
    int index = find_slot(&slots, slot);
    if (index < 0) {
        warn_of_stray(&slots, slot, place);
        return true;
    }
    return level->pictures[index].bytes ? json_fail(place, error, "this is given twice")
                                        : read_png(place, &level->pictures[index], error);
}

static bool check_keys(JsonPlace all, const Slots *slots, Error *error) {
    const char *keys[LEVEL_PICTURE_CAPACITY + 1] = {NULL};
    int count = 0;
    for (const PictureSlot *slot = slots->items; slot < slots->items + LEVEL_PICTURE_CAPACITY;
         slot++) {
        const char *key = slot->group ? slot->group : slot->name;
        if (!key || (count > 0 && key == keys[count - 1])) {
            continue;
        }
        keys[count++] = key;
        JsonPlace place = json_key(all, key);
        if (slot->group && !json_check_object(place, NULL, error)) {
            return false;
        }
        if (!slot->group && json_is_object(place.value)) {
            return json_fail(place, error, "expected one picture, not an object");
        }
    }
    return json_check_object(all, keys, error);
}

static bool check_totals(JsonPlace all, const Level *level, Error *error) {
    size_t bytes = 0;
    int pixels = 0;
    for (const Png *png = level->pictures; png < level->pictures + LEVEL_PICTURE_CAPACITY; png++) {
        bytes += png->size;
        pixels += png->width * png->height;
    }
    if (bytes > LEVEL_PICTURES_MAX_BYTES) {
        return json_fail(all, error,
                         "they come to %zu kB, and may be %d at most; make them smaller",
                         (bytes + 1023) >> 10, LEVEL_PICTURES_MAX_BYTES >> 10);
    }
    return pixels <= LEVEL_PICTURES_MAX_PIXELS ||
           json_fail(all, error, "they come to more than %dx%d pixels; make them smaller",
                     PNG_MAX_SIDE, PNG_MAX_SIDE);
}

bool level_pictures_read(JsonPlace top, Level *level, Error *error) {
    JsonPlace all = json_key(top, PICTURES_KEY);
    Slots slots = slots_of(level);
    return check_keys(all, &slots, error) &&
           level_pictures_visit(top, read_picture, level, error) && check_totals(all, level, error);
}

static json_t *png_json(const Png *png) {
    char *digits = base64_encode(png->bytes, png->size);
    json_t *text = json_sprintf(DATA_PREFIX "%s", digits);
    free(digits);
    return text;
}

/* With a NULL `value`, or one that is an empty object, it takes the key away. */
static void set_or_remove(json_t *object, const char *key, json_t *value) {
    json_replace_key(object, key, value ? value : json_object());
    if (json_is_object(json_object_get(object, key)) && json_object_size(value) == 0) {
        json_object_del(object, key);
    }
}

static json_t *copy_of_object(JsonPlace place) {
    return json_is_object(place.value) ? json_copy(place.value) : json_object();
}

/* Takes over `picture`, which is NULL for none. */
static void set_picture(json_t *document, PictureSlot slot, json_t *picture) {
    JsonPlace before = json_key(json_top(document, ""), PICTURES_KEY);
    json_t *all = copy_of_object(before);
    if (slot.group) {
        json_t *group = copy_of_object(json_key(before, slot.group));
        set_or_remove(group, slot.name, picture);
        set_or_remove(all, slot.group, group);
    } else {
        set_or_remove(all, slot.name, picture);
    }
    set_or_remove(document, PICTURES_KEY, all);
}

json_t *level_pictures_write(const Level *level) {
    Slots slots = slots_of(level);
    json_t *document = json_object();
    for (int i = 0; i < LEVEL_PICTURE_CAPACITY; i++) {
        if (level->pictures[i].bytes) {
            set_picture(document, slots.items[i], png_json(&level->pictures[i]));
        }
    }
    json_t *all = json_incref(json_object_get(document, PICTURES_KEY));
    json_decref(document);
    return all;
}

bool level_picture_put(json_t *document, PictureSlot slot, const void *png, size_t size,
                       const char *origin, Error *error) {
    Png clean;
    if (!png_read(&clean, png, size, origin, error)) {
        return false;
    }
    set_picture(document, slot, png_json(&clean));
    free(clean.bytes);
    json_t *format = json_key(json_top(document, ""), "format").value;
    if (!format || json_number_value(format) == LEVEL_FORMAT_PLAIN) {
        json_replace_key(document, "format", json_integer(LEVEL_FORMAT));
    }
    return true;
}

void level_picture_remove(json_t *document, PictureSlot slot) {
    set_picture(document, slot, NULL);
}

void level_picture_rename(json_t *document, PictureSlot slot, const char *name) {
    JsonPlace all = json_key(json_top(document, ""), PICTURES_KEY);
    json_t *picture = json_key(slot.group ? json_key(all, slot.group) : all, slot.name).value;
    if (json_incref(picture)) {
        set_picture(document, slot, NULL);
        set_picture(document, (PictureSlot){slot.group, name}, picture);
    }
}
