/* One HTTP request to the router, and its answer. miniupnpc's own would read for as long as the
 * router sends. Private to this folder. */
#pragma once

#include "shared/base/ip.h"

enum {
    ANSWER_MAX_BYTES = 128 * 1024
};

typedef struct {
    int status; /* 0 if no whole answer came in time */
    const char *body;
    char text[ANSWER_MAX_BYTES + 1];
} HttpAnswer;

/* Anyone on the network can answer the search, and could have us send requests anywhere. */
bool url_leads_to(Ip gateway, const char *url);

/* A URL that does not lead to `gateway` gets no answer. `headers` each end with CRLF. With `body`
 * NULL it is a GET. */
void router_exchange(Ip gateway, const char *url, const char *headers, const char *body,
                     HttpAnswer *answer);
