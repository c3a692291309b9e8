/* Finds the address in what a person typed or pasted, unless it is one already. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/numbers.h"
#include "shared/net/address.h"

#define DIGITS "0123456789"
#define SPACES " \t\r\n"

/* Makes signs plain, and quotes into spaces. What follows # may be a password, so it keeps its
 * letters. The text only shrinks. */
static void make_plain(char *text) {
    enum {
        WIDE_COMMA = 0xff0c
    };
    bool in_fragment = false, quoted = false;
    char *out = text;
    for (const char *next = text; *next;) {
        uint32_t letter = utf8_next(&next);
        uint32_t sign = text_plain_sign(letter);
        bool is_quote = text_is_quote(letter) || sign == '<' || sign == '>';
        quoted |= is_quote && !in_fragment;
        if ((is_quote && quoted) || letter == WIDE_COMMA || letter == UTF8_REPLACEMENT) {
            sign = ' ';
        } else if (in_fragment && sign != ' ' && sign != '.' && sign != 0) {
            sign = letter;
        }
        out += sign ? utf8_encode(sign, out) : 0;
        in_fragment |= letter == '#';
    }
    *out = '\0';
}

static bool begins_with(const char *text, const char *word) {
    while (*word && tolower((unsigned char)*text) == *word) {
        text++, word++;
    }
    return !*word;
}

static bool parse_word(const char *scheme, const char *word, size_t length, Address *address,
                       Error *error) {
    while (length > 0 && strchr(".,;!?)*", word[length - 1])) {
        length--;
    }
    char text[ADDRESS_TYPED_SIZE + 8];
    snprintf(text, sizeof text, "%s%.*s", scheme, (int)length, word);
    return address_parse_exact(text, address, error);
}

/* What follows the first scheme in the text, even one that lacks its colon or a slash; or NULL. */
static const char *find_link(const char *text, const char **scheme) {
    static const char *const schemes[][2] = {
        {"https", "https://"}, {"http", "http://"}, {"udp", ""}, {"tcp", ""}, {"caveman", ""}};
    for (const char *at = text; *at; at++) {
        for (int i = 0; i < COUNT_OF(schemes) && (at == text || !isalnum((unsigned char)at[-1]));
             i++) {
            if (!begins_with(at, schemes[i][0])) {
                continue;
            }
            const char *after = at + strlen(schemes[i][0]);
            size_t signs = strspn(after, ":;/\\");
            if (signs >= 2) {
                *scheme = schemes[i][1];
                return after + signs;
            }
        }
    }
    return NULL;
}

/* Digits and signs, such as "192,168,1,20;22830": a number pad has a comma in much of the world. */
static void mend_numbers(char *word, size_t length) {
    for (size_t i = 0; i + 1 < length && strspn(word, DIGITS ".,;:") >= length; i++) {
        word[i] = (char)(word[i] == ',' ? '.' : word[i] == ';' ? ':' : word[i]);
    }
}

/* Takes the port from " 22830" or " port 22830", if that is all that follows. */
static bool read_loose_port(const char *rest, Address *address) {
    rest += strspn(rest, SPACES ",");
    rest += begins_with(rest, "port") ? strlen("port") : 0;
    rest += strspn(rest, SPACES ":");
    char text[sizeof "host:65535"];
    size_t digits = strspn(rest, DIGITS);
    Address with_port;
    Error ignored;
    if (rest[digits + strspn(rest + digits, SPACES ".")] ||
        (size_t)snprintf(text, sizeof text, "host:%.*s", (int)digits, rest) >= sizeof text ||
        !address_parse_exact(text, &with_port, &ignored)) {
        return false;
    }
    address->port = with_port.port;
    return true;
}

/* Any word could be a machine's name, so among others it counts only as an IP or with a port. */
static bool find_among_words(char *text, Address *address) {
    int count = 0;
    for (char *word = text + strspn(text, SPACES "(*"); *word; count++) {
        size_t length = strcspn(word, SPACES);
        char *next = word + length + strspn(word + length, SPACES "(*");
        mend_numbers(word, length);
        Address found;
        Error ignored;
        if (parse_word("", word, length, &found, &ignored)) {
            Ip ip;
            bool has_port = memchr(word, ':', length) || read_loose_port(next, &found);
            bool is_ip = ip_parse(found.host, &ip);
            /* A port that cannot be read must not turn into the usual one. */
            bool bad_port = !has_port && (strspn(next, DIGITS ":") || begins_with(next, "port"));
            if (!bad_port &&
                (is_ip || (count == 0 && (has_port || !*next)) || memchr(word, ':', length))) {
                *address = found;
                return true;
            }
        }
        word = next;
    }
    return false;
}

bool address_parse(const char *typed, Address *address, Error *error) {
    char text[ADDRESS_TYPED_SIZE];
    if (address_parse_exact(typed, address, error)) {
        return true;
    }
    if (!text_trim(text, sizeof text, typed)) {
        return false;
    }
    make_plain(text);
    if (address_parse_exact(text, address, error)) {
        return true;
    }
    const char *scheme = NULL;
    const char *link = find_link(text, &scheme);
    if (link) {
        const char *markdown = strstr(link, "](");
        size_t length = strcspn(link, SPACES);
        return parse_word(scheme, link,
                          markdown && markdown < link + length ? (size_t)(markdown - link) : length,
                          address, error);
    }
    return find_among_words(text, address);
}
