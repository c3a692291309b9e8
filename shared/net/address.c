#include "shared/net/address.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/options.h"
#include "shared/wire/room_state.h"

enum {
    HTTP_PORT = 80,
    HTTPS_PORT = 443,
};

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static bool has_only(const char *text, const char *allowed) {
    return !text[strspn(text, allowed)];
}

/* Ends `text` at the first `separator`, and returns what followed it; NULL if there is none. */
static char *split(char *text, const char *separator) {
    char *found = strstr(text, separator);
    if (!found) {
        return NULL;
    }
    *found = '\0';
    return found + strlen(separator);
}

/* As a browser reads a form: + is a space, and a % that begins no code stands for itself. */
static void percent_decode(char *text) {
    char *out = text;
    for (; *text; text++) {
        if (text[0] == '%' && isxdigit((unsigned char)text[1]) &&
            isxdigit((unsigned char)text[2])) {
            *out++ = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        } else {
            *out++ = (char)(*text == '+' ? ' ' : *text);
        }
    }
    *out = '\0';
}

static bool copy_whole(char *out, size_t size, const char *text) {
    return (size_t)snprintf(out, size, "%s", text) < size;
}

/* False if the value is too long. A key that a later version may know is passed over. */
static bool set_in_fragment(Fragment *fragment, const char *key, const char *value) {
    if (strcmp(key, "room") == 0) {
        return text_trim(fragment->room, sizeof fragment->room, value);
    }
    if (strcmp(key, "key") == 0) {
        return text_trim(fragment->key, sizeof fragment->key, value);
    }
    if (strcmp(key, "lang") == 0) {
        return text_trim(fragment->lang, sizeof fragment->lang, value);
    }
    if (strcmp(key, "pass") == 0) {
        return copy_whole(fragment->pass, sizeof fragment->pass, value);
    }
    if (strcmp(key, "name") == 0) {
        text_clean(fragment->name, sizeof fragment->name, value, NAME_MAX_LETTERS);
    } else if (strcmp(key, "watch") == 0) {
        fragment->watch = true;
    } else if (strcmp(key, "link") == 0) {
        fragment->websocket = text_matches(value, "websocket");
    }
    return true;
}

/* A link that ends a sentence takes the full stop along, which only free text could hold. */
static void cut_after_word(char *text) {
    size_t length = strspn(text, " ");
    size_t word = strspn(text + length, LETTERS_AND_DIGITS "-_");
    if (word > 0) {
        text[length + word] = '\0';
    }
}

static bool parse_fragment(char *text, Fragment *fragment, Error *error) {
    while (text) {
        char *key = text;
        text = split(key, "&");
        char *value = split(key, "=");
        if (value) {
            percent_decode(value);
        }
        if (strcmp(key, "pass") != 0 && strcmp(key, "name") != 0) {
            cut_after_word(value ? value : key);
        }
        if (!set_in_fragment(fragment, key, value ? value : "")) {
            return error_set(error, "the %s= in that link is too long", key);
        }
    }
    return true;
}

/* Takes what followed the first slash. It goes into a request, so it may hold nothing odd. */
static bool parse_path(char *text, Address *address, Error *error) {
    char *last_slash = strrchr(text, '/');
    char *file = last_slash ? last_slash + 1 : text;
    if (strcmp(file, "index.html") == 0) {
        *file = '\0';
    }
    for (size_t size = strlen(text); size > 0 && strchr("/.,", text[size - 1]); size--) {
        text[size - 1] = '\0';
    }
    if (!has_only(text, LETTERS_AND_DIGITS "/-._~%+@,")) {
        return error_set(error, "a link cannot have the path '/%s'; copy it again", text);
    }
    address->path[0] = text[0] ? '/' : '\0';
    bool fits = copy_whole(address->path + 1, sizeof address->path - 1, text);
    return (fits && strlen(address->host) + strlen(address->path) < ADDRESS_HOST_SIZE) ||
           error_set(error, "the path in that link is too long");
}

static bool parse_host(const char *text, bool is_v6, const char *typed, Address *address,
                       Error *error) {
    char *host = address->host;
    Ip ip;
    if (!text_trim(host, sizeof address->host, text)) {
        return error_set(error, "that address is too long");
    }
    text_lower(host);
    if (is_v6) {
        if (!strchr(host, ':') || !ip_parse(host, &ip)) {
            return error_set(error, "'%s' is no IPv6 address; expected one like [fd00::20]:22830",
                             typed);
        }
        return copy_whole(host, sizeof address->host, ip_text(ip).text);
    }
    if (!host[0] || !has_only(host, LETTERS_AND_DIGITS ".-_")) {
        return error_set(error, "'%s' is no address; expected HOST, HOST:PORT or a link", typed);
    }
    return !has_only(host, "0123456789.") || address_parse_ip(host, &ip, error);
}

static bool parse_host_and_port(char *text, const char *typed, Address *address, Error *error) {
    bool is_v6 = strchr(text, ':') != strrchr(text, ':');
    const char *port = is_v6 ? NULL : split(text, ":");
    char *after = is_v6 && text[0] == '[' ? strchr(text, ']') : NULL;
    if (after && (after[1] == ':' || !after[1])) {
        port = after[1] ? after + 2 : NULL;
        *after = '\0';
        text++;
    }
    int number = address->port;
    if (port && !options_int(port, 1, UINT16_MAX, &number, error)) {
        return error_set(error, "the port in '%s' must be a number from 1 to 65535", typed);
    }
    address->port = (uint16_t)number;
    return parse_host(text, is_v6, typed, address, error);
}

bool address_parse_exact(const char *typed, Address *address, Error *error) {
    Address parsed = {.port = DEFAULT_PORT};
    char text[ADDRESS_TYPED_SIZE];
    if (!text_trim(text, sizeof text, typed)) {
        return error_set(error, "that address is too long");
    }
    char *fragment = split(text, "#");
    char shown[sizeof text]; /* in errors, which must not give a password away */
    copy_whole(shown, sizeof shown, text);
    split(text, "?"); /* chat programs add a query to the links that they pass on */
    char *after_scheme = split(text, "://");
    if (after_scheme) {
        parsed.secure = text_matches(text, "https");
        parsed.port = parsed.secure ? HTTPS_PORT : HTTP_PORT;
        if (!parsed.secure && !text_matches(text, "http")) {
            return error_set(error, "'%s' is no link to a game; expected http:// or https://",
                             shown);
        }
    }
    char *host = after_scheme ? after_scheme : text;
    char *path = split(host, "/");
    if (path && !after_scheme && strlen(path) <= 2 && has_only(path, "0123456789")) {
        path = NULL; /* the size of the network, which `ip address` shows */
    }
    if (!parse_host_and_port(host, shown, &parsed, error) ||
        (path && !parse_path(path, &parsed, error)) ||
        !parse_fragment(fragment, &parsed.fragment, error)) {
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

const char *address_code(const Address *address) {
    const char *text = address->fragment.room;
    return strlen(text) == ROOM_CODE_LETTERS && text[0] > '9' ? text : NULL;
}

bool address_room(const Address *address, int *room, Error *error) {
    const char *text = address->fragment.room;
    return !text[0] || address_code(address) || options_int(text, 0, ROOMS_MAX - 1, room, error) ||
           error_set(error, "The server has no such room. Choose another.");
}

static void append(AddressText *text, const char *more) {
    size_t used = strlen(text->text);
    copy_whole(text->text + used, sizeof text->text - used, more);
}

static AddressText host_and_port(const Address *address, bool with_port) {
    AddressText text = {""};
    bool is_v6 = strchr(address->host, ':');
    char port[8];
    snprintf(port, sizeof port, ":%d", address->port);
    append(&text, is_v6 ? "[" : "");
    append(&text, address->host);
    append(&text, is_v6 ? "]" : "");
    append(&text, with_port ? port : "");
    return text;
}

AddressText address_text(const Address *address) {
    return address->secure || address->path[0] ? address_link(address)
                                               : host_and_port(address, true);
}

AddressText address_authority(const Address *address) {
    return host_and_port(address, address->port != (address->secure ? HTTPS_PORT : HTTP_PORT));
}

AddressText address_link(const Address *address) {
    AddressText text = {""};
    append(&text, address->secure ? "https://" : "http://");
    append(&text, address_authority(address).text);
    append(&text, address->path);
    append(&text, "/");
    return text;
}

static void append_to_fragment(LinkText *link, const char *key, const char *value) {
    if (!value[0]) {
        return;
    }
    size_t used = strlen(link->text);
    used += (size_t)snprintf(link->text + used, sizeof link->text - used,
                             "%c%s=", strchr(link->text, '#') ? '&' : '#', key);
    for (; *value; value++) {
        bool is_safe = strchr(LETTERS_AND_DIGITS "-_", *value);
        used += (size_t)snprintf(link->text + used, sizeof link->text - used,
                                 is_safe ? "%c" : "%%%02X", (uint8_t)*value);
    }
}

LinkText address_invitation(const Address *address) {
    const Fragment *fragment = &address->fragment;
    LinkText link;
    copy_whole(link.text, sizeof link.text, address_link(address).text);
    append_to_fragment(&link, "room", fragment->room);
    append_to_fragment(&link, "key", fragment->key);
    append_to_fragment(&link, "pass", fragment->pass);
    return link;
}
