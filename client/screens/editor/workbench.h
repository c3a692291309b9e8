/* The level that is open in the editor, as all of the editor's screens share it. */
#pragma once

#include "client/screens/screen.h"
#include "client/store/draft_file.h"

typedef struct {
    Draft draft;
    const Mode *mode; /* which it is played in */
    const Editing *editing;

    void *world; /* at its first tick, to draw the level in */
    int drawn_revision;
    LevelArt art;                   /* for the tables */
    char picture_folder[PATH_SIZE]; /* where the last picture was looked for */
    int depth;                      /* of the stack, with the editor's own screen on top */

    int kept_revision; /* the one that the spare has */
    int64_t kept_at;
    bool warned; /* that the spare cannot be written */
} Workbench;

/* The mode to edit such levels in: `preferred`, if it plays them. NULL if there is none. */
const Mode *workbench_mode(const LevelKind *kind, const Mode *preferred);

/* Takes over `draft`, whose kind `mode` must be able to edit. */
void workbench_open(Workbench *bench, const Draft *draft, const Mode *mode);
void workbench_use_mode(Workbench *bench, const Mode *mode);

/* Unsaved work stays in the spare. */
void workbench_close(Workbench *bench, ScreenContext *context);

/* Writes the spare if it is behind; while a drag goes on, only every so often. */
void workbench_keep(Workbench *bench, ScreenContext *context, bool hurried);

/* As draft_commit, on the current step. If the reader refuses it, the user is told `refusal`, which
 * is in English. */
bool workbench_commit(Workbench *bench, ScreenContext *context, json_t *edited,
                      const char *refusal);

/* Gives the level that PNG, or with NULL takes the picture away. It tells the user of a failure. */
bool workbench_put_picture(Workbench *bench, ScreenContext *context, PictureSlot slot,
                           const char *name, const void *png, size_t size);

/* Each tells the user what came of it. */
void workbench_refuse(ScreenContext *context, const char *refusal);
bool workbench_save(Workbench *bench, ScreenContext *context);
void workbench_step(Workbench *bench, ScreenContext *context, int step);
void workbench_play(Workbench *bench, ScreenContext *context);
void workbench_host(Workbench *bench, ScreenContext *context);

/* Covers the canvas with the level. */
void workbench_draw(Workbench *bench, Display *display);
