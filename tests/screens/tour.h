/* A walk through the real game, in one language, that shows the proofreader every screen in its
 * main states. A state that would take long to play to is set by hand, between an update and the
 * frame. */
#pragma once

#include "shared/base/language.h"
#include "tests/screens/proofreader.h"
#include "tests/support/check.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

/* Contact sheets go to `folder`, unless it is NULL. */
void tour_begin(const Language *language, const char *folder);
void tour_end(void);

/* Prints each screen in client/screens that has not been read, and returns how many. */
int tour_count_unread_screens(void);

/* A game in the tour's language, with real letters. The second runs beside `other`. */
Driver tour_start(Launch launch);
Driver tour_start_beside(const Driver *other, Launch launch);

/* Draws a frame for the proofreader, and any news that is waiting in frames of their own. */
void tour_read(Driver *game);
/* The same where a notice or a line of chat lies over the screen. */
void tour_read_layered(Driver *game);
/* The same for one of many frames that are alike, which the contact sheets leave out. */
void tour_read_quietly(Driver *game);
/* The same with the keys of a keyboard, a gamepad and a touch screen. */
void tour_read_on_each_device(Driver *game);
/* The same with the cursor on each row of the menu. */
void tour_read_menu(Driver *game);
/* The same with each of a row's values, until it comes round or stops. */
void tour_read_values(Driver *game, const char *english);

/* Until the next update, the game shows `world` in place of its own. */
void tour_show(Driver *game, const void *world);

/* Chooses the row with that label. */
void tour_choose(Driver *game, const char *english);
/* Chooses it, reads the screen that it opens, and comes back. */
void tour_visit(Driver *game, const char *english);
/* Passes that many frames without drawing, and then draws one. */
void tour_wait(Driver *game, int frames);

/* For a page's ask_for_file. */
void tour_ignore(void *context);

/* Its legs. Each needs a new home. */
void tour_menus(void);
void tour_journey(void);
void tour_parties(void);
void tour_rooms(void);
void tour_arena(void);
void tour_village(void);
void tour_editor(void);
