/* Reading a program's command line, with the getopt_long that every platform has. */
#pragma once

#include "shared/base/options.h"

/* Call this first in main. It makes stdout line-buffered, hands each option to the program and
 * opens the log. False means that all is said and the program should exit with `*code`. */
bool options_parse(const Program *program, int argc, char **argv, void *context, ExitCode *code);
