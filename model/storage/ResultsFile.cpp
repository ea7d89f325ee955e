#include "model/storage/ResultsFile.h"

#include "model/core/Sampling.h"
#include "model/storage/AuditReport.h"
#include "model/storage/Json.h"
#include "model/storage/Output.h"

#include <QFile>
#include <QJsonDocument>

// The results of the Claims and Audit pages as a JSON file.
namespace disenib {
namespace {

// To stay small, it keeps only some of the rows, and few digits of their places.
QJsonObject storedFindingToJson(const Finding& finding) {
    constexpr int mostPlaces = 1200;
    constexpr int placeDigits = 3;
    QJsonArray rows;
    QJsonArray places;
    for (const int index : spreadIndices(static_cast<int>(finding.rows.size()), mostPlaces)) {
        rows << finding.rows[index];
        for (const float value : finding.places.row<float>(index)) {
            places << QString::number(value, 'g', placeDigits).toDouble();
        }
    }
    QJsonObject json = toJson(finding);
    json["rows"] = rows;
    json["places"] = places;
    return json;
}

Finding storedFindingFromJson(const QJsonObject& json) {
    Finding finding = findingFromJson(json);
    finding.rows = integersFromJson<int>(json["rows"]);
    const std::vector<float> places = numbersFromJson<float>(json["places"]);
    const std::int64_t count = std::ssize(finding.rows);
    if (count > 0) {
        finding.places = {ElementType::F32, {count, std::ssize(places) / count}, places};
    }
    return finding;
}

QJsonObject fitToJson(const Fit& fit) {
    return {{"accuracy", fit.accuracy}, {"cross_entropy", fit.crossEntropy}};
}

Fit fitFromJson(const QJsonValue& json) {
    return {json["accuracy"].toDouble(), json["cross_entropy"].toDouble()};
}

} // namespace

void writeResults(const QString& path, const Results& results) {
    QJsonArray attacks;
    for (const Robustness& point : results.attacks) {
        attacks << QJsonObject{{"epsilon", point.epsilon}, {"fgsm", point.fgsm}, {"pgd", point.pgd}};
    }
    QJsonObject audit;
    for (const auto& [code, findings] : results.findings) {
        QJsonArray cells;
        for (const Finding& finding : findings) {
            cells << storedFindingToJson(finding);
        }
        audit[QString::fromStdString(code)] = cells;
    }
    const QJsonObject json{{"attacks", attacks},
                           {"own_scores", numbersToJson(results.noiseDetection.inScores)},
                           {"noise_scores", numbersToJson(results.noiseDetection.outScores)},
                           {"train_count", results.generalisation.trainCount},
                           {"train", fitToJson(results.generalisation.train)},
                           {"test", fitToJson(results.generalisation.test)},
                           {"audit", audit}};
    writeBytes(path, QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Results readResults(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(translatable("Lesson", "There is no file \"%1\".").arg(path));
    }
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    Results results;
    for (const QJsonValue point : json["attacks"].toArray()) {
        results.attacks.push_back({point["epsilon"].toDouble(), point["fgsm"].toDouble(), point["pgd"].toDouble()});
    }
    results.noiseDetection =
        detectionOf(numbersFromJson<double>(json["own_scores"]), numbersFromJson<double>(json["noise_scores"]));
    results.generalisation = {json["train_count"].toInt(), fitFromJson(json["train"]), fitFromJson(json["test"])};
    const QJsonObject audit = json["audit"].toObject();
    for (const QString& code : audit.keys()) {
        for (const QJsonValue cell : audit[code].toArray()) {
            results.findings[code.toStdString()].push_back(storedFindingFromJson(cell.toObject()));
        }
    }
    return results;
}

} // namespace disenib
