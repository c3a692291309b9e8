/* The path names a private file, which the listener keeps locked. It holds a TCP port on loopback
 * and a password, and a caller says that first. Windows' own Unix sockets would do, but wine, in
 * which this is tested, has none. */
#include "shared/platform/local_socket.h"

#include <string.h>

#include "shared/base/system_error.h"
#include "shared/platform/berkeley.h"
#include "shared/platform/files.h"
#include "shared/platform/native/calls.h"
#include "shared/platform/system.h"
#include "shared/platform/tcp.h"
#include "shared/platform/time.h"

enum {
    PASSWORD_WAIT_US = US_PER_SECOND
};

static const char MARK[] = "caveman socket";

typedef struct {
    char mark[sizeof MARK];
    char password[16];
    uint16_t port; /* in the network's byte order */
} Directions;

/* A program listens at one path at most. */
static struct {
    Socket socket;
    File file;
    Directions directions;
} listener = {.socket = NO_SOCKET};

static bool read_directions(const char *path, Directions *directions) {
    Error ignored;
    size_t size = 0;
    File file = files_open(path, sizeof *directions, &size, &ignored);
    if (file == NO_FILE) {
        return false;
    }
    size = files_read_at(file, 0, directions, sizeof *directions);
    files_close(file);
    return size == sizeof *directions && memcmp(directions->mark, MARK, sizeof MARK) == 0;
}

static bool publish(Socket socket, File file) {
    struct sockaddr_in address = {0};
    getsockname(system_socket(socket), (struct sockaddr *)&address, &(int){sizeof address});
    Directions *directions = &listener.directions;
    memcpy(directions->mark, MARK, sizeof MARK);
    platform_random(directions->password, sizeof directions->password);
    directions->port = address.sin_port;
    return files_write_all(file, directions, sizeof *directions);
}

Socket local_listen(const char *path, Error *error) {
    if (files_is_locked(path)) {
        error_format(error, "another program is listening at %s", path);
        return NO_SOCKET;
    }
    if (files_exists(path) && !read_directions(path, &(Directions){0})) {
        error_format(error, "%s is there already, and is not a socket", path);
        return NO_SOCKET;
    }
    File file = files_open_locked(path, error);
    if (file == NO_FILE) {
        return NO_SOCKET;
    }
    Socket socket = tcp_listen((Endpoint){IP_LOOPBACK, 0});
    if (socket == NO_SOCKET || !publish(socket, file)) {
        system_error_format(error, errno, "cannot listen at %s", path);
        socket_close(socket);
        files_remove(path);
        files_close(file);
        return NO_SOCKET;
    }
    listener.socket = socket;
    listener.file = file;
    return socket;
}

Socket local_accept(Socket listening) {
    Ip ignored;
    Socket caller = tcp_accept(listening, &ignored, &ignored);
    char said[sizeof listener.directions.password];
    if (caller != NO_SOCKET && !(platform_wait(&caller, 1, PASSWORD_WAIT_US) &&
                                 local_receive(caller, said, sizeof said) == sizeof said &&
                                 memcmp(said, listener.directions.password, sizeof said) == 0)) {
        socket_close(caller);
        return NO_SOCKET;
    }
    return caller;
}

Socket local_connect(const char *path, Error *error) {
    Directions directions;
    if (!files_is_locked(path) || !read_directions(path, &directions)) {
        error_format(error, "cannot reach a server at %s: none is listening there", path);
        return NO_SOCKET;
    }
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = directions.port,
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    SOCKET tcp = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(tcp, (struct sockaddr *)&address, sizeof address) != 0 ||
        send(tcp, directions.password, sizeof directions.password, 0) < 0) {
        system_error_format(error, socket_take_error(), "cannot reach a server at %s", path);
        closesocket(tcp);
        return NO_SOCKET;
    }
    socket_prepare((Socket)tcp);
    return (Socket)tcp;
}

size_t local_receive(Socket socket, void *bytes, size_t capacity) {
    int size = recv(system_socket(socket), bytes, (int)capacity, 0);
    return size > 0 ? (size_t)size : 0;
}

bool local_send(Socket socket, const char *text, int64_t timeout_us) {
    int64_t deadline = platform_now_us() + timeout_us;
    while (text[0]) {
        int count = send(system_socket(socket), text, (int)strlen(text), 0);
        if (count > 0) {
            text += count;
        } else if (socket_take_error() == EWOULDBLOCK && platform_now_us() < deadline) {
            platform_sleep_us(US_PER_MS);
        } else {
            return false;
        }
    }
    return true;
}

void local_close(Socket socket) {
    socket_close(socket);
    if (socket == listener.socket) {
        files_close(listener.file);
        listener.socket = NO_SOCKET;
    }
}
