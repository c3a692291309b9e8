#include "shared/platform/native/process.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/system_error.h"
#include "shared/platform/system.h"
#include "shared/platform/windows/win32.h"

enum {
    PIPE_BYTES = 64 * 1024,
    COMMAND_MAX = 8192, /* as long as cmd allows */
};

/* Our end of a pipe. Windows reads or writes `bytes` in the background, one lot at a time. */
typedef struct {
    HANDLE handle;
    OVERLAPPED transfer;
    bool busy;
    char bytes[PIPE_BYTES];
    DWORD unread_start, unread_end; /* of one that we read */
    bool ended;
} Pipe;

struct Process {
    HANDLE shell;
    HANDLE job; /* all that the shell starts, which ends when this is closed or we die */
    Pipe to, from[PROCESS_OUTPUT_COUNT];
    int output_count; /* that are piped */
};

/* Returns the child's end, or INVALID_HANDLE_VALUE. Only a pipe with a name can work in the
 * background. */
static HANDLE pipe_open(Pipe *pipe, bool we_write) {
    uint64_t number = 0;
    platform_random(&number, sizeof number);
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\caveman-%" PRIx64, number);
    DWORD way = we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    pipe->handle =
        CreateNamedPipeA(name, way | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BYTES, PIPE_BYTES, 0, NULL);
    pipe->transfer.hEvent = CreateEventW(NULL, TRUE, TRUE, NULL);
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    DWORD access =
        we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    return CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
}

static void pipe_close(Pipe *pipe) {
    if (pipe->busy) {
        CancelIo(pipe->handle);
        GetOverlappedResult(pipe->handle, &pipe->transfer, &(DWORD){0}, TRUE);
    }
    CloseHandle(pipe->handle);
    CloseHandle(pipe->transfer.hEvent);
}

static bool pipe_is_idle(const Pipe *pipe) {
    return !pipe->busy || WaitForSingleObject(pipe->transfer.hEvent, 0) == WAIT_OBJECT_0;
}

static bool has_begun(BOOL finished) {
    return finished || GetLastError() == ERROR_IO_PENDING;
}

/* Our stderr, as a handle that a child can have. */
static HANDLE share_errors(void) {
    HANDLE us = GetCurrentProcess();
    HANDLE errors = NULL;
    bool shared = DuplicateHandle(us, GetStdHandle(STD_ERROR_HANDLE), us, &errors, 0, TRUE,
                                  DUPLICATE_SAME_ACCESS);
    return shared ? errors : NULL;
}

/* It gets these handles and no others. In a group of its own, Ctrl+C does not reach it. */
static bool start_shell(const char *command, HANDLE handles[3], PROCESS_INFORMATION *started) {
    wchar_t shell[MAX_PATH + sizeof "\\cmd.exe"] = L"";
    wcscpy(shell + GetSystemDirectoryW(shell, MAX_PATH), L"\\cmd.exe");
    char line[COMMAND_MAX];
    wchar_t wide_line[COMMAND_MAX];
    if (snprintf(line, sizeof line, "cmd /d /s /c \"%s\"", command) >= (int)sizeof line) {
        errno = E2BIG;
        return false;
    }
    MultiByteToWideChar(CP_UTF8, 0, line, -1, wide_line, COUNT_OF(wide_line));

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW setup = {.StartupInfo = {.cb = sizeof setup,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = handles[0],
                                            .hStdOutput = handles[1],
                                            .hStdError = handles[2]},
                            .lpAttributeList = memory_alloc(size, 1)};
    InitializeProcThreadAttributeList(setup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(setup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles,
                              (handles[2] ? 3 : 2) * sizeof *handles, NULL, NULL);
    DWORD how = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
    bool running = with_errno(CreateProcessW(shell, wide_line, NULL, NULL, TRUE, how, NULL, NULL,
                                             &setup.StartupInfo, started));
    DeleteProcThreadAttributeList(setup.lpAttributeList);
    free(setup.lpAttributeList);
    return running;
}

static HANDLE job_with(HANDLE shell) {
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, shell);
    return job;
}

/* A read is always under way while there is nothing unread, so that process_wait can wait for it.
 */
static void read_more(Pipe *from) {
    from->busy = has_begun(ReadFile(from->handle, from->bytes, PIPE_BYTES, NULL, &from->transfer));
    from->ended = !from->busy;
}

Process *process_start(const char *command, bool pipe_errors, Error *error) {
    SetEnvironmentVariableA("PYTHONUNBUFFERED", "1");
    SetEnvironmentVariableA("PYTHONIOENCODING", "utf-8");
    Process *process = memory_alloc(1, sizeof *process);
    process->output_count = pipe_errors ? PROCESS_OUTPUT_COUNT : 1;
    HANDLE handles[] = {
        pipe_open(&process->to, true), pipe_open(&process->from[PROCESS_STDOUT], false),
        pipe_errors ? pipe_open(&process->from[PROCESS_STDERR], false) : share_errors()};
    PROCESS_INFORMATION started;
    bool running =
        with_errno(handles[0] != INVALID_HANDLE_VALUE && handles[1] != INVALID_HANDLE_VALUE &&
                   handles[2] != INVALID_HANDLE_VALUE) &&
        start_shell(command, handles, &started);
    for (int i = 0; i < COUNT_OF(handles); i++) {
        CloseHandle(handles[i]);
    }
    if (!running) {
        system_error_format(error, errno, "cannot start '%s'", command);
        pipe_close(&process->to);
        process_free(process);
        return NULL;
    }
    process->shell = started.hProcess;
    process->job = job_with(started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    for (int i = 0; i < process->output_count; i++) {
        read_more(&process->from[i]);
    }
    return process;
}

static bool has_exited(const Process *process, DWORD patience_ms) {
    return WaitForSingleObject(process->shell, patience_ms) == WAIT_OBJECT_0;
}

void process_stop(Process *process) {
    pipe_close(&process->to);
    has_exited(process, PROCESS_FINISH_MS);
    TerminateJobObject(process->job, EXIT_FAILURE);
    has_exited(process, PROCESS_DIE_MS);
}

void process_free(Process *process) {
    if (process->shell) {
        CloseHandle(process->job);
        CloseHandle(process->shell);
    }
    for (int i = 0; i < process->output_count; i++) {
        pipe_close(&process->from[i]);
    }
    free(process);
}

size_t process_write(Process *process, const char *bytes, size_t size) {
    Pipe *to = &process->to;
    if (!pipe_is_idle(to)) {
        return 0;
    }
    size = size < PIPE_BYTES ? size : PIPE_BYTES;
    memcpy(to->bytes, bytes, size);
    to->busy = has_begun(WriteFile(to->handle, to->bytes, (DWORD)size, NULL, &to->transfer));
    return to->busy ? size : 0;
}

bool process_read(Process *process, ProcessOutput output, char *bytes, size_t capacity,
                  size_t *size) {
    bool exited = has_exited(process, 0); /* asked first, so that last words are not missed */
    Pipe *from = &process->from[output];
    if (!pipe_is_idle(from)) {
        return !exited;
    }
    if (from->busy) {
        from->busy = false;
        from->unread_start = from->unread_end = 0;
        from->ended = !GetOverlappedResult(from->handle, &from->transfer, &from->unread_end, FALSE);
    }
    if (from->ended) {
        return false;
    }
    size_t count = from->unread_end - from->unread_start;
    count = count < capacity ? count : capacity;
    memcpy(bytes, from->bytes + from->unread_start, count);
    *size += count;
    from->unread_start += (DWORD)count;
    if (from->unread_start == from->unread_end) {
        read_more(from);
    }
    return true;
}

void process_wait(const Process *process, int64_t timeout_us) {
    const Pipe *from = process->from;
    HANDLE news[] = {from[PROCESS_STDOUT].transfer.hEvent, process->shell,
                     from[PROCESS_STDERR].transfer.hEvent};
    if (from[PROCESS_STDOUT].busy) {
        WaitForMultipleObjects(from[PROCESS_STDERR].busy ? 3 : 2, news, FALSE,
                               milliseconds_of(timeout_us));
    }
}

void process_describe_end(Process *process, char *text, size_t size) {
    DWORD status = 0;
    if (has_exited(process, PROCESS_DIE_MS) && GetExitCodeProcess(process->shell, &status)) {
        snprintf(text, size, "exited with status %lu", status);
    } else {
        snprintf(text, size, "closed its stdout");
    }
}
