#include "client/app/import.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/screens/prompts/dialog.h"
#include "client/screens/replays/viewer.h"
#include "client/screens/stack.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/platform/files.h"
#include "shared/replay/format.h"
#include "shared/replay/reader.h"

/* The name comes from the content, so nothing that the file says can reach another, and adding it
 * twice keeps one copy. */
static bool keep(char path[PATH_SIZE], const char *folder, const char *suffix, const void *bytes,
                 size_t size, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%s/added-%016" PRIx64 "%s", folder,
             hash_bytes(HASH_START, bytes, size), suffix);
    return files_data_path(path, name, error) && files_save(path, bytes, size, error);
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
    if (!sound || !keep(path, "replays/kept", REPLAY_SUFFIX, bytes, size, error)) {
        return false;
    }
    if (context->current->game) {
        notify(context->notifier, "The replay is now under Replays.");
        return true;
    }
    stack_pop_to(context, 1);
    return viewer_screen_open(context, path, error);
}

static bool import_level(Notifier *notifier, const char *name, const void *bytes, size_t size,
                         Error *error) {
    Level *level = level_parse(bytes, size, name, error);
    char path[PATH_SIZE];
    /* The normalised text has the level's name in it, which may have come from the file's. */
    bool kept = level && keep(path, "levels", ".json", level->text, level->text_size, error);
    if (kept) {
        notify(notifier, "%s is now among the levels under a lobby's Options.", level->name);
    }
    level_free(level);
    return kept;
}

static bool import_skin(ScreenContext *context, const char *name, const void *bytes, size_t size,
                        Error *error) {
    Skin *skin = memory_alloc(1, sizeof *skin);
    bool sound = skin_parse(skin, context->display->art->decode_bmp, bytes, size, name, error);
    free(skin);
    char path[PATH_SIZE];
    if (!sound || !keep(path, "skins", ".bmp", bytes, size, error)) {
        return false;
    }
    Preferences *preferences = context->preferences;
    snprintf(preferences->settings.skins[0], SKIN_NAME_SIZE, "%s", strrchr(path, '/') + 1);
    preferences_load_skin(preferences, 0, context->display->art, context->notifier);
    preferences_save(preferences, context->notifier);
    notify(context->notifier, "The left caveman now wears that skin.");
    return true;
}

static bool begins_with(const void *bytes, size_t size, const char *signature) {
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

void import_file(ScreenContext *context, const char *name, const void *bytes, size_t size) {
    Error error;
    bool taken = false;
    if (begins_with(bytes, size, REPLAY_MAGIC)) {
        taken = import_replay(context, name, bytes, size, &error);
    } else if (begins_with(bytes, size, "BM")) {
        taken = import_skin(context, name, bytes, size, &error);
    } else {
        taken = import_level(context->notifier, name, bytes, size, &error);
    }
    if (!taken) {
        dialog_tell(context, "Cannot open it", error.text);
    }
}
