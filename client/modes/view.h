/* All that the game needs of a mode beyond its rules. No screen names a mode: each looks here. */
#pragma once

#include "client/audio/effects.h"
#include "client/audio/music.h"
#include "client/draw/painter.h"
#include "client/modes/editing.h"
#include "client/modes/guide.h"
#include "client/modes/mascot.h"
#include "client/modes/pointing.h"

typedef struct {
    const Mode *mode;
    const Painter *painter;
    const ModeGuide *guide;
    const EventSounds *sounds;                /* may be NULL */
    Music music;                              /* during a match; may be left out */
    Music (*level_music)(const Level *level); /* if set, chooses in place of `music` */
    const Pointing *pointing;                 /* NULL unless it can be played with a mouse */
    const Editing *editing;                   /* NULL unless the editor can open its levels */
    const Mascot *mascot;                     /* may be NULL; the title shows the first mode's */
    int (*wave)(const void *world); /* how far a match has come; NULL in a mode with no waves */
} ModeView;

/* One for each mode, and then NULL. */
extern const ModeView *const MODE_VIEWS[];

const ModeView *mode_view(const Mode *mode);
const Painter *mode_painter(const Mode *mode);
const ModeGuide *mode_guide(const Mode *mode);
int mode_wave(const Mode *mode, const void *world); /* from 1, or 0 */
Music mode_music(const Mode *mode, const Level *level);

typedef struct {
    char text[96];
} ButtonTitle;

/* What a button is called in every mode, such as "Throw / Build". */
ButtonTitle mode_guide_button_title(int button);
