/* Two listeners as one. Their peers share one run of numbers, so either may fill the server. */
#pragma once

#include "shared/net/link.h"

/* It has the capacity of the first. Both must outlive it. */
Listener *merged_listener_new(Listener *first, Listener *second);
void merged_listener_free(Listener *listener);
