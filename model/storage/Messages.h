#pragma once

#include "model/core/Text.h"
#include "model/system/Progress.h"

#include <QCoreApplication>
#include <QRegularExpression>

// Turns texts, exceptions and times into what the user reads.
namespace disenib {

// In the user's language.
inline QString shown(const Text& text) {
    return QString::fromStdString(text.fill(QCoreApplication::translate(text.context, text.source).toStdString()));
}

inline bool isOutOfMemory(const std::exception& failure) {
    // LibTorch, CUDA and OpenCV each have their own words for it.
    const QRegularExpression words(
        "(can't|Cannot) allocate memory|out of memory|Insufficient memory|not enough memory|bad_alloc");
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr || QString(failure.what()).contains(words);
}

// Any exception as one line, in the user's language.
inline QString shown(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure)) {
        return shown(error->text());
    }
    if (dynamic_cast<const Cancelled*>(&failure) != nullptr) {
        return shown(translatable("Messages", "Cancelled."));
    }
    if (isOutOfMemory(failure)) {
        return shown(translatable("Messages", "Not enough memory. Use fewer samples (--subset N) or smaller images "
                                              "(--size N), or lower batch_size or outer_width."));
    }
    // LibTorch appends a stack trace after the first line.
    return shown(translatable("Messages", "Internal error: %1").arg(QString(failure.what()).section('\n', 0, 0)));
}

// As m:ss, or h:mm:ss.
inline QString clockTime(double seconds) {
    const qint64 whole = qRound64(seconds);
    const qint64 minutes = whole / 60;
    if (minutes < 60) {
        return QString::asprintf("%lld:%02lld", minutes, whole % 60);
    }
    return QString::asprintf("%lld:%02lld:%02lld", minutes / 60, minutes % 60, whole % 60);
}

} // namespace disenib
