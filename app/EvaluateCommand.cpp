#include "app/Command.h"
#include "app/ProgressBar.h"
#include "model/runs/Config.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"

namespace disenib {

void evaluateCommand(const Engine& engine, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate("Evaluate",
                                                  "Usage: disenib evaluate RUN [options]\n\n"
                                                  "Measures a run on its whole test split. Information is in nats."),
                      {runDataOption(), jsonOption()}, Flags::Operands::One);
    const Run run = readRun(flags.operand());
    const Dataset data = loadRunData(run, flags);
    ProgressBar bar;
    const Figures figures = engine.evaluate(run, data, [&](double fraction) { bar.show(fraction); });
    bar.clear();
    if (!run.isFinished()) {
        printMessage(shown(translatable("Evaluate", "This run is unfinished: step %1 of %2.")
                               .arg(run.step())
                               .arg(run.plan.lastStep())));
    }
    if (nearCeiling(figures.iXT, figures.iXTCeiling)) {
        printMessage(shown(translatable("Evaluate", "i_xt is close to i_xt_ceiling, the most that this many test "
                                                    "images can show. The true value may be higher.")));
    }
    printResult(toJson(figures), flags);
}

} // namespace disenib
