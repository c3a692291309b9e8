/* Where a server is, as people type it or as a link gives it. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/ip.h"
#include "shared/base/text.h"

enum {
    DEFAULT_PORT = 22830,
    DEFAULT_PORT_COUNT = 8,  /* a game hosts on, and searches, this many ports from the default */
    ADDRESS_HOST_SIZE = 256, /* a host and a path together also fit in this */
    ADDRESS_PATH_SIZE = 128,
    ADDRESS_TYPED_SIZE = 1024, /* the longest that is read, with its terminator */
};

/* What follows the # of a link, decoded. Text that was not given is empty. */
typedef struct {
    char room[16]; /* a number or a code: see address_room */
    char key[96];
    char pass[256];
    char name[NAME_SIZE]; /* as text_clean leaves it */
    char lang[16];
    bool watch;
    bool websocket; /* do not try UDP */
} Fragment;

typedef struct {
    char host[ADDRESS_HOST_SIZE]; /* a name or an IP, in lower case and without brackets */
    uint16_t port;
    bool secure;                  /* https */
    char path[ADDRESS_PATH_SIZE]; /* a proxy's prefix, such as "/games/cave"; or empty */
    Fragment fragment;
} Address;

/* Reads HOST, HOST:PORT, an IPv6 address with or without brackets, or an http or https link. */
bool address_parse_exact(const char *typed, Address *address, Error *error);

/* The same from a person, who may type it on any keyboard, or paste it with words around it. */
bool address_parse(const char *typed, Address *address, Error *error);

/* Reads a dotted IP, and no name. */
bool address_parse_ip(const char *typed, Ip *ip, Error *error);

Address address_of_endpoint(Endpoint endpoint);

/* The code of the private room that the link names, or NULL. */
const char *address_code(const Address *address);

/* Sets `room` if the link has its number. False, with a sentence for the player, if no server has
 * it. */
bool address_room(const Address *address, int *room, Error *error);

typedef struct {
    char text[ADDRESS_HOST_SIZE + 16];
} AddressText;

/* None of these three gives the fragment, which may hold a password. */

/* HOST:PORT, or the link if that alone would not lead there. */
AddressText address_text(const Address *address);

/* http://HOST:PORT/ */
AddressText address_link(const Address *address);

/* HOST:PORT as a browser writes it, without the port that the scheme implies. */
AddressText address_authority(const Address *address);

typedef struct {
    char text[sizeof(AddressText) + 3 * sizeof(Fragment)]; /* as %XX, a byte takes three */
} LinkText;

/* The link with the fragment's room, key and password: all that a friend needs to get in. */
LinkText address_invitation(const Address *address);
