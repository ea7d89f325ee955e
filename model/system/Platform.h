#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Builds a function for several instruction sets, of which the processor picks one when the program starts.
#ifdef DISENIB_TARGET_CLONES
#define FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

// Marks a helper of such a function. Only if it is inlined does it use that processor's instructions.
#ifdef DISENIB_TARGET_CLONES
#define KERNEL_HELPER [[gnu::always_inline]] inline
#else
#define KERNEL_HELPER inline
#endif

// All that differs between operating systems and processors.
namespace disenib {

// Those that this process may run on, within its container's quota and OMP_NUM_THREADS.
int usableCores();

// How many cores' time Linux grants the control group `group` below `root`, and those above it. Infinite for no limit.
double coresInQuota(const std::filesystem::path& root, const std::filesystem::path& group);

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
