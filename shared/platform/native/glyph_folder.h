/* The folder of Chinese and Japanese letters that comes with the programs. Its licence keeps it out
 * of them. */
#pragma once

#include <stddef.h>

/* The file of that name, such as "4e.bin", for the caller to free. NULL if there is none, or if
 * the name could lead out of the folder: it may be anything. */
char *glyph_folder_read(const char *name, size_t *size);
