#pragma once

#include <atomic>

// Lets a command save or clean up on Ctrl-C, SIGTERM and a closed terminal.
namespace disenib {

// From now on those signals set the result, and do not end the program.
const std::atomic<bool>& stopOnSignals();

// From now on they end the program again.
void exitOnSignals();

} // namespace disenib
