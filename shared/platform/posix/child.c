#include "shared/platform/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/platform/socket.h"
#include "shared/platform/time.h"

extern char **environ;

enum {
    FINISH_US = 600 * US_PER_MS, /* to notice that its stdin is closed, and save its work */
    DIE_US = 200 * US_PER_MS,
};

struct Child {
    pid_t pid; /* also the id of its process group */
    int to, from;

    char *unsent;
    size_t unsent_start, unsent_end;

    char received[CHILD_LINE_MAX_BYTES + 1];
    size_t received_size;
    size_t handed_over; /* the bytes of the line last returned */
};

static bool make_pipe(int ends[2], int our_end) {
    if (pipe(ends) != 0) {
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[our_end], F_SETFL, O_NONBLOCK);
    return true;
}

/* Returns 0, or an errno. */
static int spawn_shell(const char *command, int input, int output, pid_t *pid) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

    char *words[] = {"sh", "-c", (char *)command, NULL};
    int failure = posix_spawn(pid, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

Child *child_start(const char *command, Error *error) {
    setenv("PYTHONUNBUFFERED", "1", true);
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t pid = 0;
    bool piped = make_pipe(input, 1) && make_pipe(output, 0);
    int failure = piped ? spawn_shell(command, input[0], output[1], &pid) : errno;
    close(input[0]);
    close(output[1]);
    if (!piped || failure != 0) {
        close(input[1]);
        close(output[0]);
        error_format(error, "cannot start '%s': %s", command, strerror(failure));
        return NULL;
    }
    Child *child = memory_alloc(1, sizeof *child);
    child->pid = pid;
    child->to = input[1];
    child->from = output[0];
    return child;
}

/* It is not reaped here, so its id cannot pass to a stranger before child_stop signals it. */
static bool has_exited(const Child *child, int64_t patience_us, siginfo_t *how) {
    for (int64_t deadline = platform_now_us() + patience_us;; platform_sleep_us(US_PER_MS)) {
        memset(how, 0, sizeof *how);
        if (waitid(P_PID, (id_t)child->pid, how, WEXITED | WNOHANG | WNOWAIT) != 0 || how->si_pid) {
            return true;
        }
        if (platform_now_us() >= deadline) {
            return false;
        }
    }
}

void child_stop(Child *child) {
    siginfo_t how;
    close(child->to);
    if (!has_exited(child, FINISH_US, &how)) {
        kill(-child->pid, SIGTERM);
        has_exited(child, DIE_US, &how);
    }
    kill(-child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);
    close(child->from);
    free(child->unsent);
    free(child);
}

/* True once nothing is left to send. */
static bool send_more(Child *child) {
    size_t left = child->unsent_end - child->unsent_start;
    ssize_t count = left > 0 ? write(child->to, child->unsent + child->unsent_start, left) : 0;
    child->unsent_start += count > 0 ? (size_t)count : 0;
    return child->unsent_start == child->unsent_end;
}

void child_send(Child *child, const char *line) {
    if (send_more(child)) {
        size_t size = strlen(line) + 2;
        child->unsent = memory_resize(child->unsent, size, 1);
        child->unsent_start = 0;
        child->unsent_end = (size_t)snprintf(child->unsent, size, "%s\n", line);
        send_more(child);
    }
}

/* Adds to what has been received. False if no more will ever come. */
static bool receive_more(Child *child) {
    siginfo_t how;
    bool exited = has_exited(child, 0, &how); /* asked first, so that last words are not missed */
    ssize_t count = read(child->from, child->received + child->received_size,
                         CHILD_LINE_MAX_BYTES - child->received_size);
    child->received_size += count > 0 ? (size_t)count : 0;
    return count > 0 || (count < 0 && !exited);
}

ChildNews child_receive(Child *child, const char **line, size_t *size) {
    send_more(child);
    child->received_size -= child->handed_over;
    memmove(child->received, child->received + child->handed_over, child->received_size);
    child->handed_over = 0;

    bool open = memchr(child->received, '\n', child->received_size) || receive_more(child);
    const char *newline = memchr(child->received, '\n', child->received_size);
    if (!newline && open && child->received_size < CHILD_LINE_MAX_BYTES) {
        return CHILD_SILENT;
    }
    if (child->received_size == 0) {
        return CHILD_ENDED;
    }
    *line = child->received;
    *size = newline ? (size_t)(newline - child->received) : child->received_size;
    child->received[*size] = '\0';
    child->handed_over = *size + (newline != NULL);
    return CHILD_LINE;
}

void child_wait(const Child *child, int64_t timeout_us) {
    platform_wait(&child->from, 1, timeout_us);
}

void child_describe_end(Child *child, char *text, size_t size) {
    siginfo_t how;
    if (!has_exited(child, DIE_US, &how)) {
        snprintf(text, size, "closed its stdout");
    } else if (how.si_code == CLD_EXITED) {
        snprintf(text, size, "exited with status %d", how.si_status);
    } else {
        snprintf(text, size, "was ended by signal %d", how.si_status);
    }
}
