#include "shared/base/ip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    V4_START = 12,
    V6_GROUPS = 8,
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

bool endpoint_equal(Endpoint a, Endpoint b) {
    return a.port == b.port && ip_equal(a.ip, b.ip);
}

bool ip_is_any(Ip ip) {
    return ip_equal(ip, IP_ANY);
}

bool ip_is_v4(Ip ip) {
    return ip_equal(ip, ip_from_v4(ip_to_v4(ip)));
}

bool ip_is_loopback(Ip ip) {
    return ip_is_v4(ip) ? ip.bytes[V4_START] == 127 : ip_equal(ip, (Ip){{[15] = 1}});
}

static bool parse_v4(const char *text, Ip *ip) {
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

/* Reads groups of hex digits with colons between them, up to `end`. Returns how many bytes they
 * make, or -1. The last two groups of an address may be written as IPv4. */
static int parse_groups(const char *text, const char *end, uint8_t bytes[sizeof(Ip)]) {
    int size = 0;
    while (text < end) {
        Ip v4;
        if (size <= V4_START && parse_v4(text, &v4)) {
            memcpy(&bytes[size], &v4.bytes[V4_START], 4);
            return size + 4;
        }
        size_t digits = strspn(text, "0123456789abcdefABCDEF");
        const char *after = text + digits;
        if (digits == 0 || digits > 4 || size == sizeof(Ip) ||
            (after != end && (*after != ':' || after + 1 == end))) {
            return -1;
        }
        unsigned long group = strtoul(text, NULL, 16);
        bytes[size++] = (uint8_t)(group >> 8);
        bytes[size++] = (uint8_t)group;
        text = after == end ? end : after + 1;
    }
    return size;
}

static bool parse_v6(const char *text, Ip *ip) {
    const char *end = text + strlen(text);
    const char *gap = strstr(text, "::"); /* stands for as many zeros as are missing */
    Ip head = IP_ANY;
    Ip tail = IP_ANY;
    int head_size = parse_groups(text, gap ? gap : end, head.bytes);
    int tail_size = gap ? parse_groups(gap + 2, end, tail.bytes) : 0;
    int missing = (int)sizeof(Ip) - head_size - tail_size;
    if (head_size < 0 || tail_size < 0 || (gap ? missing <= 0 : missing != 0)) {
        return false;
    }
    memcpy(head.bytes + head_size + missing, tail.bytes, (size_t)tail_size);
    *ip = head;
    return true;
}

bool ip_parse(const char *text, Ip *ip) {
    return parse_v4(text, ip) || parse_v6(text, ip);
}

static unsigned group_of(Ip ip, int index) {
    const uint8_t *pair = &ip.bytes[(size_t)index * 2];
    return (unsigned)(pair[0] << 8 | pair[1]);
}

static IpText v6_text(Ip ip) {
    int gap = -1; /* where the longest run of two or more zero groups begins */
    int gap_length = 1;
    for (int i = 0, run = 0; i < V6_GROUPS; i++) {
        run = group_of(ip, i) ? 0 : run + 1;
        if (run > gap_length) {
            gap = i + 1 - run;
            gap_length = run;
        }
    }
    IpText text = {""};
    for (int i = 0; i < V6_GROUPS; i += i == gap ? gap_length : 1) {
        size_t used = strlen(text.text);
        const char *colon = used == 0 || text.text[used - 1] == ':' ? "" : ":";
        if (i == gap) {
            snprintf(text.text + used, sizeof text.text - used, "::");
        } else {
            snprintf(text.text + used, sizeof text.text - used, "%s%x", colon, group_of(ip, i));
        }
    }
    return text;
}

IpText ip_text(Ip ip) {
    if (!ip_is_v4(ip)) {
        return v6_text(ip);
    }
    const uint8_t *v4 = &ip.bytes[V4_START];
    IpText text;
    snprintf(text.text, sizeof text.text, "%d.%d.%d.%d", v4[0], v4[1], v4[2], v4[3]);
    return text;
}
