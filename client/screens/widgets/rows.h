/* Rows that several menus have, each with what changing it does. */
#pragma once

#include "client/screens/widgets/menu.h"
#include "client/store/settings.h"
#include "shared/rules/brain.h"

/* Gives the row that help, or else disables it and says why. */
Row *rows_lock_if(Row *row, bool fixed, const char *help);

/* Locked if the command line or the server has fixed it. */
Row *rows_mode(Menu *menu, int id, const Mode *mode, bool fixed);
const Mode *rows_next_mode(const Mode *mode, int step);

/* The bot's step, as the settings have it. */
void rows_skill(Menu *menu, int id, const Settings *settings);
void rows_change_skill(Settings *settings, int step);
