/* The one local game that is kept for another day, in saved-game.json. It holds its whole level, so
 * it opens whatever has since become of that. */
#pragma once

#include "shared/rules/brain.h"
#include "shared/rules/save.h"

/* Who played, and under which options. */
typedef struct {
    int people;
    bool has_bot;
    Skill skill;
    OptionValues values;
} SavedSetup;

typedef struct {
    const Mode *mode; /* NULL if no game is saved */
    SavedSetup setup;
    Level *level;
    json_t *state;  /* for the mode's SaveKind to read */
    char point[48]; /* "wave 4" */
} SavedGame;

/* Always fills `game`, for the caller to free. False when there is something to tell the player. */
bool saved_game_load(SavedGame *game, Error *warning);
void saved_game_free(SavedGame *game);

/* Saves the view's confirmed world in place of whatever was saved, or with NULL only forgets that.
 */
bool saved_game_store(const View *view, const SavedSetup *setup, Error *warning);
