/* As much of POSIX as the unit tests use and mingw lacks. */
#pragma once

#include <sys/types.h>

/* Setting HOME or an XDG variable moves APPDATA and LOCALAPPDATA to the same places. */
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);

char *mkdtemp(char *pattern);
int pipe(int ends[2]);

/* Windows has nothing like these, so a test that calls one is skipped from there on. */
#define O_NONBLOCK 1
#define SIGKILL 9
#define WNOHANG 1
#define fork() ((pid_t)skip_without("fork"))
#define waitpid(child, status, options) ((void)(child), (pid_t)skip_without("waitpid"))
#define fcntl(file, command, flags) ((flags) ? skip_without("fcntl") : 0)
#define kill(child, signal) skip_without("kill")
#define getuid() skip_without("getuid")
#define seteuid(user) skip_without("seteuid")
#define symlink(target, path) skip_without("symlink")
int skip_without(const char *function);
