#include "client/store/draft.h"

#include <inttypes.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/platform/system.h"

static void add_version(Draft *draft, json_t *document) {
    draft->versions = memory_resize(draft->versions, (size_t)draft->count + 1, sizeof(json_t *));
    draft->at = draft->count++;
    draft->versions[draft->at] = document;
}

static void drop_versions_after(Draft *draft, int last) {
    while (draft->count > last + 1) {
        json_decref(draft->versions[--draft->count]);
    }
    draft->at = last;
}

static void take_level(Draft *draft, Level *level) {
    level_free(draft->level);
    draft->level = level;
    draft->revision++;
}

bool draft_start(Draft *draft, json_t *document, const char *origin, Error *error) {
    *draft = (Draft){0};
    take_level(draft, level_from_json(json_incref(document), origin, error));
    if (!draft->level) {
        json_decref(document);
        return false;
    }
    /* A name that came from the file's would be another in a copy. */
    if (!json_string_length(json_key(json_top(document, origin), "name").value)) {
        json_replace_key(document, "name", json_string(draft->level->name));
    }
    add_version(draft, document);
    uint64_t number;
    platform_random(&number, sizeof number);
    snprintf(draft->spare, sizeof draft->spare, "%016" PRIx64 ".json", number);
    return true;
}

void draft_close(Draft *draft) {
    drop_versions_after(draft, -1);
    free(draft->versions);
    level_free(draft->level);
    json_decref(draft->saved);
    *draft = (Draft){0};
}

/* Text is shared, since an edit replaces it whole, and a picture is a lot of it. */
/* NOLINTNEXTLINE(misc-no-recursion): the reader has bounded the depth */
static json_t *copy_containers(json_t *value) {
    if (!json_is_object(value) && !json_is_array(value)) {
        return json_incref(value);
    }
    json_t *copy = json_copy(value);
    for (void *at = json_object_iter(copy); at; at = json_object_iter_next(copy, at)) {
        json_object_iter_set_new(copy, at, copy_containers(json_object_iter_value(at)));
    }
    for (size_t i = 0; i < json_array_size(copy); i++) {
        json_array_set_new(copy, i, copy_containers(json_array_get(copy, i)));
    }
    return copy;
}

json_t *draft_copy(const Draft *draft, int version) {
    return copy_containers(draft->versions[version]);
}

/* A version then costs only the keys that changed, so none need ever be forgotten. */
static void share_unchanged(json_t *edited, json_t *before) {
    for (void *at = json_object_iter(edited); at; at = json_object_iter_next(edited, at)) {
        json_t *old = json_object_get(before, json_object_iter_key(at));
        if (json_equal(old, json_object_iter_value(at))) {
            json_object_iter_set(edited, at, old);
        }
    }
}

bool draft_commit(Draft *draft, int base, json_t *edited, Error *error) {
    share_unchanged(edited, draft->versions[base]);
    if (json_equal(edited, draft_document(draft))) {
        json_decref(edited);
        return true;
    }
    Level *level = level_from_json(json_incref(edited), draft->level->name, error);
    if (level) {
        take_level(draft, level);
        drop_versions_after(draft, base);
        if (!json_equal(edited, draft_document(draft))) {
            add_version(draft, json_incref(edited));
        }
    }
    json_decref(edited);
    return level;
}

bool draft_can_step(const Draft *draft, int step) {
    return draft->at + step >= 0 && draft->at + step < draft->count;
}

bool draft_step(Draft *draft, int step) {
    if (!draft_can_step(draft, step)) {
        return false;
    }
    Error ignored; /* it has been read before */
    draft->at += step;
    take_level(draft,
               level_from_json(json_incref(draft_document(draft)), draft->level->name, &ignored));
    return true;
}

bool draft_is_changed(const Draft *draft) {
    return !json_equal(draft_document(draft), draft->saved) && (draft->saved || draft->at > 0);
}
