/* JSON laid out as a person would write it: whatever fits on a line stays on one. */
#pragma once

#include <jansson.h>

/* Ends in a newline. The caller frees it. */
char *json_layout(json_t *document);
