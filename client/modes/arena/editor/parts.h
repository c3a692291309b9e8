/* Editing an arena. */
#pragma once

#include "client/modes/editing.h"
#include "shared/modes/arena/arena_level.h"

/* tables.c */
void arena_list_look(Form *form);
void arena_list_weather(Form *form);
