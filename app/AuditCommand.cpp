#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "model/live/Opening.h"
#include "model/measuring/Auditing.h"
#include "model/storage/AuditReport.h"

// The command `audit`, which says how much of each column can be read from each code.
namespace disenib {
namespace {

AuditMatrix auditOfRun(const Engine& engine, const Flags& flags, int seed) {
    refuseDataFlagsForRun(flags);
    const Run run = openRun(engine, flags.operand());
    const Dataset data = loadRunData(run, flags);
    if (!isPublic(data.info)) {
        printReport(data.report);
    }
    std::vector<AuditedCode> codes = auditedInputAndCodes(engine.model(run, *run.state), run, data, seed);
    const QStringList wanted = flags.values("code");
    if (wanted.contains("s_noiseless") && run.has(Needs::S) && run.plan.initial().sSigma == 0) {
        AuditedCode noiseless = codes.back(); // an s without noise is its own noiseless form
        noiseless.name = "s_noiseless";
        codes.push_back(std::move(noiseless));
    }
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
    flags.refuse({"data"}, translatable("Audit", "--%1 says where a run's data is, and this is no run."));
    AuditMatrix audit;
    QStringList keys = flags.values("code");
    if (keys.empty()) {
        keys << QString(); // the inputs that the reader finds by itself
    }
    keys.removeDuplicates();
    for (const QString& key : keys) {
        DataOptions options = withDataFlags({}, flags);
        if (!key.isEmpty()) {
            options.inputs.push_back(key.toStdString());
        }
        const Dataset data = loadShowingProgress(flags.operand(), options, nullptr,
                                                 {.purpose = Purpose::Audit, .codes = flags.values("code")});
        refuseIdleDataFlags(flags, data);
        if (audit.empty()) {
            printReport(data.report);
        }
        AuditedCode code = auditedInput(data, seed);
        if (!key.isEmpty()) {
            code.name = key.toStdString();
        }
        addCode(audit, std::move(code));
    }
    return audit;
}

QList<QCommandLineOption> auditOptions() {
    const QList<QCommandLineOption> own{
        {"code", QCoreApplication::translate("Audit", "An array of an npz, or one of a run's codes. May be repeated."),
         "KEY"},
        {"seed", QCoreApplication::translate("Audit", "Decides the split and the probes. The default is 0."), "N", "0"},
        runDataOption(),
        jsonOption()};
    return own + dataChoiceOptions();
}

} // namespace

void auditCommand(const Engine& engine, const QStringList& arguments) {
    const QString usage = QCoreApplication::translate(
        "Audit", "Usage: disenib audit DATA|RUN [options]\n\n"
                 "Says how much of each column can be read from each code, at least. Information is in nats.");
    const Flags flags(arguments, usage, auditOptions(), Flags::Operands::One);
    const int seed = flags.seed();
    AuditMatrix audit = namesRun(flags.operand()) ? auditOfRun(engine, flags, seed) : auditOfData(flags, seed);
    {
        ProgressBar bar;
        measureAudit(engine, audit, seed, bar.progress());
    }
    if (flags.isSet("json")) {
        printJson(QJsonDocument(toJson(audit)));
    } else {
        printTable(tableOf(audit));
    }
    for (const Text& warning : warningsOf(audit)) {
        printMessage(warning);
    }
    if (!flags.isSet("json")) {
        printMessage(auditCaveat());
    }
}

} // namespace disenib
