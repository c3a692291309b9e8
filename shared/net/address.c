#include "shared/net/address.h"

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
    Ip ip;
    bool numeric = !parsed.host[strspn(parsed.host, "0123456789.")];
    if (numeric && !address_parse_ip(parsed.host, &ip, error)) {
        return false;
    }
    *address = parsed;
    return true;
}

bool address_parse_ip(const char *typed, Ip *ip, Error *error) {
    char text[sizeof(IpText)];
    if (strchr(typed, ':') != strrchr(typed, ':')) {
        return error_set(error, "'%s' looks like IPv6; use an IPv4 address", typed);
    }
    if (!text_trim(text, sizeof text, typed) || !ip_parse(text, ip)) {
        return error_set(error, "'%s' is no IPv4 address; expected one like 192.168.1.20", typed);
    }
    return true;
}

Address address_of_endpoint(Endpoint endpoint) {
    Address address = {.port = endpoint.port};
    snprintf(address.host, sizeof address.host, "%s", ip_text(endpoint.ip).text);
    return address;
}

AddressText address_text(const Address *address) {
    AddressText text;
    snprintf(text.text, sizeof text.text, "%s:%d", address->host, address->port);
    return text;
}
