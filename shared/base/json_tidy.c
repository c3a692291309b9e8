/* One pass over the tokens, which knows what should come next, and so what is missing. Jansson then
 * reads the values. */
#include "shared/base/json_tidy.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

enum {
    MAX_DEPTH = 64, /* Jansson and the check for doubled keys both recurse */
    MAX_GROWTH = 5, /* a key of one broken byte becomes U+FFFD in quotes */
    SHOWN_MAX = 40,
};

#define DIGITS "0123456789"

typedef enum {
    WANT_VALUE,
    WANT_KEY,
    WANT_COLON,
    WANT_COMMA, /* or a closing bracket, or the end */
} Want;

typedef struct {
    const char *at;
    char *out;
    int line, previous_line; /* the second is that of the token before */
    Want want;
    char *comma; /* in the output, while nothing has followed it */
    struct {
        char closer;
        int line;
    } open[MAX_DEPTH];
    int depth;
    bool mixed_quotes;
    const char *origin;
    Error *error;
} Tidier;

__attribute__((format(printf, 2, 3))) static bool mistake(const Tidier *tidier, const char *format,
                                                          ...) {
    Error message;
    va_list arguments;
    va_start(arguments, format);
    error_vformat(&message, format, arguments);
    va_end(arguments);
    error_format(tidier->error, "%s: line %d", tidier->origin, tidier->line);
    error_add_cause(tidier->error, &message);
    return false;
}

static bool is_one_of(uint32_t sign, const char *signs) {
    return sign && sign < 0x80 && strchr(signs, (int)sign);
}

/* Letters with no width read as spaces, and only the end as 0. */
static uint32_t next_sign(const char **text) {
    uint32_t letter = utf8_next(text);
    uint32_t sign = text_plain_sign(letter);
    return letter && !sign ? ' ' : sign;
}

static uint32_t peek(const char *text) {
    return next_sign(&text);
}

/* Three backticks are the fence that comes along when JSON is copied from a chat or a manual. */
static bool is_comment(const char *text) {
    return text[0] == '#' || strncmp(text, "```", 3) == 0 ||
           (text[0] == '/' && (text[1] == '/' || text[1] == '*'));
}

static bool ends_word(const char *text) {
    uint32_t sign = peek(text);
    return !sign || is_one_of(sign, " \t\r\n{}[],:;=") || text_is_quote(sign) ||
           (sign == '/' && is_comment(text));
}

/* How much of the text at the next token to quote in a message. */
static int shown_length(const Tidier *tidier) {
    return min_int(1 + (int)strcspn(tidier->at + 1, "\r\n,:{}[]"), SHOWN_MAX);
}

static bool skip_blanks(Tidier *tidier) {
    for (;;) {
        const char *end = tidier->at;
        if (strncmp(end, "/*", 2) == 0) {
            end = strstr(end + 2, "*/");
            if (!end) {
                return mistake(tidier, "expected */ to close this comment");
            }
            end += 2;
        } else if (is_comment(end)) {
            end += strcspn(end, "\r\n");
        } else if (!is_one_of(next_sign(&end), " \t\r\n")) {
            return true;
        }
        for (; tidier->at < end; tidier->at++) {
            if (*tidier->at == '\n' || (*tidier->at == '\r' && tidier->at[1] != '\n')) {
                *tidier->out++ = '\n';
                tidier->line++;
            }
        }
    }
}

/* An apostrophe is also a quote, so other quotes close a text only where it can end. */
static bool closes(const Tidier *tidier, uint32_t opener, uint32_t letter, const char *after) {
    if (opener == '"' && (letter == '"' || !tidier->mixed_quotes)) {
        return letter == '"';
    }
    after += strspn(after, " \t");
    return text_is_quote(letter) &&
           (!*after || is_one_of(peek(after), ":,]}\r\n") || is_comment(after));
}

static bool copy_text(Tidier *tidier) {
    const char *at = tidier->at;
    uint32_t opener = utf8_next(&at);
    *tidier->out++ = '"';
    for (;;) {
        const char *from = at;
        uint32_t letter = utf8_next(&at);
        if (closes(tidier, opener, letter, at)) {
            break;
        }
        if (!letter || letter == '\r' || letter == '\n') {
            return mistake(tidier, "a closing quote is missing after %.*s",
                           min_int((int)(from - tidier->at), SHOWN_MAX), tidier->at);
        }
        if (letter == '\\') {
            if (!is_one_of((uint8_t)*at, "\"\\/bfnrtu'")) {
                return mistake(tidier, "a backslash in a text must be written twice");
            }
            from += *at++ == '\''; /* JSON has no \' */
        } else if (letter == '"' || letter == '\t') {
            *tidier->out++ = '\\';
            *tidier->out++ = letter == '"' ? '"' : 't';
            continue;
        }
        memcpy(tidier->out, from, (size_t)(at - from));
        tidier->out += at - from;
    }
    *tidier->out++ = '"';
    tidier->at = at;
    return true;
}

/* Jansson refuses +5, .5 and 5., and would forget the zeros that make 2.000 doubtful. The getters
 * take numbers in quotes, so these are handed on that way. */
static bool number_needs_quotes(const char *word) {
    size_t lead = strspn(word + (word[0] == '-'), DIGITS) + (word[0] == '-');
    return word[0] == '+' || (word[lead] == '.' && (lead == (word[0] == '-') || !word[lead + 1])) ||
           (lead <= 3 && is_one_of((uint8_t)word[0], "123456789") &&
            strcmp(word + lead, ".000") == 0);
}

/* A number, true, false or null, or a key without quotes. */
static bool copy_word(Tidier *tidier) {
    static const char *const constants[][2] = {
        {"true", "true"}, {"false", "false"}, {"null", "null"}, {"None", "null"}};
    char *word = tidier->out + 1; /* after room for a quote */
    size_t length = 0;
    const char *at = tidier->at;
    while (!ends_word(at)) {
        length += (size_t)utf8_encode(next_sign(&at), word + length);
    }
    word[length] = '\0';
    if (length == 0) {
        return mistake(tidier,
                       tidier->want == WANT_KEY ? TRANSLATABLE("expected a key, not %.*s")
                                                : TRANSLATABLE("expected a value, not %.*s"),
                       shown_length(tidier), tidier->at);
    }
    const char *strict = strpbrk(word, DIGITS) && !word[strspn(word, DIGITS "+-.eE")] ? word : NULL;
    bool quoted = tidier->want == WANT_KEY || (strict && number_needs_quotes(word));
    for (int i = 0; i < COUNT_OF(constants) && !strict; i++) {
        strict = text_matches(word, constants[i][0]) ? constants[i][1] : NULL;
    }
    if (tidier->want == WANT_KEY && is_one_of((uint8_t)word[0], DIGITS)) {
        return mistake(
            tidier,
            "expected a key, not %.40s; a number has no comma in it, and decimals take a dot",
            word);
    }
    if (!quoted && !strict) {
        return mistake(tidier, "expected a number, true, false or a text in quotes, not %.40s",
                       word);
    }
    if (quoted) {
        word[-1] = word[length] = '"';
        tidier->out += length + 2;
    } else {
        length = strlen(strict); /* a constant may have come with blanks such as a form feed */
        memmove(tidier->out, strict, length);
        tidier->out += length;
    }
    tidier->at = at;
    return true;
}

static bool close_bracket(Tidier *tidier, char closer) {
    if (tidier->depth == 0) {
        return mistake(tidier, "this %c closes nothing", closer);
    }
    char wanted = tidier->open[--tidier->depth].closer;
    if (closer != wanted) {
        return mistake(tidier, "expected %c, to close the bracket on line %d, not %c", wanted,
                       tidier->open[tidier->depth].line, closer);
    }
    if (closer == '}' && (tidier->want == WANT_VALUE || tidier->want == WANT_COLON)) {
        return mistake(tidier, "a value is missing before }");
    }
    if (tidier->comma) {
        *tidier->comma = ' ';
    }
    tidier->want = WANT_COMMA;
    return true;
}

static bool explain_gap(const Tidier *tidier, uint32_t sign) {
    int length = shown_length(tidier);
    if (tidier->depth == 0) {
        return mistake(tidier, "expected nothing after the last bracket, not %.*s", length,
                       tidier->at);
    }
    bool colon = tidier->want == WANT_COLON;
    if (is_one_of(sign, ",:;=")) {
        return mistake(tidier,
                       colon ? TRANSLATABLE("expected a colon, not %c")
                             : TRANSLATABLE("expected a comma, not %c"),
                       (char)sign);
    }
    if (tidier->previous_line < tidier->line) {
        return mistake(tidier,
                       colon
                           ? TRANSLATABLE("a colon is missing before %.*s, at the end of line %d")
                           : TRANSLATABLE("a comma is missing before %.*s, at the end of line %d"),
                       length, tidier->at, tidier->previous_line);
    }
    return mistake(tidier,
                   colon ? TRANSLATABLE("a colon is missing before %.*s")
                         : TRANSLATABLE("a comma is missing before %.*s"),
                   length, tidier->at);
}

static bool copy_token(Tidier *tidier) {
    const char *after = tidier->at;
    uint32_t sign = next_sign(&after);
    bool in_object = tidier->depth > 0 && tidier->open[tidier->depth - 1].closer == '}';
    bool is_comma = sign == ',' && tidier->want == WANT_COMMA && tidier->depth > 0;
    if (sign == '}' || sign == ']') {
        if (!close_bracket(tidier, (char)sign)) {
            return false;
        }
    } else if (is_comma || (sign == ':' && tidier->want == WANT_COLON)) {
        tidier->want = is_comma && in_object ? WANT_KEY : WANT_VALUE;
    } else if (tidier->want == WANT_COMMA || tidier->want == WANT_COLON) {
        return explain_gap(tidier, sign);
    } else if ((sign == '{' || sign == '[') && tidier->want == WANT_VALUE) {
        if (tidier->depth == MAX_DEPTH) {
            return mistake(tidier, "expected at most %d levels of brackets", MAX_DEPTH);
        }
        tidier->open[tidier->depth].closer = sign == '{' ? '}' : ']';
        tidier->open[tidier->depth++].line = tidier->line;
        tidier->want = sign == '{' ? WANT_KEY : WANT_VALUE;
    } else {
        bool copied = text_is_quote(sign) ? copy_text(tidier) : copy_word(tidier);
        tidier->want = tidier->want == WANT_KEY ? WANT_COLON : WANT_COMMA;
        tidier->comma = NULL;
        return copied;
    }
    tidier->comma = is_comma ? tidier->out : NULL;
    *tidier->out++ = (char)sign;
    tidier->at = after;
    return true;
}

static bool check_beginning(const Tidier *tidier) {
    if (*tidier->at == '<') {
        return error_set(tidier->error, "%s: expected JSON, but this is XML or HTML",
                         tidier->origin);
    }
    if (strncmp(tidier->at, "{\\rtf", strlen("{\\rtf")) == 0) {
        return error_set(tidier->error,
                         "%s: expected JSON, but this is rich text; save it as plain text",
                         tidier->origin);
    }
    if (!*tidier->at) {
        return error_set(tidier->error, "%s: expected JSON, but this is empty", tidier->origin);
    }
    return is_one_of(peek(tidier->at), "{[") ||
           mistake(tidier, "expected JSON, which begins with { or [, not %.*s",
                   shown_length(tidier), tidier->at);
}

char *json_tidy(const char *text, bool mixed_quotes, const char *origin, Error *error) {
    char *strict = memory_alloc(strlen(text) + 1, MAX_GROWTH);
    Tidier tidier = {.at = text,
                     .out = strict,
                     .line = 1,
                     .mixed_quotes = mixed_quotes,
                     .origin = origin,
                     .error = error};
    bool good = skip_blanks(&tidier) && check_beginning(&tidier);
    while (good && *tidier.at) {
        good = copy_token(&tidier);
        tidier.previous_line = tidier.line;
        good = good && skip_blanks(&tidier);
    }
    if (good && tidier.depth > 0) {
        tidier.line = tidier.open[tidier.depth - 1].line;
        good = mistake(&tidier, "a bracket here is never closed; expected %c before the end",
                       tidier.open[tidier.depth - 1].closer);
    }
    if (!good) {
        free(strict);
        return NULL;
    }
    *tidier.out = '\0';
    return strict;
}
