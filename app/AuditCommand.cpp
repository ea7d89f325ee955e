#include "app/DataFlags.h"
#include "app/ProgressBar.h"
#include "model/audit/report/AuditReport.h"
#include "model/live/Opening.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"

namespace disenib {
namespace {

AuditMatrix auditOfRun(const Engine& engine, const Flags& flags, int seed) {
    if (withDataFlags({}, flags) != DataOptions()) {
        throw UsageError(
            translatable("Audit", "A run remembers how its data is read: leave out the flags that change that."));
    }
    const Run run = openRun(engine, flags.operand());
    const Dataset data = loadRunData(run, flags);
    if (!isPublic(data.info)) {
        printReport(data.report);
    }
    std::vector<AuditedCode> codes = auditedInputAndCodes(engine.model(run, *run.state), run, data, seed);
    if (run.has(Needs::S) && run.plan.initial().sSigma == 0 &&
        flags.values("code").contains("s_noiseless")) { // it is s
        codes.emplace_back(AuditedCode(codes.back())).name = "s_noiseless";
    }
    const QStringList wanted = flags.values("code");
    for (const QString& name : wanted) {
        if (std::ranges::count(codes, name.toStdString(), &AuditedCode::name) == 0) {
            throw UsageError(translatable("Audit", "This run has no code \"%1\". Its codes are: %2.")
                                 .arg(name)
                                 .arg(listOf(codes, &AuditedCode::name)));
        }
    }
    AuditMatrix audit;
    for (AuditedCode& code : codes) {
        if (wanted.empty() || wanted.contains(code.name.c_str())) {
            addCode(audit, std::move(code));
        }
    }
    return audit;
}

AuditMatrix auditOfData(const Flags& flags, int seed) {
    AuditMatrix audit;
    QStringList keys = flags.isSet("code") ? flags.values("code") : QStringList(QString());
    keys.removeDuplicates();
    for (const QString& key : keys) {
        DataOptions options = withDataFlags({}, flags);
        options.inputs.insert(options.inputs.end(), key.isEmpty() ? 0 : 1, key.toStdString());
        const Dataset data = loadShowingProgress(flags.operand(), options, nullptr,
                                                 {.purpose = Purpose::Audit, .codes = flags.values("code")});
        if (audit.empty()) {
            printReport(data.report);
        }
        AuditedCode code = auditedInput(data, seed);
        code.name = key.isEmpty() ? code.name : key.toStdString();
        addCode(audit, std::move(code));
    }
    return audit;
}

} // namespace

void auditCommand(const Engine& engine, const QStringList& arguments) {
    const Flags flags(
        arguments,
        QCoreApplication::translate(
            "Audit", "Usage: disenib audit DATA|RUN [options]\n\n"
                     "Says how much of each column can be read from each code, at least. Information is in nats."),
        QList<QCommandLineOption>{
            {"code",
             QCoreApplication::translate("Audit", "An array of an npz, or one of a run's codes. May be repeated."),
             "KEY"},
            {"seed", QCoreApplication::translate("Audit", "Decides the split and the probes. The default is 0."), "N",
             "0"},
            runDataOption(),
            jsonOption()} +
            dataChoiceOptions(),
        Flags::Operands::One);
    const int seed = flags.seed();
    AuditMatrix audit = !isDataName(flags.operand()) && looksLikeRun(flags.operand()) ? auditOfRun(engine, flags, seed)
                                                                                      : auditOfData(flags, seed);
    {
        ProgressBar bar;
        measureAudit(engine, audit, seed, [&](double fraction) { bar.show(fraction); });
    }
    flags.isSet("json") ? printResult(toJson(audit), flags) : printTable(tableOf(audit));
    std::ranges::for_each(warningsOf(audit), [](const Text& warning) { printMessage(shown(warning)); });
    if (!flags.isSet("json")) {
        printMessage(shown(auditCaveat()));
    }
}

} // namespace disenib
