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

double firstNumberIn(const std::filesystem::path& path, double fallback) {
    std::ifstream file(path);
    double number = 0;
    file >> number;
    return file.fail() ? fallback : number;
}

// It reads the environment and several files.
int countCores() {
    double cores = std::thread::hardware_concurrency();
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    }
    std::ifstream groups("/proc/self/cgroup"); // each line is NUMBER:CONTROLLERS:/GROUP
    for (std::string line; std::getline(groups, line);) {
        const std::string group = line.substr(line.find(":/") + 2);
        if (line.starts_with("0::")) {
            cores = std::min(cores, coresInQuota("/sys/fs/cgroup", group));
        } else if (line.find(":cpu,") != std::string::npos || line.find(":cpu:") != std::string::npos) {
            cores = std::min(cores, coresInQuota("/sys/fs/cgroup/cpu", group));
        }
    }
#endif
    const char* variable = std::getenv("OMP_NUM_THREADS");
    const double asked = variable != nullptr ? std::strtod(variable, nullptr) : 0;
    if (asked >= 1) {
        cores = std::min(cores, asked);
    }
    return std::max(1, static_cast<int>(std::lround(cores)));
}

} // namespace

int usableCores() {
    static const int cores = countCores();
    return cores;
}

double coresInQuota(const std::filesystem::path& root, const std::filesystem::path& group) {
    // The first version of control groups has two files, and -1 for no limit. The second has one, and "max".
    double quota = firstNumberIn(root / group / "cpu.cfs_quota_us", -1);
    double period = firstNumberIn(root / group / "cpu.cfs_period_us", 1);
    std::ifstream(root / group / "cpu.max") >> quota >> period;
    const double own = quota > 0 ? quota / period : INFINITY;
    return group.has_relative_path() ? std::min(own, coresInQuota(root, group.parent_path())) : own;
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
#ifdef _WIN32
    return _isatty(2) != 0;
#else
    return isatty(2) != 0;
#endif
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
