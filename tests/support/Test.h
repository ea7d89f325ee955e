#pragma once

#include "model/core/Text.h"

#include <QTest>

#include <functional>
#include <map>

namespace disenib {

using TestFactory = std::function<std::unique_ptr<QObject>()>;
std::map<QString, TestFactory>& testClasses();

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

#define REGISTER_TEST(Class)                                                                                           \
    const bool registered##Class = (                                                                                   \
        disenib::testClasses()[#Class] = [] { return std::make_unique<Class>(); }, true);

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
