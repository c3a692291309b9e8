#include "shared/platform/local_socket.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "shared/base/system_error.h"
#include "shared/platform/native/calls.h"
#include "shared/platform/time.h"

enum {
    BACKLOG = 128
};

typedef union {
    struct sockaddr_un local;
    struct sockaddr any;
} SocketAddress;

static Socket with_flags(Socket socket) {
    if (socket >= 0) {
        socket_prepare(socket);
    }
    return socket;
}

/* A new socket, given to bind or connect. If it returns NO_SOCKET, errno says why. */
static Socket open_at(const char *path, bool binds) {
    SocketAddress address = {.local.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address.local.sun_path) {
        errno = ENAMETOOLONG;
        return NO_SOCKET;
    }
    memcpy(address.local.sun_path, path, strlen(path));
    Socket local = with_flags(socket(AF_UNIX, SOCK_STREAM, 0));
    if (local >= 0 && (binds ? bind(local, &address.any, sizeof address)
                             : connect(local, &address.any, sizeof address)) != 0) {
        int cause = errno;
        close(local);
        errno = cause;
        return NO_SOCKET;
    }
    return local;
}

static bool clear_path(const char *path, Error *error) {
    struct stat found;
    if (lstat(path, &found) != 0) {
        return true;
    }
    if (!S_ISSOCK(found.st_mode)) {
        return error_set(error, "%s is there already, and is not a socket", path);
    }
    Socket caller = open_at(path, false);
    if (caller != NO_SOCKET) {
        close(caller);
    }
    if (caller != NO_SOCKET || errno == EAGAIN) {
        return error_set(error, "another program is listening at %s", path);
    }
    return (errno == ECONNREFUSED && unlink(path) == 0) ||
           system_error_set(error, errno, "cannot replace the socket %s", path);
}

Socket local_listen(const char *path, Error *error) {
    if (!clear_path(path, error)) {
        return NO_SOCKET;
    }
    /* Nobody can connect before `listen`, and by then it is private. */
    Socket local = open_at(path, true);
    if (local != NO_SOCKET && chmod(path, S_IRUSR | S_IWUSR) == 0 && listen(local, BACKLOG) == 0) {
        return local;
    }
    system_error_format(error, errno, "cannot listen at %s", path);
    if (local != NO_SOCKET) {
        unlink(path);
        close(local);
    }
    return NO_SOCKET;
}

Socket local_accept(Socket listening) {
    return with_flags(accept(listening, NULL, NULL));
}

Socket local_connect(const char *path, Error *error) {
    Socket local = open_at(path, false);
    if (local == NO_SOCKET) {
        system_error_format(error, errno, "cannot reach a server at %s", path);
    }
    return local;
}

size_t local_receive(Socket socket, void *bytes, size_t capacity) {
    ssize_t size = recv(socket, bytes, capacity, 0);
    return size > 0 ? (size_t)size : 0;
}

bool local_send(Socket socket, const char *text, int64_t timeout_us) {
    int64_t deadline = platform_now_us() + timeout_us;
    for (size_t left = strlen(text); left > 0;) {
        ssize_t count = send(socket, text, left, MSG_NOSIGNAL);
        int64_t patience_ms = (deadline - platform_now_us()) / US_PER_MS;
        if (count > 0) {
            text += count;
            left -= (size_t)count;
        } else if (errno == EAGAIN && patience_ms > 0) {
            poll(&(struct pollfd){.fd = socket, .events = POLLOUT}, 1, (int)patience_ms);
        } else {
            return false;
        }
    }
    return true;
}

void local_close(Socket socket) {
    close(socket);
}
