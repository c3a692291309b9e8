/* The key "pictures" of a level, which docs/levels.md describes:
 *
 *     "pictures": {"backdrop": "data:image/png;base64,...", "towers": {"sling": "sling.png"}}
 *
 * They are kept apart from the kind's own data, so no rule can depend on them. The name of a file
 * means nothing here: server/level_files.h puts the picture in its place first. */
#pragma once

#include "shared/rules/level.h"

/* Their base64 and the longest level come to less than LEVEL_FILE_MAX_BYTES. */
enum {
    LEVEL_PICTURES_MAX_BYTES = 640 << 10,
    LEVEL_PICTURES_MAX_PIXELS = PNG_MAX_SIDE * PNG_MAX_SIDE,
};

/* These two are for level.c, once the level's data has been read. The second gives NULL for none.
 */
bool level_pictures_read(JsonPlace top, Level *level, Error *error);
json_t *level_pictures_write(const Level *level);

/* Calls `visit` for each picture that a document names, until that fails. It does not check them,
 * but for their number. */
typedef bool PictureVisitor(void *context, PictureSlot slot, JsonPlace place, Error *error);
bool level_pictures_visit(JsonPlace top, PictureVisitor *visit, void *context, Error *error);

/* Whether the value is the name of a file, and not the picture itself. */
bool level_picture_is_file(JsonPlace place);

/* The rest edit a document. They give it a new "pictures", so a copy may share the old one. */

/* Checks the PNG alone: what they come to together is checked when the level is read. */
bool level_picture_put(json_t *document, PictureSlot slot, const void *png, size_t size,
                       const char *origin, Error *error);
void level_picture_remove(json_t *document, PictureSlot slot);
void level_picture_rename(json_t *document, PictureSlot slot, const char *name);
