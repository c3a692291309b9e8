#include "server/state_folder.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "server/saved_room.h"
#include "shared/base/bytes.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/system_error.h"

static const char signature[] = {'C', 'A', 'V', 'E', 'R', 'O', 'O', 'M'};

enum {
    HEAD_BYTES = sizeof signature + 8 + 8,
    FILE_MAX_BYTES = 128 * 1024,
    COMPLAIN_EVERY_TICKS = 60 * TICKS_PER_SECOND,
};

/* One file. The queue's thread is handed this, and reads only what never changes. */
typedef struct {
    StateFolder *state;
    int number; /* of the room; for the Cup, the number of rooms */
    bool exists;
} StateFile;

struct StateFolder {
    char *folder;
    File lock;
    Rooms *rooms;
    Cup *cup;
    int file_count;
    StateFile *files;
    bool announced;
    int32_t tick, quiet_until;
    int saved_round;
    int8_t saved_slots[2 * BRACKET_MAX];
    atomic_int trouble; /* an errno, or 0 */
    uint8_t bytes[FILE_MAX_BYTES];
};

static StateFile *cup_file(const StateFolder *state) {
    return &state->files[state->file_count - 1];
}

static void path_of(const StateFile *file, const char *ending, char path[PATH_SIZE + 64]) {
    if (file == cup_file(file->state)) {
        snprintf(path, PATH_SIZE + 64, "%s/cup" STATE_SUFFIX "%s", file->state->folder, ending);
    } else {
        snprintf(path, PATH_SIZE + 64, "%s/room-%d" STATE_SUFFIX "%s", file->state->folder,
                 file->number, ending);
    }
}

/* With no bytes it removes the file. It does not wait for the disk to confirm, as thousands may
 * come each second: what a power cut spoils, the checksum finds. */
static void write_file(void *subject, const void *bytes, size_t size) {
    const StateFile *file = subject;
    char path[PATH_SIZE + 64], draft[PATH_SIZE + 64];
    path_of(file, "", path);
    path_of(file, ".new", draft);
    files_remove(size > 0 ? draft : path);
    Error ignored;
    File open = size > 0 ? files_open_locked(draft, &ignored) : NO_FILE;
    bool written = open != NO_FILE && files_write_all(open, bytes, size);
    int cause = errno;
    bool closed = open != NO_FILE && files_close(open);
    if (size > 0 && !(written && closed && files_rename(draft, path))) {
        file->state->trouble = written ? errno : cause;
        files_remove(draft);
    }
}

static Stream begin_file(StateFolder *state) {
    return stream_writer(state->bytes + HEAD_BYTES, FILE_MAX_BYTES - HEAD_BYTES);
}

static void save_file(StateFile *file, Stream *body) {
    StateFolder *state = file->state;
    const RoomContext *context = state->rooms->context;
    size_t size = stream_finish(body);
    ByteWriter head = {.bytes = state->bytes, .capacity = HEAD_BYTES};
    bytes_put(&head, signature, sizeof signature);
    bytes_put_fixed(&head, context->protocol_fingerprint, 8);
    bytes_put_fixed(&head, hash_bytes(HASH_START, state->bytes + HEAD_BYTES, size), 8);
    if (size > 0 &&
        work_queue_add(context->disk, write_file, file, state->bytes, HEAD_BYTES + size)) {
        file->exists = true;
    } else {
        state->trouble = EBUSY;
    }
}

static void remove_file(StateFile *file) {
    file->exists = file->exists &&
                   !work_queue_add(file->state->rooms->context->disk, write_file, file, NULL, 0);
}

/* A match that was saved before its replay had a name would resume in a second file. */
static bool is_due(const StateFolder *state, const Room *room) {
    const ReplayWriter *replay = room->recorder.writer;
    bool is_new = !state->files[room->number].exists;
    return (is_new || (state->tick + room->number) % SAVE_EVERY_TICKS == 0) &&
           (!replay || replay_writer_has_file(replay));
}

/* The Cup goes first, so that its file has a result before the match's own file is gone, and a new
 * round before that round's matches have files. */
static void save(StateFolder *state, bool all) {
    const Bracket *bracket = &state->cup->state.bracket;
    if (state->cup->state.stage != CUP_PLAYING) {
        remove_file(cup_file(state));
    } else if (all || state->tick % SAVE_EVERY_TICKS == 0 ||
               state->saved_round != state->cup->round ||
               memcmp(state->saved_slots, bracket->slots, sizeof bracket->slots) != 0) {
        state->saved_round = state->cup->round;
        memcpy(state->saved_slots, bracket->slots, sizeof bracket->slots);
        Stream body = begin_file(state);
        saved_cup_stream(&body, state->cup);
        save_file(cup_file(state), &body);
    }
    for (int number = 0; number < state->rooms->count; number++) {
        Room *room = state->rooms->items[number];
        StateFile *file = &state->files[number];
        if (!room || room->state.stage != STAGE_MATCH) {
            remove_file(file);
        } else if (all || is_due(state, room)) {
            Stream body = begin_file(state);
            saved_room_write(&body, room);
            save_file(file, &body);
        }
    }
}

static void warn(const StateFolder *state, const Error *warning) {
    context_announce(state->rooms->context, (Notice){NOTICE_WARNING, .warning = warning});
}

void state_folder_tick(StateFolder *state) {
    state->tick++;
    save(state, false);
    int trouble = atomic_exchange(&state->trouble, 0);
    if (trouble && state->tick >= state->quiet_until) {
        Error warning;
        Error cause =
            trouble == EBUSY ? error_of("the disk cannot keep up") : system_reason(trouble);
        error_format(&warning, "play goes on, but the matches in %s cannot be kept up to date",
                     state->folder);
        error_add_cause(&warning, &cause);
        warn(state, &warning);
        state->quiet_until = state->tick + COMPLAIN_EVERY_TICKS;
    }
}

static bool resume_cup(StateFolder *state, Stream *body, Error *why) {
    Cup saved = {0};
    saved_cup_stream(body, &saved);
    stream_require(body, stream_finish(body) && saved.state.stage == CUP_PLAYING &&
                             saved.round < bracket_size(&saved.state.bracket));
    if (body->failed || saved.state.wanted != state->cup->state.wanted) {
        return error_set(why, "it needs --cup %d", saved.state.wanted);
    }
    *state->cup = saved;
    cup_file(state)->exists = true;
    return true;
}

static bool resume_room(StateFolder *state, Stream *body, Error *why) {
    Room *room = saved_room_read(body, state->rooms, why);
    if (room) {
        state->files[room->number].exists = true;
    }
    return room;
}

static void set_aside(const StateFolder *state, const char *path, bool damaged, const Error *why) {
    char aside[PATH_SIZE + 32];
    const char *ending = damaged ? "bad" : "kept";
    snprintf(aside, sizeof aside, "%s.%s", path, ending);
    for (int number = 2; files_exists(aside); number++) {
        snprintf(aside, sizeof aside, "%s.%s.%d", path, ending, number);
    }
    Error warning;
    Error cause = damaged ? error_of("it is damaged") : *why;
    error_format(&warning, "%s is not resumed, and is kept as %s", path,
                 files_rename(path, aside) ? aside : path);
    error_add_cause(&warning, &cause);
    warn(state, &warning);
}

static void resume_file(StateFolder *state, const char *name) {
    char path[PATH_SIZE];
    Error why;
    size_t size = 0;
    char *bytes = files_join(path, state->folder, name, &why)
                      ? files_read(path, FILE_MAX_BYTES, &size, &why)
                      : NULL;
    ByteReader in = {.next = (const uint8_t *)bytes, .left = size};
    ByteReader start = bytes_take(&in, sizeof signature);
    uint64_t fingerprint = bytes_get_fixed(&in, 8), checksum = bytes_get_fixed(&in, 8);
    Stream body = stream_reader(in.next, in.left);
    body.failed = in.failed || memcmp(start.next, signature, sizeof signature) != 0 ||
                  checksum != hash_bytes(HASH_START, in.next, in.left);
    error_format(&why, "a build with other rules saved it");
    bool resumed =
        !body.failed && fingerprint == state->rooms->context->protocol_fingerprint &&
        (strcmp(name, "cup" STATE_SUFFIX) == 0 ? resume_cup : resume_room)(state, &body, &why);
    if (!resumed) {
        set_aside(state, path, body.failed, &why);
    }
    free(bytes);
}

/* A crash can come between the saving of a Cup's result and the removal of that match. */
static bool remove_if_decided(const StateFolder *state, const char *name) {
    for (int number = 0; cup_file(state)->exists && number < state->rooms->count; number++) {
        char path[PATH_SIZE + 64];
        path_of(&state->files[number], "", path);
        if (!cup_awaits_room(state->cup, number) && strcmp(strrchr(path, '/') + 1, name) == 0) {
            return files_remove(path);
        }
    }
    return false;
}

StateFolder *state_folder_open(const char *folder, Rooms *rooms, Cup *cup, Error *error) {
    char path[PATH_SIZE];
    File lock = files_join(path, folder, "lock", error) ? files_open_locked(path, error) : NO_FILE;
    if (lock == NO_FILE) {
        return NULL;
    }
    StateFolder *state = memory_alloc(1, sizeof *state);
    state->folder = memory_copy_text(folder);
    state->lock = lock;
    state->rooms = rooms;
    state->cup = cup;
    state->file_count = rooms->count + 1;
    state->files = memory_alloc((size_t)state->file_count, sizeof *state->files);
    for (int i = 0; i < state->file_count; i++) {
        state->files[i] = (StateFile){.state = state, .number = i};
    }
    FileList found = files_list(folder, STATE_SUFFIX);
    for (int i = 0; i < found.count; i++) { /* in order of name, so the Cup comes first */
        if (!remove_if_decided(state, found.names[i])) {
            resume_file(state, found.names[i]);
        }
    }
    files_list_free(&found);
    return state;
}

void state_folder_announce(StateFolder *state) {
    for (int number = 0; !state->announced && number < state->rooms->limit; number++) {
        const Room *room = state->rooms->items[number];
        if (state->files[number].exists) {
            MatchStatus status =
                room->history.mode->status(history_world(&room->history, room->tick));
            context_announce(room->context,
                             (Notice){NOTICE_RESUME, .room = number, .tick = status.tick});
        }
    }
    state->announced = true;
}

void state_folder_finish(StateFolder *state, bool keep) {
    if (keep) {
        save(state, true);
    }
    for (int i = 0; !keep && i < state->file_count; i++) {
        remove_file(&state->files[i]);
    }
}

void state_folder_free(StateFolder *state) {
    if (state) {
        files_close(state->lock);
        free(state->files);
        free(state->folder);
        free(state);
    }
}
