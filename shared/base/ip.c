#include "shared/base/ip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    V4_START = 12
};

Ip ip_from_v4(uint32_t number) {
    Ip ip = {{[V4_START - 2] = 0xff, 0xff}};
    for (int i = 0; i < 4; i++) {
        ip.bytes[V4_START + i] = (uint8_t)(number >> (24 - 8 * i));
    }
    return number ? ip : IP_ANY;
}

uint32_t ip_to_v4(Ip ip) {
    const uint8_t *v4 = &ip.bytes[V4_START];
    return (uint32_t)v4[0] << 24 | (uint32_t)v4[1] << 16 | (uint32_t)v4[2] << 8 | v4[3];
}

bool ip_equal(Ip a, Ip b) {
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

bool ip_is_any(Ip ip) {
    return ip_equal(ip, IP_ANY);
}

bool ip_is_loopback(Ip ip) {
    return ip.bytes[V4_START] == 127;
}

bool ip_parse(const char *text, Ip *ip) {
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) {
        size_t digits = strspn(text, "0123456789");
        unsigned long byte = strtoul(text, NULL, 10);
        bool octal = digits > 1 && text[0] == '0'; /* to some programs, so it is not guessed at */
        if (digits == 0 || octal || byte > UINT8_MAX || text[digits] != (i < 3 ? '.' : '\0')) {
            return false;
        }
        number = number << 8 | (uint32_t)byte;
        text += digits + 1;
    }
    *ip = ip_from_v4(number);
    return true;
}

IpText ip_text(Ip ip) {
    const uint8_t *v4 = &ip.bytes[V4_START];
    IpText text;
    snprintf(text.text, sizeof text.text, "%d.%d.%d.%d", v4[0], v4[1], v4[2], v4[3]);
    return text;
}
