/* IPv4 addresses: reading them as people type them, and looking up names without waiting. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    DEFAULT_PORT = 22830,
    DEFAULT_PORT_COUNT = 8, /* a game hosts on, and searches, this many ports from the default */
    ADDRESS_HOST_SIZE = 256,
    ADDRESS_IP_SIZE = 16,
};

/* An IP is a number with the first byte on top: 127.0.0.1 is 0x7f000001. */
#define IP_ANY UINT32_C(0)
#define IP_LOOPBACK UINT32_C(0x7f000001)

typedef struct {
    uint32_t ip;
    uint16_t port;
} Endpoint;

typedef struct {
    char host[ADDRESS_HOST_SIZE]; /* a name or a dotted IP, in lower case */
    uint16_t port;
} Address;

/* Reads HOST or HOST:PORT. */
bool address_parse(const char *typed, Address *address, Error *error);

/* Reads a dotted IP, and no name. */
bool address_parse_ip(const char *typed, uint32_t *ip, Error *error);

void address_format_ip(uint32_t ip, char text[ADDRESS_IP_SIZE]);

typedef struct Lookup Lookup;

typedef enum {
    LOOKUP_WAITING,
    LOOKUP_FOUND,
    LOOKUP_FAILED,
} LookupState;

/* A dotted IP or "localhost" is found at once. Any other name is looked up on another thread. */
Lookup *lookup_start(const Address *address);
LookupState lookup_poll(Lookup *lookup, Endpoint *found);

/* Returns at once, even while the lookup is still waiting. Takes NULL. */
void lookup_free(Lookup *lookup);
