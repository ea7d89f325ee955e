#include "model/system/Platform.h"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <fstream>
#include <thread>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef __linux__
#include <sched.h>
#include <sys/resource.h>
#endif

// Asks the operating system about the machine and the process.
namespace disenib {
namespace {

#ifdef __linux__
double firstNumberIn(const char* path, double fallback) {
    std::ifstream file(path);
    double number = 0;
    file >> number;
    return file.fail() ? fallback : number;
}
#endif

} // namespace

int usableCores() {
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return CPU_COUNT(&cores);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

double usableMemory() {
#ifdef __linux__
    const auto pageBytes = static_cast<double>(sysconf(_SC_PAGESIZE));
    const double machineBytes = pageBytes * static_cast<double>(sysconf(_SC_PHYS_PAGES));
    const double containerBytes = firstNumberIn("/sys/fs/cgroup/memory.max", INFINITY);
    rlimit addressLimit{};
    getrlimit(RLIMIT_AS, &addressLimit);
    const double usedAddresses = pageBytes * firstNumberIn("/proc/self/statm", 0);
    const double freeAddresses = static_cast<double>(addressLimit.rlim_cur) - usedAddresses;
    return std::min({machineBytes, containerBytes, freeAddresses});
#else
    return INFINITY;
#endif
}

std::string processorName() {
    std::ifstream cpuInfo("/proc/cpuinfo");
    std::string name;
    std::string line;
    while (std::getline(cpuInfo, line) && !line.empty()) { // an empty line ends the first core's entry
        if (line.starts_with("model") || line.starts_with("cpu family") || line.starts_with("CPU part")) {
            name += line.substr(line.find(':') + 1);
        }
    }
    return name;
}

bool standardErrorIsTerminal() {
    return isatty(2) != 0;
}

std::vector<int> stopSignals() {
#ifndef _WIN32
    // Under nohup, SIGHUP is ignored, and the program should outlive its terminal.
    struct sigaction onHangUp {};
    if (sigaction(SIGHUP, nullptr, &onHangUp) == 0 && onHangUp.sa_handler != SIG_IGN) {
        return {SIGINT, SIGHUP, SIGTERM};
    }
#endif
    return {SIGINT, SIGTERM};
}

void ignoreWriteSignals() {
#ifndef _WIN32
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

} // namespace disenib
