#include "app/Flags.h"

#include "app/Commands.h"
#include "app/Printing.h"

// The parsed flags of one command.
namespace disenib {

Flags::Flags(const QStringList& arguments, const QString& usage, const QList<QCommandLineOption>& options,
             Operands operands, const QString& epilogue) {
    addOptions(options);
    addOption({{"h", "help"}, QCoreApplication::translate("Command", "Show this help.")});
    if (!parse(arguments)) {
        throw UsageError(
            translatable("Command", "%1 See \"disenib %2 --help\".").arg(errorText()).arg(arguments.first()));
    }
    if (isSet("help")) {
        const QString optionsHelp = helpText().section('\n', 2); // without Qt's own usage line
        printOutput((usage + "\n\n" + optionsHelp + '\n' + epilogue).trimmed());
        throw Exit(0);
    }
    requireNoRepeats();
    requireOperands(operands, arguments.first());
}

void Flags::requireNoRepeats() const {
    const QStringList repeatable{"set",      "vary",   "attribute", "ignore", "input",
                                 "category", "number", "code",      "mirror", "twin"};
    const QStringList given = optionNames();
    for (const QString& name : given) {
        if (!repeatable.contains(name) && given.count(name) > 1 && values(name).size() > 1) {
            throw UsageError(translatable("Command", "--%1 takes one value, and is given twice.").arg(name));
        }
    }
}

void Flags::requireOperands(Operands operands, const QString& command) const {
    const QStringList given = positionalArguments();
    const int needed = operands == Operands::None ? 0 : 1;
    if (given.size() > needed && operands != Operands::Several) {
        throw UsageError(translatable("Command", "Unexpected argument \"%1\". See \"disenib %2 --help\".")
                             .arg(given.at(needed))
                             .arg(command));
    }
    if (given.size() < needed) {
        throw UsageError(translatable("Command", "An argument is missing. See \"disenib %1 --help\".").arg(command));
    }
}

int Flags::choiceOf(const QString& flag, const QStringList& names) const {
    if (!isSet(flag)) {
        return 0;
    }
    const auto index = static_cast<int>(names.indexOf(value(flag)));
    if (index < 0) {
        throw UsageError(translatable("Command", "--%1 takes one of %2, not \"%3\".")
                             .arg(flag)
                             .arg(names.join(", "))
                             .arg(value(flag)));
    }
    return index;
}

int Flags::countOf(const QString& flag, int most) const {
    const int count = value(flag).toInt();
    if (count < 1 || count > most) {
        throw UsageError(translatable("Command", "--%1 needs a whole number from 1 to %2, not \"%3\".")
                             .arg(flag)
                             .arg(most)
                             .arg(value(flag)));
    }
    return count;
}

std::optional<bool> Flags::switchOf(const QString& flag) const {
    const bool isOn = isSet(flag);
    const bool isOff = isSet("no-" + flag);
    if (isOn && isOff) {
        throw UsageError(translatable("Command", "Give --%1 or --no-%1, not both.").arg(flag));
    }
    if (!isOn && !isOff) {
        return std::nullopt;
    }
    return isOn;
}

void Flags::refuse(const QStringList& flags, const Text& reason) const {
    for (const QString& flag : flags) {
        if (isSet(flag)) {
            throw UsageError(reason.arg(flag));
        }
    }
}

void Flags::requireOneOf(const QStringList& needed, const QString& flag) const {
    if (isSet(flag) && std::ranges::none_of(needed, [this](const QString& other) { return isSet(other); })) {
        throw UsageError(
            translatable("Command", "--%1 has no effect without one of: --%2.").arg(flag).arg(needed.join(", --")));
    }
}

int Flags::seed() const {
    return static_cast<int>(findSetting("seed").parse(value("seed").toStdString()));
}

QCommandLineOption jsonOption() {
    return {"json", QCoreApplication::translate("Command", "Print the result as one JSON document.")};
}

} // namespace disenib
