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

namespace disenib {

int usableCores() {
#ifdef __linux__
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return CPU_COUNT(&cores);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

double usableMemory() {
#ifdef __linux__
    const auto numberIn = [](const char* path, double otherwise) {
        double number = 0;
        return std::ifstream(path) >> number ? number : otherwise;
    };
    const auto page = static_cast<double>(sysconf(_SC_PAGESIZE));
    rlimit addresses{};
    getrlimit(RLIMIT_AS, &addresses);
    return std::min({page * static_cast<double>(sysconf(_SC_PHYS_PAGES)),
                     numberIn("/sys/fs/cgroup/memory.max", INFINITY),
                     static_cast<double>(addresses.rlim_cur) - page * numberIn("/proc/self/statm", 0)});
#else
    return INFINITY;
#endif
}

std::string processorName() {
    std::ifstream cpuInfo("/proc/cpuinfo");
    std::string name;
    for (std::string line; std::getline(cpuInfo, line) && !line.empty();) {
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
    // Under nohup, the terminal may close.
    if (struct sigaction now{}; sigaction(SIGHUP, nullptr, &now) == 0 && now.sa_handler != SIG_IGN) {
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
