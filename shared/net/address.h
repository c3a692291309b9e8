/* Where a server is, as people type it. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/ip.h"

enum {
    DEFAULT_PORT = 22830,
    DEFAULT_PORT_COUNT = 8, /* a game hosts on, and searches, this many ports from the default */
    ADDRESS_HOST_SIZE = 256,
};

typedef struct {
    char host[ADDRESS_HOST_SIZE]; /* a name or a dotted IP, in lower case */
    uint16_t port;
} Address;

/* Reads HOST or HOST:PORT. */
bool address_parse(const char *typed, Address *address, Error *error);

/* Reads a dotted IP, and no name. */
bool address_parse_ip(const char *typed, Ip *ip, Error *error);

Address address_of_endpoint(Endpoint endpoint);

typedef struct {
    char text[ADDRESS_HOST_SIZE + 8];
} AddressText;

/* HOST:PORT. */
AddressText address_text(const Address *address);
