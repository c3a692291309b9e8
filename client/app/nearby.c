#include "client/app/nearby.h"

#include "client/screens/stack.h"

static bool is_wanted(const Stack *stack) {
    bool wanted = false;
    for (int i = 0; i < stack->depth; i++) {
        wanted |= stack->screens[i].kind->searches;
    }
    return wanted;
}

void nearby_update(NearbyGames *nearby, Ip only_ip, ScreenContext *context) {
    if (!is_wanted(context->stack) || context->current->game) {
        nearby_close(nearby);
        return;
    }
    if (!stack_top(context->stack)->kind->searches || nearby->failed) {
        return;
    }
    Error warning;
    if (!nearby->search) {
        nearby->search = network_search(context->current->network, only_ip, &warning);
    }
    if (nearby->search) {
        nearby->search->update(nearby->search, context->now);
    } else {
        nearby->failed = true;
        notify_warning(context->notifier, &warning);
    }
}

void nearby_close(NearbyGames *nearby) {
    if (nearby->search) {
        nearby->search->close(nearby->search);
    }
    *nearby = (NearbyGames){0};
}
