/* What the server answers over HTTP: the compiled-in files, /status.json, and /glyphs/, which is
 * all that it reads from the disk. */
#pragma once

#include "shared/base/asset.h"
#include "shared/net/enet/listener.h"

enum {
    RESPONSE_HEAD_SIZE = 512
};

typedef enum {
    HTTP_OK = 200,
    HTTP_NOT_MODIFIED = 304,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

typedef struct {
    char head[RESPONSE_HEAD_SIZE]; /* up to and with the blank line */
    const char *body;
    size_t body_size;
    char *owned; /* the body, if it is to be freed; or NULL */
} Response;

typedef struct {
    const AssetList *files;
    uint64_t *hashes; /* of the files; 0 until one is first asked for */
    Describer *describe;
    void *context;
    char *status; /* kept until site_forget_status */
} Site;

Site site_make(const AssetList *files, Describer *describe, void *context);
void site_free(Site *site);

/* `known_etags` is the request's If-None-Match, or "". */
Response site_respond(Site *site, Ip asker, const char *path, const char *known_etags);

/* A status of 400 or more, with a sentence that explains it. */
Response site_refusal(HttpStatus status);

/* A burst of requests shares one status, which can be long. This ends the burst. */
void site_forget_status(Site *site);
