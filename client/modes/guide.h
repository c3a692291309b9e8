/* All that the screens need to know of a mode beyond its rules. No screen names a mode: each looks
 * here, so a new mode needs one more row in mode_guide.c. */
#pragma once

#include "client/audio/audio.h"
#include "client/draw/skin.h"
#include "shared/rules/mode.h"

enum {
    TIPS_A_PAGE = 6
};

/* What the seven buttons do. Each list has the button whose Input bit is 1 << n at place n. */
typedef struct {
    const char *names[INPUT_BUTTON_COUNT];
    const char *legend[INPUT_BUTTON_COUNT]; /* NULL shares the next button's word */
    const char *pad_keys[INPUT_BUTTON_COUNT];
    Input thumb; /* what Space and a gamepad's south button press */
    const char *thumb_verb;
    const char *goal; /* the game in one line, above its keys */
} ButtonGuide;

typedef struct {
    const char *sprite; /* or NULL for a caveman doing `animation` */
    Animation animation;
    const char *text;
} Tip;

typedef struct {
    const char *title;
    Tip tips[TIPS_A_PAGE]; /* none on a page of keys */
} HelpPage;

typedef struct {
    const char *mode; /* its name */
    const char *blurb;
    const char *level_word; /* "Arena" */
    const char *won, *lost; /* the headlines of a cooperative result */
    const ButtonGuide *buttons;
    const HelpPage *pages; /* what it adds to How to play */
    int page_count;
    Music music;
    int bar_height; /* pixels at the bottom of a match that keys, chat and news must leave free */
    bool has_rounds, has_pace, has_hearts;
    bool plays_for_score; /* a place in the top ten is cheered, however the match ended */
} ModeGuide;

const ModeGuide *mode_guide(const Mode *mode);

typedef struct {
    char text[48];
} ButtonTitle;

/* What a button is called in every mode, such as "Throw / Build". */
ButtonTitle mode_guide_button_title(int button);
