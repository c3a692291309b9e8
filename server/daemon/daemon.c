#include "server/daemon/daemon.h"

#include "server/daemon/console.h"
#include "server/daemon/control.h"
#include "server/loop.h"
#include "server/party.h"
#include "server/secret.h"
#include "shared/base/log.h"
#include "shared/net/forward/forwarder.h"
#include "shared/platform/log_file.h"
#include "shared/platform/system.h"

typedef struct {
    ServerOptions options;
    Console console;
    ServerLoop *loop;
    Control *control;     /* or NULL */
    Forwarder *forwarder; /* or NULL */
    Forwarding told;
} Daemon;

static void warn(Daemon *daemon, const char *text) {
    log_warning("%s", text);
    console_warn(&daemon->console, text);
}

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
    Forwarding now = forwarder_look(daemon->forwarder);
    if (now.state == daemon->told.state && endpoint_equal(now.outside, daemon->told.outside)) {
        return;
    }
    daemon->told = now;
    Address own = server_loop_address(daemon->loop);
    ForwardingText text = forwarding_text(now, &own, daemon->options.secret);
    bool open = now.state == FORWARDING_OPEN;
    console_json(&daemon->console,
                 json_pack("{ss ss? ss?}", "event", "public", "url", open ? text.text : NULL,
                           "error", open ? NULL : text.text));
    if (open) {
        log_info("open to the internet at %s:%d", ip_text(now.outside.ip).text, now.outside.port);
        console_text(&daemon->console, "join over the internet at %s", text.text);
        console_qr_code(&daemon->console, text.text);
    } else {
        warn(daemon, text.text);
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

/* What is done between ticks. True when it is time to stop. */
static bool attend(void *context) {
    Daemon *daemon = context;
    const char *command = daemon->control ? control_command(daemon->control) : NULL;
    if (command) {
        obey(daemon, command);
    }
    if (daemon->forwarder) {
        tell_forwarding(daemon);
    }
    return platform_stop_requested();
}

static void start_forwarding(Daemon *daemon) {
    Endpoint local = {daemon->options.bind_ip, server_loop_address(daemon->loop).port};
    daemon->forwarder = forwarder_start(local, server_loop_has_web(daemon->loop));
    daemon->told.state = FORWARDING_ASKING;
    if (!daemon->forwarder) {
        warn(daemon, "cannot start a thread to ask the router; close some programs");
    }
}

static bool serve(Daemon *daemon, const LevelList *built_in, Error *error) {
    ServerOptions *options = &daemon->options;
    options->rooms = party_rooms_needed(options);
    Error warning;
    if (options->public && !secret_choose(options, &warning)) {
        warn(daemon, warning.text);
    }
    ServerConfig config = {.options = *options,
                           .built_in = built_in,
                           .rules_fingerprint = mode_fingerprint(built_in),
                           .handle_notice = console_notice,
                           .context = &daemon->console,
                           .in_real_time = true};
    daemon->loop = server_loop_open(&config, 1, error);
    if (!daemon->loop) {
        return false;
    }
    if (!server_options_check_record(options, &warning)) {
        warn(daemon, warning.text);
    }
    tell_address(daemon);
    if (daemon->control) {
        server_loop_wake_for(daemon->loop, control_socket(daemon->control));
    }
    if (options->public) {
        start_forwarding(daemon);
    }
    server_loop_run(daemon->loop, attend, daemon);
    server_loop_close(daemon->loop);
    forwarder_stop(daemon->forwarder);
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
