#include "server/web/site.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/native/glyph_folder.h"

#define GLYPHS "/glyphs/"
#define PLAIN_TEXT "text/plain; charset=utf-8"
#define NEVER_KEPT "Cache-Control: no-store\r\n"

static const struct {
    const char *extension, *type;
} types[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".png", "image/png"},
    {".txt", PLAIN_TEXT},
};

static const struct {
    HttpStatus status;
    const char *phrase, *explanation;
} statuses[] = {
    {HTTP_OK, "OK", ""},
    {HTTP_NOT_MODIFIED, "Not Modified", ""},
    {HTTP_FORBIDDEN, "Forbidden",
     "This Caveman server does not go by that name, and answers no other site.\n"
     "Use the link that it shows, or have its host give it this one with --url.\n"},
    {HTTP_NOT_FOUND, "Not Found", "This Caveman server has no such page.\n"},
    {HTTP_WRONG_METHOD, "Method Not Allowed", "This Caveman server answers only GET and HEAD.\n"},
    {HTTP_UNAVAILABLE, "Service Unavailable",
     "This Caveman server was built without the game for browsers.\n"
     "The desktop game can join it with this link.\n"},
};

static int status_index(HttpStatus status) {
    int index = 0;
    while (statuses[index].status != status) {
        index++;
    }
    return index;
}

static Response respond(HttpStatus status, const char *type, const char *more_headers,
                        const char *body, size_t size) {
    Response response = {.body = body, .body_size = status == HTTP_NOT_MODIFIED ? 0 : size};
    snprintf(response.head, sizeof response.head,
             "HTTP/1.1 %d %s\r\n"
             "Content-Type: %s\r\n"
             "Content-Length: %zu\r\n"
             "%s"
             "X-Content-Type-Options: nosniff\r\n"
             "X-Frame-Options: DENY\r\n"
             "Cross-Origin-Resource-Policy: same-origin\r\n"
             "Referrer-Policy: same-origin\r\n"
             "Connection: close\r\n\r\n",
             (int)status, statuses[status_index(status)].phrase, type, size, more_headers);
    return response;
}

Response site_refusal(HttpStatus status) {
    const char *text = statuses[status_index(status)].explanation;
    return respond(status, PLAIN_TEXT,
                   status == HTTP_WRONG_METHOD ? NEVER_KEPT "Allow: GET, HEAD\r\n" : NEVER_KEPT,
                   text, strlen(text));
}

static json_t *room_json(const RoomInfo *room) {
    json_t *players = json_array();
    for (int seat = 0; seat < DISCOVERY_SEATS; seat++) {
        if (room->names[seat][0]) {
            json_array_append_new(players, json_string(room->names[seat]));
        }
    }
    return json_pack("{si ss sb so si}", "room", room->number, "mode", room->mode, "playing",
                     room->playing, "players", players, "spectators", room->spectators);
}

static char *write_status(const Site *site, Ip asker) {
    json_t *rooms = json_array();
    ServerInfo info;
    int first_room = 0;
    do {
        info = (ServerInfo){0};
        if (!site->describe(site->context, asker, first_room, &info)) {
            info.locked = true; /* and that is all: it tells the page that a server is here */
        }
        for (int i = 0; i < info.room_count && !info.locked; i++) {
            json_array_append_new(rooms, room_json(&info.rooms[i]));
            first_room = info.rooms[i].number + 1;
        }
    } while (info.more_rooms && !info.locked);
    json_t *status = json_pack("{ss ss sb si si so}", "name", info.name, "version", info.version,
                               "locked", info.locked, "players", info.players, "free_seats",
                               info.free_seats, "rooms", rooms);
    char *text = json_dumps(status, JSON_COMPACT);
    json_decref(status);
    return text ? text : memory_copy_text("{}");
}

static Response respond_with_status(Site *site, Ip asker) {
    bool may_know = site->describe(site->context, asker, 0, &(ServerInfo){0});
    if (may_know && !site->status) {
        site->status = write_status(site, asker);
    }
    char *body = may_know ? memory_copy_text(site->status) : write_status(site, asker);
    Response response = respond(HTTP_OK, "application/json", NEVER_KEPT, body, strlen(body));
    response.owned = body;
    return response;
}

static const char *type_of(const char *name) {
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(types); i++) {
        if (strcmp(extension, types[i].extension) == 0) {
            return types[i].type;
        }
    }
    return "application/octet-stream";
}

static Response respond_with_file(const Asset *file, uint64_t hash, const char *name,
                                  const char *known_etags) {
    char etag[20];
    snprintf(etag, sizeof etag, "\"%016" PRIx64 "\"", hash);
    char headers[128];
    snprintf(headers, sizeof headers, "ETag: %s\r\nCache-Control: no-cache\r\n%s", etag,
             strcmp(file->name, name) != 0 ? "Content-Encoding: gzip\r\n" : "");
    return respond(strstr(known_etags, etag) ? HTTP_NOT_MODIFIED : HTTP_OK, type_of(name), headers,
                   file->bytes, file->size);
}

/* These are small and lie beside the program, so reading one is like paging in a part of that. */
static Response respond_with_glyphs(const char *name, const char *known_etags) {
    size_t size = 0;
    char *bytes = glyph_folder_read(name, &size);
    if (!bytes) {
        return site_refusal(HTTP_NOT_FOUND);
    }
    Response response = respond_with_file(&(Asset){name, bytes, size},
                                          hash_bytes(HASH_START, bytes, size), name, known_etags);
    response.owned = bytes;
    return response;
}

static bool is_served_as(const Asset *file, const char *name) {
    size_t size = strlen(name);
    return strncmp(file->name, name, size) == 0 &&
           (!file->name[size] || strcmp(file->name + size, ".gz") == 0);
}

Response site_respond(Site *site, Ip asker, const char *path, const char *known_etags) {
    if (strcmp(path, "/status.json") == 0) {
        return respond_with_status(site, asker);
    }
    if (strncmp(path, GLYPHS, strlen(GLYPHS)) == 0) {
        return respond_with_glyphs(path + strlen(GLYPHS), known_etags);
    }
    bool is_front = strcmp(path, "/") == 0;
    for (int i = 0; path[0] == '/' && i < site->files->count; i++) {
        const char *name = is_front ? "index.html" : path + 1;
        const Asset *file = &site->files->files[i];
        if (is_served_as(file, name)) {
            if (!site->hashes[i]) {
                site->hashes[i] = hash_bytes(HASH_START, file->bytes, file->size);
            }
            return respond_with_file(file, site->hashes[i], name, known_etags);
        }
    }
    return site_refusal(is_front ? HTTP_UNAVAILABLE : HTTP_NOT_FOUND);
}

void site_forget_status(Site *site) {
    free(site->status);
    site->status = NULL;
}

Site site_make(const AssetList *files, Describer *describe, void *context) {
    return (Site){.files = files,
                  .hashes = memory_alloc((size_t)files->count, sizeof(uint64_t)),
                  .describe = describe,
                  .context = context};
}

void site_free(Site *site) {
    site_forget_status(site);
    free(site->hashes);
}
