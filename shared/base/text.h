/* UTF-8, and making users' text safe to show. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NAME_MAX_LETTERS = 16,
    NAME_SIZE = NAME_MAX_LETTERS * 4 + 1,
    UTF8_REPLACEMENT = 0xfffd,
};

/* Returns the code point at `*text` and moves past it; 0 at the end, where it stays. Each byte
 * of a broken sequence reads as UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);

/* The same, but a letter and the accents after it come as one code point, if Unicode has one. */
uint32_t text_next_letter(const char **text);

/* Changes only A to Z. */
uint32_t text_lower_letter(uint32_t letter);

/* The ASCII sign or digit that a keyboard for another script, or a word processor, put this in
 * place of: a wide colon, a no-break space, a dash. 0 if it has no width, and else itself. */
uint32_t text_plain_sign(uint32_t letter);

/* Whether it is a quotation mark, in any language. */
bool text_is_quote(uint32_t letter);

/* Writes one code point, with no terminator, and returns its length in bytes. */
int utf8_encode(uint32_t code_point, char bytes[4]);

/* Copies `text` as valid UTF-8 without control characters or surrounding spaces, with accents
 * composed, cut to `max_letters` code points and to what fits in `size`. The two must not overlap.
 */
void text_clean(char *out, size_t size, const char *text, int max_letters);

/* Copies what fits of `text`, with accents composed. Broken bytes stay as they are. */
void text_compose(char *out, size_t size, const char *text);

/* Copies what fits of `text`, with '?' for each control character and each broken byte. */
void text_defuse(char *out, size_t size, const char *text);

/* Copies `text` without the ASCII white space around it. False if that does not fit. */
bool text_trim(char *out, size_t size, const char *text);

/* Ends `text` at its first newline, and returns what came after that, or "". */
const char *text_cut_line(char *text);

/* Whether it is twice as wide as a Latin letter, as Chinese and Japanese ones are. */
bool text_is_wide(uint32_t letter);

/* How many Latin letters would be as wide, and take about as long to read. */
int text_columns(const char *text);

/* Turns ASCII capitals into small letters. */
void text_lower(char *text);

/* Copies what fits of `text`, with each letter as text_plain_sign gives it. */
void text_make_plain(char *out, size_t size, const char *text);

/* Whether `typed` is `word`, ignoring ASCII letter case, surrounding spaces, how accents are spelt,
 * and what text_plain_sign takes away. */
bool text_matches(const char *typed, const char *word);
