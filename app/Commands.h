#pragma once

#include "model/core/Engine.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <atomic>

namespace disenib {

// Each command takes the arguments from its own name on, and throws Error or UsageError.
void trainCommand(const Engine& engine, const QStringList& arguments);
void evaluateCommand(const Engine& engine, const QStringList& arguments);
void sweepCommand(const Engine& engine, const QStringList& arguments);
void exportCommand(const Engine& engine, const QStringList& arguments);
void encodeCommand(const Engine& engine, const QStringList& arguments);
void inspectCommand(const Engine& engine, const QStringList& arguments);
void auditCommand(const Engine& engine, const QStringList& arguments);
void fetchCommand(const Engine& engine, const QStringList& arguments);

// Ends a command with this status and no further message.
struct Exit : std::exception {
    explicit Exit(int code) : status(code) {}
    int status;
};

// Returns the exit status. `location` is a run, data, or empty.
int windowCommand(const Engine& engine, int argc, char** argv, const QString& location);

// A command's flags. Unlike QCommandLineParser::process, it reports mistakes as UsageError.
class Flags : public QCommandLineParser {
public:
    enum class Operands : std::uint8_t { None, One, Several };

    // Asked for help, it prints that and throws Exit. `epilogue` follows the options.
    Flags(const QStringList& arguments, const QString& usage, const QList<QCommandLineOption>& options,
          Operands operands, const QString& epilogue = {});

    [[nodiscard]] QString operand() const { return positionalArguments().constFirst(); }
    // The place of the flag's value among `names`, of which the first is the default.
    [[nodiscard]] int choiceOf(const QString& flag, const QStringList& names) const;
    [[nodiscard]] int countOf(const QString& flag, int most) const; // from 1
    [[nodiscard]] int seed() const;
    [[nodiscard]] std::optional<bool> switchOf(const QString& flag) const; // from --FLAG or --no-FLAG
};

QCommandLineOption jsonOption();
QCommandLineOption runDataOption();

// From now on Ctrl-C, SIGTERM and a closed terminal set the result, and do not end the program.
const std::atomic<bool>& stopOnSignals();

// Loads the data that `run` was trained on: from --data, or from where the run last found it.
Dataset loadRunData(const Run& run, const Flags& flags);

// With --json, one JSON document. Without, a line for each key.
void printResult(const QJsonObject& result, const Flags& flags);
// Prints them, and with --json adds them to `result`.
void addWarnings(QJsonObject& result, const Metrics& metrics, const Flags& flags);
void printTable(const QList<QStringList>& rows);
void printOutput(const QString& text);
void printMessage(const QString& text);

} // namespace disenib
