#include "server/options.h"

#include <string.h>

#include "shared/rules/stages.h"

ServerOptions server_options_default(void) {
    return (ServerOptions){.bind_ip = IP_ANY,
                           .port = DEFAULT_PORT,
                           .discovery = true,
                           .web = true,
                           .skill = SKILL_NORMAL,
                           .rooms = 8,
                           .mode = mode_at(0)};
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

static bool set_stage(ServerOptions *options, const char *value, Error *error) {
    if (!options->stage && (options->mode_fixed || options->level)) {
        return error_set(error, "cannot be combined with --mode or --level");
    }
    if (!options_int(value, 1, JOURNEY_STAGES, &options->stage, error)) {
        return false;
    }
    options->mode = stages_mode();
    options->mode_fixed = true;
    options->level = stages_level_name(options->stage);
    return true;
}

bool server_options_path(const char **path, const char *value, Error *error) {
    *path = value;
    return value[0] || error_set(error, "expected a name, but got nothing");
}

static bool set_url(Address *url, const char *value, Error *error) {
    if (!strstr(value, "://") || strchr(value, '#')) {
        return error_set(error, "expected a link without #, such as https://example.org/caveman/");
    }
    return address_parse(value, url, error);
}

int server_options_of_modes(Option rows[MORE_OPTIONS_MAX]) {
    _Static_assert(LEVEL_KINDS_MAX + OPTIONS_MAX <= MORE_OPTIONS_MAX, "they must all fit");
    const LevelKind *kinds[LEVEL_KINDS_MAX];
    int count = 0;
    for (int i = 0, kind_count = level_kinds(kinds); i < kind_count; i++) {
        if (kinds[i]->part) {
            rows[count++] = (Option){kinds[i]->part->name, "FILE", kinds[i]->part->usage};
        }
    }
    for (int i = 0; i < option_count(); i++) {
        if (option_at(i)->usage) {
            rows[count++] = (Option){option_at(i)->name, option_at(i)->value_names ? "NAME" : "N",
                                     option_at(i)->usage};
        }
    }
    return count;
}

static bool set_option_of_mode(ServerOptions *options, const char *name, const char *value,
                               Error *error) {
    for (int i = 0; i < mode_count(); i++) {
        const LevelPart *part = mode_at(i)->level_kind->part;
        if (part && strcmp(name, part->name) == 0) {
            options->part = part;
            return server_options_path(&options->part_file, value, error);
        }
    }
    for (int i = 0; i < option_count(); i++) {
        const ModeOption *option = option_at(i);
        if (strcmp(name, option->name) == 0) {
            int number = option->usual;
            options->fixed[i] = option_parse(option, value, &number, error);
            option_set(&options->values, option, NO_SEAT, number);
            return options->fixed[i];
        }
    }
    return error_set(error, "this is not an option of the server");
}

bool server_options_set(ServerOptions *options, const char *name, const char *value, Error *error) {
    if (strcmp(name, "bind") == 0) {
        return address_parse_ip(value, &options->bind_ip, error);
    }
    if (strcmp(name, "port") == 0) {
        return options_int(value, 0, UINT16_MAX, &options->port, error);
    }
    if (strcmp(name, "no-web") == 0) {
        options->web = false;
        return true;
    }
    if (strcmp(name, "public") == 0) {
        options->public = true;
        return true;
    }
    if (strcmp(name, "url") == 0) {
        return set_url(&options->url, value, error);
    }
    if (strcmp(name, "password") == 0) {
        options->password = value;
        return true;
    }
    if (strcmp(name, "stage") == 0) {
        return set_stage(options, value, error);
    }
    if (options->stage && (strcmp(name, "mode") == 0 || strcmp(name, "level") == 0)) {
        return error_set(error, "cannot be combined with --stage");
    }
    if (strcmp(name, "mode") == 0) {
        return set_mode(options, value, error);
    }
    if (strcmp(name, "level") == 0) {
        return server_options_path(&options->level, value, error);
    }
    if (strcmp(name, "seed") == 0) {
        options->seed_given = true;
        return options_seed(value, &options->seed, error);
    }
    if (strcmp(name, "record") == 0) {
        return server_options_path(&options->record_folder, value, error);
    }
    return set_option_of_mode(options, name, value, error);
}
