/* What the files of this folder share: Windows' calls, its UTF-16 text, and its kinds of error. */
#pragma once

#include <stdio.h>
#include <winsock2.h> /* before windows.h, which would bring an older one */

#include <windows.h>

#include "shared/platform/files.h"

typedef struct {
    wchar_t text[2 * PATH_SIZE];
} WideText;

/* What is too long becomes empty, which names no file. */
WideText wide_text(const char *text);

/* False if it does not fit. */
bool narrow_text(char *text, size_t size, const wchar_t *wide);

/* The same for a path of that length. Windows takes either kind of slash, and the rest of the game
 * knows only one. */
bool take_path(char path[PATH_SIZE], const WideText *wide, DWORD length);

bool is_folder(const char *path);

/* A program with no console may have no stdout or stderr. */
bool stream_is_open(FILE *stream);

/* The nearest errno to a code from GetLastError or WSAGetLastError. */
int errno_of(DWORD code);

/* Sets errno from GetLastError unless `succeeded`, and returns that. */
bool with_errno(BOOL succeeded);

/* Rounds up, since a wait that ends early would have its caller spin. */
DWORD milliseconds_of(int64_t duration_us);

/* Microseconds since 1970. */
int64_t calendar_us_of(FILETIME time);
