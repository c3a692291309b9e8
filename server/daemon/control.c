#include "server/daemon/control.h"

#include <stdatomic.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/bell.h"
#include "shared/platform/files.h"
#include "shared/platform/local_socket.h"
#include "shared/platform/thread.h"
#include "shared/platform/time.h"

enum {
    CALLERS_MAX = 16,             /* one more takes the place of the oldest */
    REST_US = 20 * US_PER_MS,     /* after each command, so a flood gets less than one a tick */
    SEND_US = 2 * US_PER_SECOND,  /* for a caller to take its answer */
    WAIT_US = 30 * US_PER_SECOND, /* for a server to give one */
};

typedef struct {
    Socket socket;
    char line[CONTROL_LINE_SIZE];
    size_t size;
} Caller;

struct Control {
    const char *path;
    Socket listening;
    Thread *thread;
    Bell to_server, to_thread;
    atomic_bool closing;
    _Atomic(const char *) command; /* the thread sets it, and the server clears it... */
    json_t *answer;                /* ...once it has set this */
    Caller callers[CALLERS_MAX];
    int next_place;
};

static void hang_up(Caller *caller) {
    if (caller->socket != NO_SOCKET) {
        local_close(caller->socket);
    }
    *caller = (Caller){.socket = NO_SOCKET};
}

static json_t *failure(const char *why) {
    return json_pack("{sb ss}", "ok", false, "error", why);
}

static json_t *ask_server(Control *control, const char *command) {
    /* The bell comes first, so that the server's hush is sure to come after it. */
    bell_ring(control->to_server);
    control->command = command;
    while (control->command && !control->closing) {
        bell_wait(control->to_thread, WAIT_US);
        bell_hush(control->to_thread);
    }
    return control->command ? failure("the server is closing") : control->answer;
}

static void reply(Caller *caller, json_t *answer) {
    char *text = json_dumps(answer, JSON_COMPACT);
    if (text && local_send(caller->socket, text, SEND_US)) {
        local_send(caller->socket, "\n", SEND_US);
    }
    free(text);
    json_decref(answer);
    hang_up(caller);
    platform_sleep_us(REST_US);
}

static void hear(Control *control, Caller *caller) {
    size_t room = sizeof caller->line - caller->size;
    size_t size = local_receive(caller->socket, caller->line + caller->size, room);
    caller->size += size;
    char *end = memchr(caller->line, '\n', caller->size);
    if (caller->size == 0) {
        hang_up(caller);
    } else if (end || size == 0) {
        caller->line[strcspn(caller->line, "\r\n")] = '\0';
        reply(caller, ask_server(control, caller->line));
    } else if (size == room) {
        reply(caller, failure("the command is too long"));
    }
}

static void admit(Control *control) {
    Socket socket = local_accept(control->listening);
    if (socket == NO_SOCKET) {
        platform_sleep_us(REST_US); /* the program may be out of sockets */
        return;
    }
    Caller *place = &control->callers[control->next_place];
    control->next_place = (control->next_place + 1) % CALLERS_MAX;
    hang_up(place);
    place->socket = socket;
}

static void serve_callers(void *context) {
    enum {
        LISTENING = CALLERS_MAX,
        BELL,
        SOCKET_COUNT
    };
    Control *control = context;
    while (!control->closing) {
        Socket sockets[SOCKET_COUNT] = {
            [LISTENING] = control->listening, [BELL] = control->to_thread.heard};
        bool readable[SOCKET_COUNT];
        for (int i = 0; i < CALLERS_MAX; i++) {
            sockets[i] = control->callers[i].socket;
        }
        platform_wait_which(sockets, SOCKET_COUNT, WAIT_US, readable);
        bell_hush(control->to_thread);
        for (int i = 0; i < CALLERS_MAX && !control->closing; i++) {
            if (readable[i]) {
                hear(control, &control->callers[i]);
            }
        }
        if (readable[LISTENING]) {
            admit(control);
        }
    }
}

Control *control_open(const char *path, Error *error) {
    Socket listening = local_listen(path, error);
    if (listening == NO_SOCKET) {
        return NULL;
    }
    Control *control = memory_alloc(1, sizeof *control);
    control->path = path;
    control->listening = listening;
    for (int i = 0; i < CALLERS_MAX; i++) {
        control->callers[i].socket = NO_SOCKET;
    }
    bool has_bell = bell_open(&control->to_server);
    if (bell_open(&control->to_thread) && has_bell) {
        control->thread = thread_start(serve_callers, control);
    }
    if (!control->thread) {
        error_format(error, "cannot listen at %s: the system is out of threads or files", path);
        control_close(control);
        return NULL;
    }
    return control;
}

void control_close(Control *control) {
    files_remove(control->path);
    if (control->thread) {
        control->closing = true;
        bell_ring(control->to_thread);
        thread_join(control->thread);
    }
    for (int i = 0; i < CALLERS_MAX; i++) {
        hang_up(&control->callers[i]);
    }
    local_close(control->listening);
    bell_close(control->to_server);
    bell_close(control->to_thread);
    free(control);
}

Socket control_socket(const Control *control) {
    return control->to_server.heard;
}

const char *control_command(Control *control) {
    return control->command;
}

void control_answer(Control *control, json_t *answer) {
    bell_hush(control->to_server);
    control->answer = answer;
    control->command = NULL;
    bell_ring(control->to_thread);
}

static size_t read_answer(void *bytes, size_t capacity, void *context) {
    Socket socket = *(Socket *)context;
    return platform_wait(&socket, 1, WAIT_US) ? local_receive(socket, bytes, capacity) : 0;
}

json_t *control_send(const char *path, const char *command, Error *error) {
    Socket socket = local_connect(path, error);
    if (socket == NO_SOCKET) {
        return NULL;
    }
    if (local_send(socket, command, SEND_US)) {
        local_send(socket, "\n", SEND_US);
    }
    json_t *answer = json_load_callback(read_answer, &socket, 0, NULL);
    local_close(socket);
    if (!answer) {
        error_format(error, "the server at %s did not answer", path);
    }
    return answer;
}
