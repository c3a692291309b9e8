#include "client/connect/ticket_file.h"

#include <inttypes.h>
#include <string.h>

#include "shared/base/hash.h"
#include "shared/base/json.h"
#include "shared/base/system_error.h"
#include "shared/platform/system.h"

enum {
    TICKET_FORMAT = 1,
    TICKET_FILE_MAX_BYTES = 1024,
    GAMES_PER_NAME = 8,
    TICKET_DIGITS = 2 * TICKET_BYTES,
};

typedef enum {
    CONTENT_NONE,
    CONTENT_TICKET,
    CONTENT_DAMAGED,
    CONTENT_NEWER,
} Content;

static const char digits[] = "0123456789abcdef";

static bool parse_hex(const char *text, Ticket *ticket) {
    if (strlen(text) != TICKET_DIGITS || strspn(text, digits) != TICKET_DIGITS) {
        return false;
    }
    for (size_t i = 0; i < TICKET_BYTES; i++) {
        ticket->bytes[i] = (uint8_t)((strchr(digits, text[2 * i]) - digits) * 16 +
                                     (strchr(digits, text[2 * i + 1]) - digits));
    }
    return true;
}

static Content read_content(TicketFile *file) {
    char bytes[TICKET_FILE_MAX_BYTES];
    size_t size = files_read_at(file->open, 0, bytes, sizeof bytes);
    if (size == 0) {
        return CONTENT_NONE;
    }
    Error ignored;
    json_t *document = json_read_bytes(bytes, size, file->path, &ignored);
    JsonPlace top = json_top(document, file->path);
    int32_t format = TICKET_FORMAT;
    char hex[TICKET_DIGITS + 2] = "";
    json_get_int(json_key(top, "format"), 1, INT32_MAX, &format, &ignored);
    json_get_text(json_key(top, "ticket"), hex, sizeof hex, sizeof hex, &ignored);
    json_decref(document);
    if (format > TICKET_FORMAT) {
        return CONTENT_NEWER;
    }
    return parse_hex(hex, &file->ticket) ? CONTENT_TICKET : CONTENT_DAMAGED;
}

/* A ticket never changes, so the file is written once, in one piece, while it is empty. Replacing
 * it by a rename would leave the lock behind on the old file. */
static bool write_new_ticket(TicketFile *file, Error *error) {
    platform_random(&file->ticket, sizeof file->ticket);
    char hex[TICKET_DIGITS + 1] = "";
    for (size_t i = 0; i < TICKET_BYTES; i++) {
        snprintf(&hex[2 * i], 3, "%02x", file->ticket.bytes[i]);
    }
    char text[TICKET_FILE_MAX_BYTES];
    int size =
        snprintf(text, sizeof text, "{\"format\":%d,\"ticket\":\"%s\"}\n", TICKET_FORMAT, hex);
    return files_write_all(file->open, text, (size_t)size) ||
           system_error_set(error, errno, "cannot write %s", file->path);
}

static bool lock(TicketFile *file, Error *error) {
    file->open = files_open_locked(file->path, error);
    file->held = file->open != NO_FILE;
    return file->held;
}

static bool set_aside(TicketFile *file, Error *warning, Error *error) {
    char aside[PATH_SIZE + 8];
    snprintf(aside, sizeof aside, "%s.bad", file->path);
    if (!files_rename(file->path, aside)) {
        return system_error_set(error, errno, "%s holds no ticket and cannot be moved", file->path);
    }
    error_format(warning, "%s held no ticket; it is kept as %s", file->path, aside);
    ticket_file_release(file, false);
    return lock(file, error);
}

bool ticket_file_claim(TicketFile *file, const char *path, Error *warning, Error *error) {
    if (snprintf(file->path, sizeof file->path, "%s", path) >= PATH_SIZE) {
        return error_set(error, "the ticket file's path is too long; choose a shorter one");
    }
    if (!lock(file, error)) {
        return false;
    }
    Content content = read_content(file);
    bool claimed = content == CONTENT_TICKET;
    if (content == CONTENT_NEWER) {
        error_format(error, "%s is from a newer Caveman; use that one, or another file", path);
    } else if (!claimed) {
        claimed = (content == CONTENT_NONE || set_aside(file, warning, error)) &&
                  write_new_ticket(file, error);
    }
    if (!claimed) {
        ticket_file_release(file, false);
    }
    return claimed;
}

bool ticket_file_claim_in(TicketFile *file, const char *folder, const Address *server,
                          const char *name, Error *warning, Error *error) {
    /* A hash keeps what users typed out of the file's name. */
    uint64_t key = hash_text(hash_int(hash_text(HASH_START, server->host), server->port), name);
    for (int attempt = 0; attempt < 2 * GAMES_PER_NAME; attempt++) {
        char file_name[48];
        snprintf(file_name, sizeof file_name, "%016" PRIx64 "-%d.json", key,
                 attempt % GAMES_PER_NAME);
        char path[PATH_SIZE];
        if (!files_join(path, folder, file_name, error)) {
            return false;
        }
        bool wants_old_file = attempt < GAMES_PER_NAME;
        if (files_exists(path) == wants_old_file && ticket_file_claim(file, path, warning, error)) {
            return true;
        }
    }
    return false;
}

void ticket_file_release(TicketFile *file, bool spent) {
    if (!file->held) {
        return;
    }
    if (spent) {
        files_remove(file->path);
    }
    files_close(file->open);
    file->held = false;
}
