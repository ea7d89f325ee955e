#include "app/Command.h"
#include "model/runs/Config.h"
#include "model/runs/RunFile.h"

namespace disenib {

void inspectCommand(const Engine& /*engine*/, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate("Inspect", "Usage: disenib inspect RUN [options]\n\n"
                                                             "Checks a run file and says what it holds."),
                      {jsonOption()}, Flags::Operands::Run);
    const Run run = readRun(flags.runPath());
    QJsonObject result{
        {"format_version", runFormatVersion},
        {"step", run.step()},
        {"config", toJson(Config{run.plan, QString::fromStdString(run.data.location)})},
        {"weights_sha256", weightsSha256(*run.state)},
        {"data_fingerprint", QString::fromStdString(run.data.fingerprint)},
        {"machine", QString::fromStdString(run.machine)},
        {"can_resume", run.canContinue()},
    };
    if (run.figures) {
        result["figures"] = toJson(*run.figures);
    }
    printResult(result, flags);
}

} // namespace disenib
