#include "server/daemon/daemon.h"

#include "server/daemon/console.h"
#include "server/daemon/control.h"
#include "server/loop.h"
#include "server/party.h"
#include "shared/base/log.h"
#include "shared/platform/log_file.h"
#include "shared/platform/system.h"

typedef struct {
    ServerOptions options;
    Console console;
    ServerLoop *loop;
    Control *control; /* or NULL */
    Forwarding told;
} Daemon;

static void tell_address(Daemon *daemon) {
    Console *console = &daemon->console;
    const ServerLoop *loop = daemon->loop;
    IpText ip = ip_text(daemon->options.bind_ip);
    int port = server_loop_address(loop).port;
    Address invitation;
    server_loop_invitations(loop, &invitation, 1);
    LinkText link = address_invitation(&invitation);
    log_info("listening on %s:%d", ip.text, port);
    console_json(console,
                 json_pack("{ss ss si ss? ss}", "event", "listening", "address", ip.text, "port",
                           port, "url", server_loop_has_web(loop) ? link.text : NULL, "key",
                           invitation.fragment.key));
    console_text(console, "listening on %s:%d", ip.text, port);
    if (server_loop_serves_page(loop)) {
        console_text(console, "join from a browser or the game at %s", link.text);
        console_qr_code(console, link.text);
    } else if (server_loop_has_web(loop)) {
        console_text(console, "join from the game at %s (this build has no page for browsers)",
                     link.text);
    }
}

static void tell_forwarding(Daemon *daemon) {
    Forwarding now = server_loop_forwarding(daemon->loop);
    if (now.state <= FORWARDING_ASKING ||
        (now.state == daemon->told.state && endpoint_equal(now.outside, daemon->told.outside))) {
        return;
    }
    daemon->told = now;
    ForwardingText text = server_loop_forwarding_text(daemon->loop, now);
    bool open = now.state == FORWARDING_OPEN;
    console_json(&daemon->console,
                 json_pack("{ss ss? ss?}", "event", "public", "url", open ? text.text : NULL,
                           "error", open ? NULL : text.text));
    if (open) {
        log_info("open to the internet at %s:%d", ip_text(now.outside.ip).text, now.outside.port);
        console_text(&daemon->console, "join over the internet at %s", text.text);
        console_qr_code(&daemon->console, text.text);
    } else {
        log_warning("%s", text.text);
        console_warn(&daemon->console, text.text);
    }
}

static void obey(Daemon *daemon, const char *command) {
    log_info("the operator says: %s", command);
    json_t *answer = server_command(server_loop_server(daemon->loop), command);
    if (text_matches(command, "stats")) {
        int64_t lost =
            spool_lost(daemon->console.out) + spool_lost(daemon->console.err) + log_lost();
        json_object_set_new(answer, "lost_lines", json_integer(lost));
    }
    control_answer(daemon->control, answer);
}

/* True when it is time to stop. */
static bool between_ticks(void *context) {
    Daemon *daemon = context;
    const char *command = daemon->control ? control_command(daemon->control) : NULL;
    if (command) {
        obey(daemon, command);
    }
    tell_forwarding(daemon);
    return platform_stop_requested();
}

static bool serve(Daemon *daemon, const LevelList *built_in, Error *error) {
    ServerOptions *options = &daemon->options;
    options->rooms = party_rooms_needed(options);
    ServerConfig config = {.options = *options,
                           .built_in = built_in,
                           .rules_fingerprint = mode_fingerprint(built_in),
                           .handle_notice = console_notice,
                           .context = &daemon->console};
    daemon->loop = server_loop_open(&config, 1, error);
    if (!daemon->loop) {
        return false;
    }
    tell_address(daemon);
    if (daemon->control) {
        server_loop_wake_for(daemon->loop, control_socket(daemon->control));
    }
    server_loop_run(daemon->loop, between_ticks, daemon);
    server_loop_close(daemon->loop);
    return true;
}

bool daemon_run(const DaemonOptions *options, const LevelList *built_in, Error *error) {
    Daemon daemon = {.options = options->server};
    platform_catch_stop_signals();
    platform_raise_file_limit();
    if (!console_open(&daemon.console, options->json, error)) {
        return false;
    }
    daemon.control = options->control ? control_open(options->control, error) : NULL;
    bool served = (daemon.control || !options->control) && serve(&daemon, built_in, error);
    if (daemon.control) {
        control_close(daemon.control);
    }
    console_close(&daemon.console);
    return served;
}
