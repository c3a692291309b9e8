/* One spelling for a letter with an accent. Unicode has two: a single code point, which keyboards
 * type, and the bare letter followed by a mark, which Macs put in file names. */
#pragma once

#include <stdint.h>

/* The single code point for `letter` followed by `mark`, as in Unicode's NFC; 0 if there is none.
 */
uint32_t accents_compose(uint32_t letter, uint32_t mark);
