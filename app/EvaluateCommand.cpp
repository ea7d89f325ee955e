#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "model/live/Opening.h"
#include "model/measuring/Evaluation.h"
#include "model/storage/RunSummary.h"
#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

// The command `evaluate`, which measures a run on its test split.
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
    bool masksGradients = false;
    for (std::size_t index = 0; index < epsilons.size(); ++index) {
        const Progress progress = [&](double fraction) {
            bar.show((static_cast<double>(index) + fraction) / epsilons.size(),
                     QCoreApplication::translate("Evaluate", "attacks"));
        };
        const double epsilon = epsilons[index];
        const Robustness accuracy = robustnessOf(model, images, epsilon, protocol, usableCores(), progress);
        fgsm[QString::number(epsilon)] = accuracy.fgsm;
        pgd[QString::number(epsilon)] = accuracy.pgd;
        masksGradients = masksGradients || accuracy.masksGradients();
    }
    bar.clear();
    result["fgsm"] = fgsm;
    result["pgd"] = pgd;
    result["gradient_masking"] = masksGradients;
    if (masksGradients) {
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

// The images that --ood names, in the shape of the test images. Empty without that flag.
Array outlierImages(const Flags& flags, const Samples& test, Protocol protocol) {
    if (!flags.isSet("ood")) {
        return {};
    }
    if (flags.value("ood") == "noise") {
        return noiseImages(test.inputs.shape(), protocol);
    }
    return outliersFrom(loadShowingProgress(flags.value("ood"), {}), test.inputShape());
}

void addFits(QJsonObject& result, const Generalisation& fits) {
    result["cross_entropy"] = fits.test.crossEntropy;
    result["train_count"] = fits.trainCount;
    result["train_accuracy"] = fits.train.accuracy;
    result["train_cross_entropy"] = fits.train.crossEntropy;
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
    const bool needsImageClasses = flags.isSet("attacks") || flags.isSet("ood") || protocol == Protocol::Authors;
    if (needsImageClasses && !run.data.has(Needs::ImageClasses)) {
        throw UsageError(
            translatable("Evaluate", "Attacks, outliers and the authors' protocol need a run on images in classes."));
    }
    const Dataset data = loadRunData(run, flags);
    const Array outliers = outlierImages(flags, data.test, protocol);
    const std::unique_ptr<Model> model = engine.model(run, *run.state);

    ProgressBar bar;
    const Progress progress = bar.progress();
    Metrics figures = engine.evaluate(run, data, stage(progress, 0, 0.8), {});
    if (protocol == Protocol::Authors) {
        const Metrics theirs = model->information(data.test, protocol, stage(progress, 0.8, 0.85));
        figures.iTY = theirs.iTY;
        figures.iXT = theirs.iXT;
        figures.iXTUpper = NAN; // that protocol has no bounds
    }
    const Generalisation fits = generalisationOf(*model, run, data, stage(progress, 0.85, 0.95), protocol);
    if (protocol == Protocol::Authors) {
        figures.accuracy = fits.test.accuracy;
    }

    QJsonObject result = toJson(figures);
    result["method"] = run.plan.initial().method.c_str();
    result["protocol"] = flags.value("protocol");
    addFits(result, fits);
    if (flags.isSet("ood")) {
        result["ood"] =
            detectionJson(detectOutliers(*model, data.test.inputs, outliers, protocol, stage(progress, 0.95, 1)));
    }
    bar.clear();
    if (flags.isSet("attacks")) {
        addAttacks(result, *model, data.test, protocol);
    }

    if (!run.isFinished()) {
        printMessage(translatable("Evaluate", "This run is unfinished: step %1 of %2.")
                         .arg(run.step())
                         .arg(run.plan.lastStep()));
    }
    reportWarnings(result, figures, run, flags);
    printResult(result, flags);
}

} // namespace disenib
