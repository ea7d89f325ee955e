#pragma once

#include "app/Flags.h"
#include "model/run/Run.h"

#include <QJsonDocument>
#include <QJsonObject>

// What the commands print. Results go to standard output, and messages to standard error.
namespace disenib {

void printOutput(const QString& text);
void printJson(const QJsonDocument& json);
void printTable(const QList<QStringList>& rows);
// With --json, one JSON document. Without, a line for each key.
void printResult(const QJsonObject& result, const Flags& flags);

void printMessage(const QString& text);
void printMessage(const Text& text); // in the user's language
// Prints the warnings that these figures call for. With --json, it also adds them to `result`.
void reportWarnings(QJsonObject& result, const Metrics& metrics, const Run& run, const Flags& flags);

} // namespace disenib
