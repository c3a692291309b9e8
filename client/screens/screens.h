/* Each of these opens a screen on top of the stack. */
#pragma once

#include "client/screens/app.h"

void title_screen_open(App *app);
void play_here_screen_open(App *app);
void host_screen_open(App *app);
void join_screen_open(App *app);
void scores_screen_open(App *app);
void replays_screen_open(App *app);
void settings_screen_open(App *app);
void keys_screen_open(App *app);
void key_test_screen_open(App *app);
void how_to_play_screen_open(App *app);

/* False, and nothing is opened, if the file cannot be played. */
bool viewer_screen_open(App *app, const char *path, Error *error);

/* The sitting opens one of these four, as its room's stage changes. */
void connecting_screen_open(App *app);
void lobby_screen_open(App *app);
void game_screen_open(App *app);
void result_screen_open(App *app);

/* The choices for the next match, over the lobby or the result. */
void options_screen_open(App *app);

void pause_screen_open(App *app);

/* Pauses a match on this machine, for a player who cannot play just now. */
void pause_if_local(App *app);

/* Tells of a problem, until it is dismissed. The text is copied. */
void dialog_tell(App *app, const char *title, const char *text);

/* Asks whether to do `action`, and calls `yes` once the dialog has closed. */
void dialog_ask(App *app, const char *title, const char *text, const char *action,
                void (*yes)(App *app));
