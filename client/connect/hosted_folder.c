#include "client/connect/hosted_folder.h"

#include <stdio.h>
#include <string.h>

#include "server/secret.h"
#include "server/state_folder.h"
#include "shared/base/json.h"
#include "shared/platform/time.h"

enum {
    NOTE_MAX_BYTES = 4096,
};

static const char ticket_name[] = "ticket.json", note_name[] = "hosting.json";

static bool has_fresh_state(const char *folder, int seconds) {
    FileList found = files_list(folder, STATE_SUFFIX);
    bool fresh = false;
    for (int i = 0; i < found.count; i++) {
        char path[PATH_SIZE];
        Error ignored;
        int64_t written = 0;
        fresh |= files_join(path, folder, found.names[i], &ignored) &&
                 files_modified(path, &written) && platform_calendar_seconds() - written < seconds;
    }
    files_list_free(&found);
    return fresh;
}

bool hosted_folder_holds_match(const char *folder, int seconds, Hosting *hosting) {
    char path[PATH_SIZE];
    Error ignored; /* then there is nothing to offer */
    if (!has_fresh_state(folder, seconds) || !files_join(path, folder, ticket_name, &ignored) ||
        files_is_locked(path) || !files_join(path, folder, note_name, &ignored)) {
        return false;
    }
    json_t *note = files_read_json(path, NOTE_MAX_BYTES, &ignored);
    JsonPlace top = json_top(note, path);
    const char *password = json_string_value(json_key(top, "password").value);
    *hosting = (Hosting){.port = DEFAULT_PORT};
    snprintf(hosting->password, sizeof hosting->password, "%s", password ? password : "");
    bool read = password &&
                json_get_int(json_key(top, "port"), 1, UINT16_MAX, &hosting->port, &ignored) &&
                json_get_int(json_key(top, "cup"), 0, BRACKET_MAX, &hosting->cup, &ignored) &&
                json_get_bool(json_key(top, "public"), &hosting->public, &ignored) &&
                json_get_bool(json_key(top, "listed"), &hosting->listed, &ignored) &&
                json_get_bool(json_key(top, "watches"), &hosting->watches, &ignored);
    json_decref(note);
    return read;
}

static void remove_file(const char *folder, const char *name) {
    char path[PATH_SIZE];
    Error ignored;
    if (files_join(path, folder, name, &ignored)) {
        files_remove(path);
    }
}

bool hosted_folder_claim(const char *folder, bool resume, TicketFile *ticket) {
    char path[PATH_SIZE];
    Error ignored; /* the game is hosted all the same */
    if (!files_join(path, folder, ticket_name, &ignored) ||
        !ticket_file_claim(ticket, path, &ignored, &ignored)) {
        return false;
    }
    if (!resume) {
        FileList found = files_list(folder, STATE_SUFFIX);
        for (int i = 0; i < found.count; i++) {
            remove_file(folder, found.names[i]);
        }
        files_list_free(&found);
        remove_file(folder, SECRET_FILE_NAME); /* last night's link must not open tonight's game */
    }
    return true;
}

bool hosted_folder_note(const char *folder, const Hosting *hosting, Error *error) {
    char path[PATH_SIZE];
    if (!files_join(path, folder, note_name, error)) {
        return false;
    }
    files_remove(path);
    File file = files_open_locked(path, error); /* which makes it private, for the password */
    if (file == NO_FILE) {
        return false;
    }
    json_t *note = json_pack("{si si sb sb sb ss}", "port", hosting->port, "cup", hosting->cup,
                             "public", hosting->public, "listed", hosting->listed, "watches",
                             hosting->watches, "password", hosting->password);
    char *text = json_dumps(note, 0);
    bool written = text && files_write_all(file, text, strlen(text));
    free(text);
    json_decref(note);
    return (files_close(file) && written) || error_set(error, "cannot write %s", path);
}
