#include "server/web/guard.h"

#include <stdio.h>
#include <string.h>

static bool parse_host_header(const char *host, Address *address) {
    char link[ADDRESS_TYPED_SIZE];
    Error error;
    return !strpbrk(host, "/?# \t") &&
           (size_t)snprintf(link, sizeof link, "http://%s", host) < sizeof link &&
           address_parse_exact(link, address, &error);
}

/* No other domain may follow the machine's name, since anyone can own one that begins with it. */
static bool is_machine_name(const char *machine, const char *name) {
    char local[ADDRESS_HOST_SIZE + sizeof ".local"];
    snprintf(local, sizeof local, "%.*s.local", (int)strcspn(machine, "."), machine);
    if (text_matches(name, machine) || text_matches(name, local)) {
        return true;
    }
    local[strcspn(local, ".")] = '\0';
    return text_matches(name, local);
}

static bool is_own_name(const Guard *guard, const char *name) {
    Ip ip;
    return ip_parse(name, &ip) || strcmp(name, "localhost") == 0 ||
           strcmp(name, guard->url.host) == 0 || is_machine_name(guard->machine, name);
}

static bool is_origin_of(const char *origin, const Address *site) {
    char expected[sizeof(AddressText) + sizeof "https://"];
    snprintf(expected, sizeof expected, "%s://%s", site->secure ? "https" : "http",
             address_authority(site).text);
    return site->host[0] && text_matches(origin, expected);
}

bool guard_admits(const Guard *guard, const char *host, const char *origin, Address *asked) {
    if (!parse_host_header(host, asked) || !is_own_name(guard, asked->host)) {
        return false;
    }
    /* A proxy may change Host to the address that it forwards to, but it leaves Origin alone. */
    if (origin && is_origin_of(origin, &guard->url)) {
        *asked = guard->url;
        return true;
    }
    return !origin || is_origin_of(origin, asked);
}
