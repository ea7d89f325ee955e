#pragma once

#include "model/core/Text.h"

#include <QCommandLineParser>

#include <optional>

// The parsed flags of one command.
namespace disenib {

// Unlike QCommandLineParser::process(), it reports mistakes as UsageError.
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

    // Both throw UsageError for a flag that would have no effect. `reason` is a sentence, in which %1 is the flag.
    void refuse(const QStringList& flags, const Text& reason) const;
    void requireOneOf(const QStringList& needed, const QString& flag) const; // if `flag` is set

private:
    void requireNoRepeats() const;
    void requireOperands(Operands operands, const QString& command) const;
};

QCommandLineOption jsonOption();

} // namespace disenib
