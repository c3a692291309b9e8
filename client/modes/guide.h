/* What the screens say of a mode: its buttons, its help and its headlines. The texts in these
 * tables are English, and are given to tr where they are shown. */
#pragma once

#include "client/draw/skin.h"
#include "shared/rules/mode.h"

enum {
    TIP_COUNT = 4,
    STAGE_TITLE_TICKS = 150, /* for which a stage shows its name */
    POSTER_WIDTH = 88,
    POSTER_HEIGHT = 56,
    POSTER_PIECES_MAX = 8,
};

/* What the seven buttons do. Each list has the button whose Input bit is 1 << n at place n. */
typedef struct {
    const char *names[INPUT_BUTTON_COUNT];
    const char *legend[INPUT_BUTTON_COUNT]; /* NULL shares the next button's word */
    const char *pad_keys[INPUT_BUTTON_COUNT];
    Input thumb; /* what Space and a gamepad's south button press */
    const char *thumb_tip;
    const char *goal; /* the game in one line, above its keys */
} ButtonGuide;

typedef struct {
    const char *sprite; /* or NULL for a caveman doing `animation` */
    Animation animation;
    const char *text;
} Tip;

typedef struct {
    const char *line; /* of advice; it lives as long as the level */
    char goals[STARS_MAX][128];
} StageWords;

typedef struct {
    const char *sprite; /* or NULL for that seat's caveman doing `animation` */
    int x, y;           /* of its bottom centre; a piece whose y is 0 ends the list */
    Animation animation;
    int seat;
    bool flip;
} PosterPiece;

/* The picture by which a mode is chosen. */
typedef struct {
    Color sky, ground;
    int horizon;
    PosterPiece pieces[POSTER_PIECES_MAX];
} Poster;

typedef struct {
    Poster poster;
    const char *blurb;
    const char *level_word; /* "Arena" */
    const char *won, *lost; /* the headlines of a cooperative result */
    const ButtonGuide *buttons;
    Tip tips[TIP_COUNT];                           /* for How to play */
    StageWords (*stage_words)(const Level *level); /* in a mode that has stars */
    bool has_rounds;                               /* so the result shows how many each won */
    bool plays_for_score; /* a place in the top ten is cheered, however the match ended */
} ModeGuide;
