#include "client/audio/music.h"

const Music MUSIC_NONE = {0};
const Music MUSIC_TITLE = {.song = "title.txt"};
const Music MUSIC_LOBBY = {.song = "lobby.txt"};
const Music MUSIC_VICTORY = {.song = "victory.txt"};
const Music MUSIC_DEFEAT = {.song = "defeat.txt"};
const Music MUSIC_DRAW = {.song = "draw.txt"};
const Music MUSIC_PODIUM = {.song = "podium.txt"};
const Music MUSIC_HIGH_SCORE = {.song = "high_score.txt"};
