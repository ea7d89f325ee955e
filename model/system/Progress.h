#pragma once

#include <exception>
#include <functional>

// How long work reports its progress and is cancelled.
namespace disenib {

struct Cancelled : std::exception {};

// Long work calls this often with the fraction done. To cancel the work, it throws Cancelled.
using Progress = std::function<void(double)>;

inline void ignoreProgress(double /*fraction*/) {}

// Reports one stage's 0 to 1 as `from` to `to` of the whole.
inline Progress stage(const Progress& whole, double from, double to) {
    return [=](double fraction) { whole(from + (to - from) * fraction); };
}

} // namespace disenib
