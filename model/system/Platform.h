#pragma once

#include <string>
#include <vector>

// Builds a function for several instruction sets, of which the processor picks one when the program starts.
#if defined(__x86_64__) && defined(__linux__) && !defined(__SANITIZE_THREAD__)
#define FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

// All that differs between operating systems and processors.
namespace disenib {

// Those that this process may run on.
int usableCores();

// The bytes that this process could still get, by the machine's size and its own limits. Infinite where that is
// unknown.
double usableMemory();

// Empty where it is unknown.
std::string processorName();

bool standardErrorIsTerminal();

// Ctrl-C, a request to end, and the closing of the terminal.
std::vector<int> stopSignals();

// A write past a file size limit, or to a closed pipe, then fails as on a full disk, and does not end the program.
void ignoreWriteSignals();

} // namespace disenib
