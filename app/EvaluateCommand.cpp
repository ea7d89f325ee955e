#include "app/DataFlags.h"
#include "app/ProgressBar.h"
#include "model/data/Datasets.h"
#include "model/live/Opening.h"
#include "model/measuring/Evaluation.h"
#include "model/runs/Config.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"
#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

namespace disenib {
namespace {

QList<QCommandLineOption> evaluateOptions() {
    return {
        runDataOption(),
        {"attacks",
         QCoreApplication::translate("Evaluate", "Add the accuracy under FGSM and PGD at 0.1, 0.2 and 0.3.")},
        {"ood", QCoreApplication::translate("Evaluate", "Add how well outliers are detected: noise, or other data."),
         "noise|DATA"},
        {"protocol",
         QCoreApplication::translate("Evaluate", "standard (the default), or the kinder one of the authors."), "NAME",
         "standard"},
        jsonOption(),
    };
}

void addAttacks(QJsonObject& result, const Model& model, const Samples& images, Protocol protocol) {
    constexpr std::array epsilons{0.1, 0.2, 0.3};
    ProgressBar bar;
    QJsonObject fgsm;
    QJsonObject pgd;
    bool masks = false;
    for (const double epsilon : epsilons) {
        const Robustness right = robustnessOf(model, images, epsilon, protocol, usableCores(), [&](double fraction) {
            bar.show((static_cast<double>(fgsm.size()) + fraction) / epsilons.size(),
                     QCoreApplication::translate("Evaluate", "attacks"));
        });
        fgsm[QString::number(epsilon)] = right.fgsm;
        pgd[QString::number(epsilon)] = right.pgd;
        masks = masks || right.masksGradients();
    }
    bar.clear();
    result["fgsm"] = fgsm;
    result["pgd"] = pgd;
    result["gradient_masking"] = masks;
    if (masks) {
        printMessage(QCoreApplication::translate(
            "Evaluate",
            "FGSM leaves much more accuracy than PGD does. That gain is gradient masking, not robustness: quote pgd."));
    }
}

QJsonObject detectionJson(const Detection& detection) {
    QJsonObject json;
    for (const DetectionFigure& field : detectionFigures()) {
        json[field.key] = detection.*field.member;
    }
    return json;
}

} // namespace

void evaluateCommand(const Engine& engine, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate("Evaluate",
                                                  "Usage: disenib evaluate RUN [options]\n\n"
                                                  "Measures a run on its whole test split. Information is in nats."),
                      evaluateOptions(), Flags::Operands::One);
    const auto protocol = Protocol(flags.choiceOf("protocol", {"standard", "authors"}));
    const Run run = openRun(engine, flags.operand());
    if ((flags.isSet("attacks") || flags.isSet("ood") || protocol == Protocol::Authors) &&
        !run.data.has(Needs::ImageClasses)) {
        throw UsageError(
            translatable("Evaluate", "Attacks, outliers and the authors' protocol need a run on images in classes."));
    }
    const Dataset data = loadRunData(run, flags);
    const Array outliers = !flags.isSet("ood") ? Array()
                           : flags.value("ood") == "noise"
                               ? noiseImages(data.test.inputs.shape(), protocol)
                               : outliersFrom(loadShowingProgress(flags.value("ood"), {}), data.test.inputShape());
    const std::unique_ptr<Model> model = engine.model(run, *run.state);

    ProgressBar bar;
    const Progress progress = [&](double fraction) { bar.show(fraction); };
    Metrics figures = engine.evaluate(run, data, stage(progress, 0, 0.8), {});
    if (protocol == Protocol::Authors) {
        const Metrics theirs = model->information(data.test, protocol, stage(progress, 0.8, 0.85));
        figures.iTY = theirs.iTY;
        figures.iXT = theirs.iXT;
    }
    const Generalisation fits = generalisationOf(*model, run, data, stage(progress, 0.85, 0.95), protocol);
    figures.accuracy = protocol == Protocol::Authors ? fits.test.accuracy : figures.accuracy;
    QJsonObject result = toJson(figures);
    result["method"] = run.plan.initial().method.c_str();
    result["protocol"] = flags.value("protocol");
    result["cross_entropy"] = fits.test.crossEntropy;
    result["train_count"] = fits.trainCount;
    result["train_accuracy"] = fits.train.accuracy;
    result["train_cross_entropy"] = fits.train.crossEntropy;
    if (flags.isSet("ood")) {
        result["ood"] =
            detectionJson(detectOutliers(*model, data.test.inputs, outliers, protocol, stage(progress, 0.95, 1)));
    }
    bar.clear();
    if (flags.isSet("attacks")) {
        addAttacks(result, *model, data.test, protocol);
    }

    if (!run.isFinished()) {
        printMessage(shown(translatable("Evaluate", "This run is unfinished: step %1 of %2.")
                               .arg(run.step())
                               .arg(run.plan.lastStep())));
    }
    addWarnings(result, figures, flags);
    printResult(result, flags);
}

} // namespace disenib
