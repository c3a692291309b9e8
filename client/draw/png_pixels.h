/* Decoding PNG pictures, with libspng. */
#pragma once

#include "client/draw/palette.h"
#include "shared/base/png.h"

/* Its pixels, top row first, for the caller to free. Any that is less than half opaque is clear.
 * NULL on failure, with `origin` named in the error. */
Pixel *png_pixels(const Png *png, const char *origin, Error *error);

/* Whether a file passes png_read and can be decoded. */
bool png_check_pixels(const void *bytes, size_t size, const char *origin, Error *error);
