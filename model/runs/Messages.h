#pragma once

#include "model/core/Progress.h"
#include "model/core/Text.h"

#include <QCoreApplication>

namespace disenib {

// In the user's language.
inline QString shown(const Text& text) {
    return QString::fromStdString(text.fill(QCoreApplication::translate(text.context, text.source).toStdString()));
}

inline QString shown(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure)) {
        return shown(error->text());
    }
    if (dynamic_cast<const Cancelled*>(&failure) != nullptr) {
        return shown(translatable("Messages", "Cancelled."));
    }
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
        return shown(translatable("Messages", "There is not enough memory."));
    }
    // LibTorch appends a stack trace after the first line.
    return shown(translatable("Messages", "Internal error: %1").arg(QString(failure.what()).section('\n', 0, 0)));
}

// As m:ss, or h:mm:ss.
inline QString clockTime(double seconds) {
    const qint64 whole = qRound64(seconds);
    const auto padded = [](qint64 part) { return QString::number(part).rightJustified(2, '0'); };
    const QString minutes =
        whole < 3600 ? QString::number(whole / 60) : QString::number(whole / 3600) + ':' + padded(whole / 60 % 60);
    return minutes + ':' + padded(whole % 60);
}

} // namespace disenib
