#include "client/app/import.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/editor/editor.h"
#include "client/screens/editor/level_picker.h"
#include "client/screens/editor/table.h"
#include "client/screens/journey/camp.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/prompts/install_level.h"
#include "client/screens/replays/viewer.h"
#include "client/store/added_files.h"
#include "server/level_files.h"
#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/platform/files.h"
#include "shared/replay/format.h"
#include "shared/replay/reader.h"

/* The match has the screen, or is about to. */
static bool is_in_match(const CurrentGame *current) {
    return current->game && (!current->has_view || current->room.stage == STAGE_MATCH);
}

static bool import_replay(ScreenContext *context, const char *name, const void *bytes, size_t size,
                          Error *error) {
    if (size > REPLAY_FILE_MAX_BYTES) {
        return error_set(error, "%s is too large to be a replay", name);
    }
    Replay *replay = replay_adopt(memcpy(memory_alloc(size, 1), bytes, size), size, name, error);
    bool sound = replay;
    replay_close(replay);
    char path[PATH_SIZE];
    if (!sound || !added_file_keep(path, "replays/kept", REPLAY_SUFFIX, bytes, size, error)) {
        return false;
    }
    if (is_in_match(context->current)) {
        notify(context->notifier, tr("The replay is now under Replays."));
        return true;
    }
    return viewer_screen_open(context, path, error);
}

/* Takes NULL, for one that could not be read. */
static bool offer_level(ScreenContext *context, Level *level) {
    if (level) {
        install_level_open(context, level);
    }
    return level;
}

static bool import_skin(ScreenContext *context, const char *name, const void *bytes, size_t size,
                        Error *error) {
    Skin *skin = memory_alloc(1, sizeof *skin);
    bool sound = skin_parse(skin, context->display->art->decode_bmp, bytes, size, name, error);
    free(skin);
    char path[PATH_SIZE];
    if (!sound || !added_file_keep(path, "skins", png_is_file(bytes, size) ? ".png" : ".bmp", bytes,
                                   size, error)) {
        return false;
    }
    Preferences *preferences = context->preferences;
    snprintf(preferences->settings.skins[0], SKIN_NAME_SIZE, "%s", strrchr(path, '/') + 1);
    preferences_load_skin(preferences, 0, context->display->art, context->notifier);
    preferences_save(preferences, context->notifier);
    notify(context->notifier, tr("The left caveman now wears that skin."));
    return true;
}

static bool begins_with(const void *bytes, size_t size, const char *signature) {
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

/* JPEG, GIF, WebP or BMP. */
static bool is_other_picture(const void *bytes, size_t size) {
    return begins_with(bytes, size, "\xff\xd8") || begins_with(bytes, size, "GIF8") ||
           begins_with(bytes, size, "RIFF") || begins_with(bytes, size, "BM");
}

/* If `name` is a path, a level may have its pictures beside it. */
static bool import_bytes(ScreenContext *context, const char *name, bool is_path, const void *bytes,
                         size_t size, Error *error) {
    if (begins_with(bytes, size, REPLAY_MAGIC)) {
        return import_replay(context, name, bytes, size, error);
    }
    Workbench *bench = context->current->game ? NULL : editor_workbench(context->stack);
    if (bench && png_is_file(bytes, size)) {
        table_take_picture(context, bench, name, bytes, size);
        return true;
    }
    if (bench && is_other_picture(bytes, size)) {
        return error_set(error, "%s is not a PNG; save the picture as one first", name);
    }
    if (begins_with(bytes, size, "BM") || png_is_file(bytes, size)) {
        return import_skin(context, name, bytes, size, error);
    }
    if (progress_is_file(bytes, size)) {
        return camp_import(context, name, bytes, size, error);
    }
    if (level_picker_is_open(context->stack)) {
        return is_path ? level_picker_edit_file(context, name, error)
                       : level_picker_edit_bytes(context, name, bytes, size, error);
    }
    return offer_level(context, is_path ? level_read_file(name, error)
                                        : level_parse(bytes, size, name, error));
}

void import_file(ScreenContext *context, const char *name, const void *bytes, size_t size) {
    Error error;
    if (!import_bytes(context, name, false, bytes, size, &error)) {
        dialog_tell(context, tr("Cannot open it"), error.shown);
    }
}

bool import_path(ScreenContext *context, const char *path, Error *error) {
    size_t size = 0;
    char *bytes = files_read(path, REPLAY_FILE_MAX_BYTES, &size, error);
    /* A replay that has a place of its own needs no copy, unless it must wait. */
    bool taken = bytes && (begins_with(bytes, size, REPLAY_MAGIC) && !is_in_match(context->current)
                               ? viewer_screen_open(context, path, error)
                               : import_bytes(context, path, true, bytes, size, error));
    free(bytes);
    return taken;
}
