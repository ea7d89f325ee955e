#include "model/data/readers/ReadContext.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace disenib {

std::optional<Part> partNamed(const QString& word) {
    static const std::map<QString, Part> parts{{"train", Part::Train},           {"training", Part::Train},
                                               {"val", Part::Validation},        {"valid", Part::Validation},
                                               {"validation", Part::Validation}, {"test", Part::Test},
                                               {"testing", Part::Test},          {"t10k", Part::Test}};
    const auto found = parts.find(word.toLower());
    return found == parts.end() ? std::nullopt : std::optional(found->second);
}

std::string labelOf(double number) {
    return numberText(number + 0.0); // the sum turns -0 into 0
}

void sortNaturally(std::vector<std::string>& names) {
    static const QRegularExpression runs("([0-9]+)|[^0-9]+");
    std::vector<std::tuple<double, QString, std::string>> keyed;
    for (const std::string& name : names) {
        const QString text = QString::fromStdString(name);
        QString padded;
        for (const QRegularExpressionMatch& run : runs.globalMatch(text)) {
            padded += run.captured().rightJustified(run.hasCaptured(1) ? 20 : 0, '0');
        }
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        keyed.emplace_back(isNumber && std::isfinite(number) ? number : qInf(), padded, name);
    }
    std::sort(keyed.begin(), keyed.end());
    std::ranges::transform(keyed, names.begin(), [](const auto& key) { return std::get<2>(key); });
}

bool isEmnist(const QString& path) {
    return QFileInfo(path).fileName().startsWith("emnist", Qt::CaseInsensitive);
}

void requireUnpackable(const QString& name, double bytes) {
    if (bytes > maxUnpackedBytes) {
        throw Error(translatable("Data", "\"%1\" unpacks to %2 bytes or more, and the limit is %3.")
                        .arg(name)
                        .arg(bytes)
                        .arg(maxUnpackedBytes));
    }
}

void requireCountable(const QString& name, double images) {
    if (images > maxImages) {
        throw Error(translatable("Data", "\"%1\" holds %2 images or more, and the limit is %3.")
                        .arg(name)
                        .arg(images)
                        .arg(maxImages));
    }
}

} // namespace disenib
