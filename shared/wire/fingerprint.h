/* The number by which two builds know that they speak the same protocol. */
#pragma once

#include <stdint.h>

/* Two programs can play together only if this is the same in both. It writes a sample of every
 * message, so a changed width or order is noticed without anyone raising a number. */
uint64_t protocol_fingerprint(uint64_t rules_fingerprint);
