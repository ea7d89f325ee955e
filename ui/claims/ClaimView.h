#pragma once

#include "ui/panels/Panel.h"

// What every claim's card has in common.

namespace disenib {

enum class Verdict : std::uint8_t { Holds, InPart, Fails, None };

// What each claim's card has under its picture: a verdict, what that rests on, and a button that measures afresh.
struct ClaimView {
    ClaimView(Card* card, QWidget* picture);

    void say(Verdict verdict, const QString& evidence) const;
    void addOption(QWidget* control) const; // beside the button

    QLabel* finding = plainLabel();
    QLabel* stamp = plainLabel();
    QToolButton* button;
    QHBoxLayout* footer;
};

QString verdictText(Verdict verdict, const QString& evidence);

struct Thresholds {
    double holds;
    double inPart;
};

// In both, a value that is not a number fails.
Verdict verdictIfAtLeast(double value, const Thresholds& least);
Verdict verdictIfAtMost(double value, const Thresholds& most);

} // namespace disenib
