/* Bytes as text, in the alphabet of RFC 4648. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Padded with '='. The caller frees it. */
char *base64_encode(const uint8_t *bytes, size_t size);

/* Skips white space and needs no padding. The caller frees it. NULL if it is not base64. */
uint8_t *base64_decode(const char *text, size_t *size);
