#include "tests/engine/Checks.h"

#include <iostream>

// Runs every check, in a build without Qt.
int main() {
    int failures = 0;
    for (const auto& [name, check] : disenib::checks()) {
        try {
            check();
            std::cout << "PASS " << name << '\n';
        } catch (const disenib::Skipped& reason) {
            std::cout << "SKIP " << name << ": " << reason.what() << '\n';
        } catch (const std::exception& failure) {
            std::cout << "FAIL " << name << ": " << failure.what() << '\n';
            ++failures;
        }
    }
    return failures > 0 ? 1 : 0;
}
