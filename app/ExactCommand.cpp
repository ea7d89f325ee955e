#include "app/Commands.h"
#include "app/Printing.h"
#include "model/data/formats/text/JointReader.h"
#include "model/exact/Bottleneck.h"
#include "model/exact/Optimum.h"

#include <QJsonArray>

#include <future>

// The command `exact`, which solves a world that is small enough to add up.
namespace disenib {
namespace {

// Those that ExactProblem::set() reads.
QList<QCommandLineOption> problemOptions() {
    return {
        {"label-noise", QCoreApplication::translate("Exact", "The share of the labels that are drawn again."), "P"},
        {"overlap", QCoreApplication::translate("Exact", "How often the largest picture has the next kind's label."),
         "P"},
        {"objective", QCoreApplication::translate("Exact", "disenib (the default), or ib for the ordinary bottleneck."),
         "NAME"},
        {"beta", QCoreApplication::translate("Exact", "The bottleneck's price of I(X;T). The default is 0.1."), "B"},
        {"weights", QCoreApplication::translate("Exact", "Of DisenIB's three terms. The default is 1,1,1."),
         "PREDICTION,RECONSTRUCTION,INDEPENDENCE"},
        {"s-states", QCoreApplication::translate("Exact", "How many states s has. The default is 6."), "N"}};
}

ExactProblem problemOf(const Flags& flags) {
    ExactProblem problem;
    for (const QCommandLineOption& option : problemOptions()) {
        if (flags.isSet(option)) {
            problem.set(option.names().constFirst().toStdString(), flags.value(option).toStdString());
        }
    }
    if (problem.objective.isBottleneck) {
        flags.refuse({"weights", "s-states"}, translatable("Exact", "--%1 does not apply to --objective ib."));
    } else {
        flags.refuse({"beta"}, translatable("Exact", "--%1 needs --objective ib."));
    }
    if (flags.isSet("joint")) {
        flags.refuse({"overlap"}, translatable("Exact", "--%1 does not apply to a joint table."));
        problem.world.table = readJointTable(flags.value("joint"));
    }
    return problem;
}

} // namespace

void exactCommand(const Engine& /*engine*/, const QStringList& arguments) {
    const QString usage = QCoreApplication::translate(
        "Exact", "Usage: disenib exact [options]\n\n"
                 "Finds the best codes for 24 small pictures, or for a joint table, and adds up their information.");
    const QList<QCommandLineOption> others{
        {"joint", QCoreApplication::translate("Exact", "A table with a row for each x and a column for each y."),
         "FILE.csv"},
        {"curve", QCoreApplication::translate("Exact", "Adds the bottleneck's optimum at 50 values of beta.")},
        jsonOption()};
    const Flags flags(arguments, usage, problemOptions() + others, Flags::Operands::None);
    const ExactProblem problem = problemOf(flags);
    const World world(problem.world);
    auto points = std::async(std::launch::async, [&, isWanted = flags.isSet("curve")] {
        return isWanted ? bottleneckCurve(world) : std::vector<CurvePoint>();
    });
    const Optimum optimum = findOptimum(world, problem.objective);

    QJsonObject result{{"rows", static_cast<int>(world.labels.rows())},
                       {"labels", static_cast<int>(world.labels.cols())},
                       {"starts", optimum.starts.count},
                       {"best_starts", optimum.starts.bestCount}};
    for (const auto& [key, nats] : optimum.figures.byKey()) {
        result[key.c_str()] = nats;
    }
    if (problem.objective.isBottleneck) {
        result["i_xsy"] = result["i_st"] = result["i_sy"] = QJsonValue::Null;
    }
    QJsonArray curve;
    QList<QStringList> table{{"beta", "i_xt", "i_ty"}};
    for (const CurvePoint& point : points.get()) {
        curve << QJsonObject{{"beta", point.beta}, {"i_xt", point.iXT}, {"i_ty", point.iTY}};
        table.append({QString::number(point.beta), QString::number(point.iXT), QString::number(point.iTY)});
    }
    if (flags.isSet("curve") && flags.isSet("json")) {
        result["curve"] = curve;
    }
    printResult(result, flags);
    if (flags.isSet("curve") && !flags.isSet("json")) {
        printOutput({});
        printTable(table);
    }
}

} // namespace disenib
