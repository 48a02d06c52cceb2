#pragma once

#include "core/project/session.h"

namespace shufflescope {

/// The session of a native that needs one of the task's channels.
/// A program can keep a Context in a static field, and use it when or where its task is not running.
template <typename Channel> Session &sessionWith(java::Machine &machine, Channel TaskChannels::*channel)
{
    auto *session = machine.service<Session *>();
    if (!session || !(session->channels.*channel)) {
        throw Error(Error::Kind::JobFailed,
                    Message("Project", "ShuffleScope does not run code that uses a Context outside the mapper, "
                                       "combiner or reducer that was given it."),
                    machine.userLocation());
    }
    return *session;
}

} // namespace shufflescope
