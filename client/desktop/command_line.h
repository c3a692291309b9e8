/* The options of `caveman`. */
#pragma once

#include "client/screens/launch.h"
#include "shared/base/options.h"

extern const Program caveman_program;

/* False means that all is said, and the program should exit with `*code`. */
bool command_line_read(int argc, char **argv, Launch *launch, ExitCode *code);
