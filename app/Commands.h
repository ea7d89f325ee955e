#pragma once

#include "model/run/Engine.h"

#include <QStringList>

// The program's commands. Each has a file of its own.
namespace disenib {

// Each command takes the arguments from its own name on, and throws Error or UsageError.
void trainCommand(const Engine& engine, const QStringList& arguments);
void evaluateCommand(const Engine& engine, const QStringList& arguments);
void sweepCommand(const Engine& engine, const QStringList& arguments);
void exportCommand(const Engine& engine, const QStringList& arguments);
void encodeCommand(const Engine& engine, const QStringList& arguments);
void inspectCommand(const Engine& engine, const QStringList& arguments);
void auditCommand(const Engine& engine, const QStringList& arguments);
void exactCommand(const Engine& engine, const QStringList& arguments);
void fetchCommand(const Engine& engine, const QStringList& arguments);

// Ends a command with this status and no further message.
struct Exit : std::exception {
    explicit Exit(int code) : status(code) {}
    int status;
};

// Returns the exit status. `location` is a run, data, or empty.
int windowCommand(const Engine& engine, int argc, char** argv, const QString& location);

} // namespace disenib
