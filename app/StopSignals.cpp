#include "app/StopSignals.h"

#include "model/system/Platform.h"

#include <csignal>

// Lets a command save or clean up on Ctrl-C, SIGTERM and a closed terminal.
namespace disenib {

const std::atomic<bool>& stopOnSignals() {
    static std::atomic<bool> stop = false;
    for (const int signal : stopSignals()) {
        std::signal(signal, [](int) { stop = true; });
    }
    return stop;
}

void exitOnSignals() {
    for (const int signal : stopSignals()) {
        std::signal(signal, SIG_DFL);
    }
}

} // namespace disenib
