/* An IP address, as a value. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* In network order, with IPv4 kept as IPv6 keeps it: ::ffff:a.b.c.d. Zeroed, it means any. */
typedef struct {
    uint8_t bytes[16];
} Ip;

typedef struct {
    Ip ip;
    uint16_t port;
} Endpoint;

#define IP_ANY ((Ip){{0}})
#define IP_LOOPBACK ip_from_v4(UINT32_C(0x7f000001))

/* For code that must speak IPv4. The number has the first byte on top, and 0 is IP_ANY. */
Ip ip_from_v4(uint32_t number);
uint32_t ip_to_v4(Ip ip);

bool ip_equal(Ip a, Ip b);
bool endpoint_equal(Endpoint a, Endpoint b);
bool ip_is_any(Ip ip);
bool ip_is_v4(Ip ip); /* as IP_ANY is */
bool ip_is_loopback(Ip ip);

/* Reads four numbers with dots between them, or an IPv6 address without brackets or a zone. */
bool ip_parse(const char *text, Ip *ip);

typedef struct {
    char text[46];
} IpText;

/* IPv6 in its shortest form, without brackets. */
IpText ip_text(Ip ip);
