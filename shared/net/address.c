#include "shared/net/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/options.h"
#include "shared/base/text.h"

static bool is_host_name(const char *host) {
    return !host[strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_")];
}

bool address_parse(const char *typed, Address *address, Error *error) {
    Address parsed = {.port = DEFAULT_PORT};
    char text[ADDRESS_HOST_SIZE];
    if (!text_trim(text, sizeof text, typed)) {
        return error_set(error, "that address is too long");
    }
    text_lower(text);
    char *colon = strchr(text, ':');
    if (text[0] == '[' || colon != strrchr(text, ':')) {
        return error_set(error, "'%s' looks like IPv6; use an IPv4 address or a name", typed);
    }
    if (colon) {
        int port = 0;
        if (!options_int(colon + 1, 1, UINT16_MAX, &port, error)) {
            return error_set(error, "the port in '%s' must be a number from 1 to 65535", typed);
        }
        parsed.port = (uint16_t)port;
        *colon = '\0';
    }
    text_trim(parsed.host, sizeof parsed.host, text);
    if (!parsed.host[0] || !is_host_name(parsed.host)) {
        return error_set(error, "'%s' is no address; expected HOST or HOST:PORT", typed);
    }
    uint32_t ip = 0;
    bool numeric = !parsed.host[strspn(parsed.host, "0123456789.")];
    if (numeric && !address_parse_ip(parsed.host, &ip, error)) {
        return false;
    }
    *address = parsed;
    return true;
}

bool address_parse_ip(const char *typed, uint32_t *ip, Error *error) {
    char text[ADDRESS_IP_SIZE];
    struct in_addr parsed;
    if (strchr(typed, ':') != strrchr(typed, ':')) {
        return error_set(error, "'%s' looks like IPv6; use an IPv4 address", typed);
    }
    if (!text_trim(text, sizeof text, typed) || inet_pton(AF_INET, text, &parsed) != 1) {
        return error_set(error, "'%s' is no IPv4 address; expected one like 192.168.1.20", typed);
    }
    *ip = ntohl(parsed.s_addr);
    return true;
}

void address_format_ip(uint32_t ip, char text[ADDRESS_IP_SIZE]) {
    snprintf(text, ADDRESS_IP_SIZE, "%u.%u.%u.%u", ip >> 24, ip >> 16 & 0xff, ip >> 8 & 0xff,
             ip & 0xff);
}
