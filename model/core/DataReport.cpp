#include "model/core/DataReport.h"

// Collecting a reader's notes.
namespace disenib {

void DataReport::note(const Text& text) {
    const std::string sentence = text.fill(text.source);
    for (const Text& earlier : notes) {
        if (earlier.fill(earlier.source) == sentence) {
            return;
        }
    }
    notes.push_back(text);
}

} // namespace disenib
