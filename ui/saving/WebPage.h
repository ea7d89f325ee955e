#pragma once

#include "model/core/Ways.h"
#include "model/run/Engine.h"

#include <QString>

// The export of a run as one web page.

namespace disenib {

struct WebPage {
    static constexpr int sampleCount = 10;

    Run run;
    std::map<Way, Run> twins; // the same run in other ways
    bool holdsSamples = false;

    // The gallery's samples that it would hold.
    [[nodiscard]] std::vector<int> samples() const;

    // What it would hold of the user's data, in a sentence or two.
    [[nodiscard]] QString disclosure() const;

    // One HTML file that runs the model. Any thread may call it. Throws Error.
    [[nodiscard]] QByteArray html(const Engine& engine) const;
    void write(const QString& path, const Engine& engine) const;
};

// Whether `twin` has the networks and the data of `run`, and keeps t and s apart in another way.
bool isTwinOf(const Run& twin, const Run& run);

} // namespace disenib
