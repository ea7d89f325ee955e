#include "ui/words/Wording.h"

#include "model/data/Datasets.h"
#include "model/storage/Messages.h"
#include "ui/words/Formats.h"

// Picks the form of a text that suits the data.
namespace disenib {

QString wordsFor(const DataInfo& data, const Text& text) {
    constexpr int placeOfTargetName = 9;
    for (const auto& [needs, list] : rewordings.parts()) {
        const auto found = std::ranges::find(*list, std::string_view(text.source), &Rewording::usual);
        if (data.has(needs) && found != list->end()) {
            Text replacement = found->replacement;
            replacement.arguments = text.arguments;
            replacement.arguments.resize(placeOfTargetName - 1);
            return shown(replacement.arg(columnName(data.target.name)));
        }
    }
    return shown(text);
}

Subject subjectOf(const DataInfo& data) {
    if (data.holdsDigits || data.location == colouredData) {
        return Subject::Digits;
    }
    return data.hasClasses() && data.look.kind == Look::Kind::Characters ? Subject::Characters : Subject::Other;
}

QString Wording::of(const DataInfo* data) const {
    if (data == nullptr || subjectOf(*data) == Subject::Digits) {
        return shown(digits.isEmpty() ? plain : digits);
    }
    return subjectOf(*data) == Subject::Characters && !characters.isEmpty() ? shown(characters)
                                                                            : wordsFor(*data, plain);
}

} // namespace disenib
