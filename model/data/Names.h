#pragma once

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

// What the names of files, arrays and columns say.
namespace disenib {

// The splits that data can bring.
enum class Part : std::uint8_t { Train, Validation, Test };

// The lower-case words of a name such as X_train.npy or trainLabels.
QStringList wordsIn(const QString& name);
bool hasWord(const QString& name, const QStringList& words);
bool hasDigit(std::string_view name);

// How many characters two names share at their start and at their end.
qsizetype sharedLength(const QString& a, const QString& b);

// The split that a word such as "train", "val" or "t10k" stands for, in any letter case.
std::optional<Part> partNamed(const QString& word);

// The same for a name that has such a word in it.
std::optional<Part> partIn(const QString& name);

// Numbers go by their value, and "a2" goes before "a10". The order is the same in every locale.
void sortNaturally(std::vector<std::string>& names);

// The first few names, for a message.
QString someOf(const QStringList& names);

} // namespace disenib
