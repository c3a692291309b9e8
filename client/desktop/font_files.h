/* Finds the system's fonts. Every system has its own folders for them, but the same file names. */
#pragma once

/* Sets each of `paths` to where the font of that name is, for the caller to free, or to NULL. */
void font_files_find(const char *const *names, int count, char **paths);
