#pragma once

#include "model/core/Text.h"

#include <QStringList>
#include <yaml-cpp/yaml.h>

// Reading a lesson's YAML, with errors that name their line. All of these throw LessonFault.

namespace disenib {

struct LessonFault {
    int line; // from 0
    QString problem;
};

// Throws Error instead if the file cannot be opened, or is too large.
YAML::Node loadLessonYaml(const QString& path);

[[noreturn]] void failAt(const YAML::Node& where, const Text& problem);

QString textOf(const YAML::Node& node);
QString translatedTextOf(const YAML::Node& node); // where the catalogue has it
// A missing list is empty, and a single item needs no brackets.
std::vector<YAML::Node> itemsOf(const YAML::Node& node);
// `word` is all or part of the text of `where`.
double numberIn(const YAML::Node& where, const QString& word, double least, double most);
int wholeNumberIn(const YAML::Node& where, const QString& word, int least, int most);

void requireOneOf(const YAML::Node& where, const QString& name, const QStringList& names);
void requireKeys(const YAML::Node& node, const QStringList& needed, const QStringList& optional);

} // namespace disenib
