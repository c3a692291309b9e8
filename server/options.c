#include "server/options.h"

#include <string.h>

#include "shared/base/options.h"

ServerOptions server_options_default(void) {
    return (ServerOptions){.bind_ip = IP_ANY,
                           .port = DEFAULT_PORT,
                           .discovery = true,
                           .rooms = 8,
                           .mode = mode_at(0),
                           .rounds = ROUNDS_DEFAULT};
}

static bool set_mode(ServerOptions *options, const char *value, Error *error) {
    const Mode *mode = mode_find(value);
    if (!mode) {
        char names[128] = "";
        for (int i = 0; i < mode_count(); i++) {
            size_t used = strlen(names);
            snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "", mode_at(i)->name);
        }
        return error_set(error, "expected one of %s, not \"%s\"", names, value);
    }
    options->mode = mode;
    options->mode_fixed = true;
    return true;
}

static bool set_path(const char **path, const char *value, Error *error) {
    *path = value;
    return value[0] || error_set(error, "expected a name, but got nothing");
}

bool server_options_set(ServerOptions *options, const char *name, const char *value, Error *error) {
    if (strcmp(name, "bind") == 0) {
        return address_parse_ip(value, &options->bind_ip, error);
    }
    if (strcmp(name, "port") == 0) {
        return options_int(value, 0, UINT16_MAX, &options->port, error);
    }
    if (strcmp(name, "password") == 0) {
        options->password = value;
        return true;
    }
    if (strcmp(name, "mode") == 0) {
        return set_mode(options, value, error);
    }
    if (strcmp(name, "level") == 0) {
        return set_path(&options->level, value, error);
    }
    if (strcmp(name, "rounds") == 0) {
        options->rounds_fixed = true;
        return options_int(value, 1, ROUNDS_MAX, &options->rounds, error);
    }
    if (strcmp(name, "seed") == 0) {
        options->seed_given = true;
        return options_seed(value, &options->seed, error);
    }
    if (strcmp(name, "waves") == 0) {
        return set_path(&options->waves, value, error);
    }
    if (strcmp(name, "record") == 0) {
        return set_path(&options->record_folder, value, error);
    }
    return error_set(error, "this is not an option of the server");
}
