#pragma once

#include "model/core/Text.h"

#include <QTest>

#include <functional>
#include <map>

// What all test classes share: their registration and some checks.
namespace disenib {

using TestFactory = std::function<std::unique_ptr<QObject>()>;
std::map<QString, TestFactory>& testClasses();

// It returns a value only so that REGISTER_TEST can call it before main().
template <typename Class> bool registerTestClass(const char* name) {
    testClasses()[name] = [] { return std::make_unique<Class>(); };
    return true;
}

// The message of the Error that `action` throws, or nothing if it succeeds.
inline QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace disenib

#define REGISTER_TEST(Class) const bool registered##Class = disenib::registerTestClass<Class>(#Class);

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(std::abs(measured - (expected)) <= (tolerance), qPrintable(QString::number(measured)));               \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
