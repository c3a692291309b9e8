/* What a program learns from where it runs: its own folder, and its user's languages. */
#pragma once

#include "shared/platform/files.h"

/* The folder that the running program is in, with any link to it followed. */
bool platform_program_folder(char folder[PATH_SIZE]);

/* As the system names them, the best first, with colons between: "de_AT.UTF-8:en". */
void platform_languages(char *list, size_t size);
