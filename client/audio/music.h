/* Which song to play. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *song; /* a file in assets/music, or NULL for silence */
    bool quickens;    /* as a match grows urgent */
} Music;

/* What belongs to no one mode. */
extern const Music MUSIC_NONE, MUSIC_TITLE, MUSIC_LOBBY;

/* Jingles play once, and silence follows. */
extern const Music MUSIC_VICTORY, MUSIC_DEFEAT, MUSIC_DRAW, MUSIC_HIGH_SCORE, MUSIC_PODIUM;
