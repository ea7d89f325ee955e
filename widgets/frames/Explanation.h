#pragma once

#include <QWidget>

// The pop-up that explains a panel or a term.

namespace disenib {

// A pop-up beside the panel of `anchor`, or else under it, that stays until the next click or key. `formula` and
// `title` may be empty.
void showExplanation(QWidget* anchor, const QString& words, const QString& formula, const QString& title = {});

} // namespace disenib
