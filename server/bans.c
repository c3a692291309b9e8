#include "server/bans.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/json.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"

enum {
    BANS_FORMAT = 1,
    FILE_MAX_BYTES = 1 << 20,
};

static bool read_bans(JsonPlace top, Bans *bans, Error *error) {
    JsonPlace list = json_key(top, "banned");
    int32_t format = BANS_FORMAT;
    int count = 0;
    bool good = json_check_object(top, NULL, error) &&
                json_get_int(json_key(top, "format"), 1, BANS_FORMAT, &format, error) &&
                json_get_count(list, 0, BANS_MAX, &count, error);
    for (int i = 0; good && i < count; i++) {
        IpText text = {""};
        Ip ip;
        good = json_get_text(json_item(list, i), text.text, sizeof text, sizeof text, error) &&
               (ip_parse(text.text, &ip) ||
                json_fail(json_item(list, i), error, "expected an IP address")) &&
               bans_add(bans, ip);
    }
    return good;
}

bool bans_load(Bans *bans, const char *path, WorkQueue *queue, Error *error) {
    if (files_exists(path)) {
        json_t *document = files_read_json(path, FILE_MAX_BYTES, error);
        bool good = document && read_bans(json_top(document, path), bans, error);
        json_decref(document);
        if (!good) {
            return false;
        }
    }
    snprintf(bans->path, sizeof bans->path, "%s", path);
    bans->queue = queue;
    return true;
}

void bans_free(Bans *bans) {
    free(bans->items);
}

static void write_file(void *path, const void *bytes, size_t size) {
    Error error;
    if (!files_save(path, bytes, size, &error)) {
        log_warning("%s", error.text);
    }
}

static void save(Bans *bans) {
    if (!bans->path[0]) {
        return;
    }
    json_t *list = json_array();
    for (int i = 0; i < bans->count; i++) {
        json_array_append_new(list, json_string(ip_text(bans->items[i]).text));
    }
    json_t *document = json_pack("{si so}", "format", BANS_FORMAT, "banned", list);
    char *text = json_dumps(document, JSON_INDENT(2));
    if (!text || !work_queue_add(bans->queue, write_file, bans->path, text, strlen(text))) {
        log_warning("the disk cannot keep up, so %s is not up to date", bans->path);
    }
    free(text);
    json_decref(document);
}

static int find(const Bans *bans, Ip ip) {
    int index = 0;
    while (index < bans->count && !ip_equal(bans->items[index], ip)) {
        index++;
    }
    return index;
}

bool bans_hold(const Bans *bans, Ip ip) {
    return find(bans, ip) < bans->count;
}

bool bans_add(Bans *bans, Ip ip) {
    if (!bans_hold(bans, ip) && bans->count < BANS_MAX) {
        bans->items = memory_resize(bans->items, (size_t)bans->count + 1, sizeof ip);
        bans->items[bans->count++] = ip;
        save(bans);
    }
    return bans_hold(bans, ip);
}

bool bans_remove(Bans *bans, Ip ip) {
    int index = find(bans, ip);
    if (index == bans->count) {
        return false;
    }
    bans->items[index] = bans->items[--bans->count];
    save(bans);
    return true;
}
