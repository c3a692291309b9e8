#include "shared/platform/native/process.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/system_error.h"
#include "shared/platform/socket.h"
#include "shared/platform/time.h"

extern char **environ;

struct Process {
    pid_t pid; /* also the id of its process group */
    int to;
    int from[PROCESS_OUTPUT_COUNT]; /* -1 for what is not piped, or has been closed */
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
static int spawn_shell(const char *command, int input, int output, int errors, pid_t *pid) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (errors >= 0) {
        posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    }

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

Process *process_start(const char *command, bool pipe_errors, Error *error) {
    setenv("PYTHONUNBUFFERED", "1", true);
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    pid_t pid = 0;
    bool piped =
        make_pipe(input, 1) && make_pipe(output, 0) && (!pipe_errors || make_pipe(errors, 0));
    int failure = piped ? spawn_shell(command, input[0], output[1], errors[1], &pid) : errno;
    close(input[0]);
    close(output[1]);
    close(errors[1]);
    if (!piped || failure != 0) {
        close(input[1]);
        close(output[0]);
        close(errors[0]);
        system_error_format(error, failure, "cannot start '%s'", command);
        return NULL;
    }
    Process *process = memory_alloc(1, sizeof *process);
    *process = (Process){.pid = pid, .to = input[1], .from = {output[0], errors[0]}};
    return process;
}

/* It is not reaped here, so its id cannot pass to a stranger before process_stop signals it. */
static bool has_exited(const Process *process, int64_t patience_ms, siginfo_t *how) {
    for (int64_t deadline = platform_now_us() + patience_ms * US_PER_MS;;
         platform_sleep_us(US_PER_MS)) {
        memset(how, 0, sizeof *how);
        if (waitid(P_PID, (id_t)process->pid, how, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            how->si_pid) {
            return true;
        }
        if (platform_now_us() >= deadline) {
            return false;
        }
    }
}

void process_stop(Process *process) {
    siginfo_t how;
    close(process->to);
    if (!has_exited(process, PROCESS_FINISH_MS, &how)) {
        kill(-process->pid, SIGTERM);
        has_exited(process, PROCESS_DIE_MS, &how);
    }
    kill(-process->pid, SIGKILL);
    waitpid(process->pid, NULL, 0);
}

void process_free(Process *process) {
    close(process->from[PROCESS_STDOUT]);
    close(process->from[PROCESS_STDERR]);
    free(process);
}

size_t process_write(Process *process, const char *bytes, size_t size) {
    ssize_t count = write(process->to, bytes, size);
    return count > 0 ? (size_t)count : 0;
}

bool process_read(Process *process, ProcessOutput output, char *bytes, size_t capacity,
                  size_t *size) {
    siginfo_t how;
    bool exited = has_exited(process, 0, &how); /* asked first, so that last words are not missed */
    int *from = &process->from[output];
    ssize_t count = *from < 0 ? 0 : read(*from, bytes, capacity);
    if (count == 0 && *from >= 0) { /* else it would keep waking process_wait */
        close(*from);
        *from = -1;
    }
    *size += count > 0 ? (size_t)count : 0;
    return count > 0 || (count < 0 && !exited);
}

void process_wait(const Process *process, int64_t timeout_us) {
    platform_wait(process->from, PROCESS_OUTPUT_COUNT, timeout_us);
}

void process_describe_end(Process *process, char *text, size_t size) {
    siginfo_t how;
    if (!has_exited(process, PROCESS_DIE_MS, &how)) {
        snprintf(text, size, "closed its stdout");
    } else if (how.si_code == CLD_EXITED) {
        snprintf(text, size, "exited with status %d", how.si_status);
    } else {
        snprintf(text, size, "was ended by signal %d", how.si_status);
    }
}
