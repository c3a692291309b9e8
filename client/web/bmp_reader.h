/* Reads skins. A browser decodes pictures only in its own time, and the game cannot wait. */
#pragma once

#include "client/draw/bmp.h"

/* Takes uncompressed pictures of 8, 24 or 32 bits a pixel. */
BmpDecoder bmp_read;
