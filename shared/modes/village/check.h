/* Checks a Village map: the best pair of bots has several tries at winning it. */
#pragma once

#include "shared/rules/check_kind.h"

extern const CheckKind village_check_kind;
