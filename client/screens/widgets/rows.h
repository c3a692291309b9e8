/* Rows that several menus have, each with what changing it does. */
#pragma once

#include "client/screens/widgets/menu.h"
#include "shared/rules/brain.h"

/* Locked if the command line or the server has fixed it. */
Row *rows_mode(Menu *menu, int id, const Mode *mode, bool fixed);
const Mode *rows_next_mode(const Mode *mode, int step);

/* "Easy", "Normal" and so on. */
const char *skill_title(Skill skill);

Row *rows_skill(Menu *menu, int id, Skill skill);
Skill rows_next_skill(Skill skill, int step);
