#include "app/Command.h"
#include "model/data/Pictures.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace disenib {
namespace {

QJsonArray numbersOf(const Array& row) {
    QJsonArray numbers;
    std::ranges::copy(row.values<float>(), std::back_inserter(numbers));
    return numbers;
}

} // namespace

void encodeCommand(const Engine& engine, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate(
                          "Encode",
                          "Usage: disenib encode RUN IMAGE... [options]\n\n"
                          "Prepares each picture as the run's data was, and prints its class. --json adds its codes."),
                      {jsonOption()}, Flags::Operands::Several);
    const QStringList paths = flags.positionalArguments().mid(1);
    if (paths.empty()) {
        throw UsageError(translatable("Encode", "Name at least one picture. See \"disenib encode --help\"."));
    }
    const Run run = readRun(flags.operand());
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    QJsonArray results;
    int failures = 0;
    for (const QString& path : paths) {
        try {
            const auto [t, s] = model->encode(loadPicture(path, run.gallery, run.data.options.invert));
            const Array probabilities = model->classify(t, 1);
            const auto p = probabilities.values<float>();
            const auto best = std::ranges::max_element(p);
            const QString label = QString::fromStdString(run.data.classNames[best - p.begin()]);
            results << QJsonObject{{"file", path},
                                   {"label", label},
                                   {"probabilities", numbersOf(probabilities)},
                                   {"t", numbersOf(t)},
                                   {"s", s.bytes().empty() ? QJsonValue() : numbersOf(s)}};
            if (!flags.isSet("json")) {
                printOutput(path + '\t' + label + '\t' + QString::number(*best, 'f', 3));
            }
        } catch (const Error& error) {
            results << QJsonObject{{"file", path}, {"label", {}}, {"probabilities", {}},
                                   {"t", {}},      {"s", {}},     {"error", shown(error)}};
            printMessage(shown(error));
            ++failures;
        }
    }
    if (flags.isSet("json")) {
        printOutput(QString::fromUtf8(QJsonDocument(results).toJson()).trimmed());
    }
    if (failures > 0) {
        throw Exit(1);
    }
}

} // namespace disenib
