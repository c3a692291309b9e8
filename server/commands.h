/* What an operator can tell a running server. */
#pragma once

#include "server/admission.h"

/* As server_command, for all but `stats`. */
json_t *commands_run(Admission *admission, Peers *peers, const char *line);
