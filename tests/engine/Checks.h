#pragma once

#include "model/core/Text.h"

#include <cmath>
#include <functional>
#include <map>

// Checks of the learning core that need no Qt. Qt Test runs them as EngineTest, and a core-only build as engine_checks.
namespace disenib {

// By name. A check fails by throwing.
inline std::map<std::string, std::function<void()>>& checks() {
    static std::map<std::string, std::function<void()>> all;
    return all;
}

// Returns true, so that a constant's initialiser can call it before main().
inline bool addCheck(const char* name, void (*check)()) {
    checks()[name] = check;
    return true;
}

// Thrown by a check that this machine cannot make.
struct Skipped : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void expect(bool holds, const std::string& what, int line) {
    if (!holds) {
        throw std::runtime_error(what + ", at line " + std::to_string(line));
    }
}

inline void expectNear(double actual, double expected, double tolerance, int line) {
    expect(std::abs(actual - expected) <= tolerance, numberText(actual) + " is not " + numberText(expected), line);
}

} // namespace disenib

#define ENGINE_CHECK(name)                                                                                             \
    void name();                                                                                                       \
    const bool registered##name = addCheck(#name, (name));                                                             \
    void name()
#define EXPECT(condition) expect((condition), #condition, __LINE__)
#define EXPECT_NEAR(actual, expected, tolerance) expectNear((actual), (expected), (tolerance), __LINE__)
