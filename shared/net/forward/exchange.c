#include "shared/net/forward/exchange.h"

#include <stdio.h>
#include <string.h>

#include "shared/net/enet/host.h"
#include "shared/platform/time.h"

enum {
    PATIENCE_US = 5 * US_PER_SECOND, /* for the whole exchange */
    REQUEST_MAX_BYTES = 4096,
    HTTP_PORT = 80,
};

/* Returns the path, or NULL if the URL is not at the IP of `router`, whose port it sets. */
static const char *split_url(const char *url, Endpoint *router) {
    char start[sizeof(IpText) + sizeof "http://"];
    size_t length = (size_t)snprintf(start, sizeof start, "http://%s", ip_text(router->ip).text);
    if (!url || strncmp(url, start, length) != 0 || strpbrk(url, " \r\n")) {
        return NULL;
    }
    const char *rest = url + length;
    unsigned long port = HTTP_PORT;
    if (*rest == ':') {
        port = strtoul(rest + 1, NULL, 10);
        rest += 1 + strspn(rest + 1, "0123456789");
    }
    router->port = (uint16_t)port;
    return *rest == '/' && port <= UINT16_MAX ? rest : NULL;
}

bool url_leads_to(Ip gateway, const char *url) {
    return split_url(url, &(Endpoint){.ip = gateway});
}

static bool wait_until_ready(ENetSocket socket, enet_uint32 what, int64_t deadline) {
    int64_t left_ms = (deadline - platform_now_us()) / US_PER_MS;
    enet_uint32 ready = what;
    return left_ms > 0 && enet_socket_wait(socket, &ready, (enet_uint32)left_ms) == 0 &&
           ready & what;
}

/* An answer to HTTP/1.0 ends when the router hangs up. */
static bool read_to_end(ENetSocket socket, char *text, int64_t deadline) {
    size_t size = 0;
    while (size < ANSWER_MAX_BYTES &&
           wait_until_ready(socket, ENET_SOCKET_WAIT_RECEIVE, deadline)) {
        ENetBuffer room = {.data = text + size, .dataLength = ANSWER_MAX_BYTES - size};
        int count = enet_socket_receive(socket, NULL, &room, 1);
        if (count <= 0) {
            text[size] = '\0';
            return true;
        }
        size += (size_t)count;
    }
    return false;
}

static bool ask(Endpoint router, ENetBuffer request, char *text) {
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_STREAM);
    if (socket == ENET_SOCKET_NULL) {
        return false;
    }
    int64_t deadline = platform_now_us() + PATIENCE_US;
    ENetAddress address = udp_address(router);
    bool answered = enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) == 0 &&
                    enet_socket_connect(socket, &address) == 0 &&
                    wait_until_ready(socket, ENET_SOCKET_WAIT_SEND, deadline) &&
                    enet_socket_send(socket, NULL, &request, 1) == (int)request.dataLength &&
                    read_to_end(socket, text, deadline);
    enet_socket_destroy(socket);
    return answered;
}

void router_exchange(Ip gateway, const char *url, const char *headers, const char *body,
                     HttpAnswer *answer) {
    answer->status = 0;
    answer->body = "";
    Endpoint router = {.ip = gateway};
    const char *path = split_url(url, &router);
    if (!path) {
        return;
    }
    char request[REQUEST_MAX_BYTES];
    size_t size = (size_t)snprintf(
        request, sizeof request,
        "%s %s HTTP/1.0\r\nHost: %s:%d\r\nConnection: close\r\nContent-Length: %d\r\n%s\r\n%s",
        body ? "POST" : "GET", path, ip_text(gateway).text, router.port,
        body ? (int)strlen(body) : 0, headers, body ? body : "");
    if (size >= sizeof request ||
        !ask(router, (ENetBuffer){.data = request, .dataLength = size}, answer->text)) {
        return;
    }
    const char *end_of_head = strstr(answer->text, "\r\n\r\n");
    if (end_of_head && strncmp(answer->text, "HTTP/", strlen("HTTP/")) == 0) {
        answer->status = (int)strtol(answer->text + strcspn(answer->text, " "), NULL, 10);
        answer->body = end_of_head + strlen("\r\n\r\n");
    }
}
