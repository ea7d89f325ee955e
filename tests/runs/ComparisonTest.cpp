#include "model/exports/Comparison.h"
#include "model/presets/Presets.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QTemporaryDir>

// Tests the comparison of runs, and the summary file of a sweep.
namespace disenib {

class ComparisonTest : public QObject {
    Q_OBJECT

    static RunSummary summary(const std::string& method, int seed, double accuracy, double beta = 0.01) {
        Settings settings = presetSettings("classroom", method);
        settings.seed = seed;
        settings.beta = beta;
        Metrics end{.step = 10, .accuracy = accuracy, .hY = 2, .iTY = 1.5, .iXTCeiling = 9};
        for (const Metric& metric : metricTable()) {
            if (settings.has(metric.needs) && std::isnan(end.*metric.member)) {
                end.*metric.member = 0;
            }
        }
        Metrics start = end;
        start.step = 0;
        start.iTY = 0;
        return {"name", {Plan(settings), "digits"}, "abcdef12", {start, end}, end};
    }

private Q_SLOTS:
    void seedsShareARowWithTheirMeanAndRange() {
        const Comparison comparison(
            {summary("vib", 0, 0.5), summary("vib", 0, 0.2, 0.3), summary("vib", 1, 0.75), summary("vib", 1, 0.75)});
        QCOMPARE(comparison.toMarkdown(),
                 "| Method | Accuracy | I(T;Y), nats | I(X;T), nats | Seeds | Multiplier β |\n"
                 "| --- | --- | --- | --- | --- | --- |\n"
                 "| VIB | 0.6250 (0.5000–0.7500) | 1.50 (1.50–1.50) | 0.00 (0.00–0.00) | 0 1 | 0.01 |\n"
                 "| VIB | 0.2000 | 1.50 | 0.00 | 0 | 0.3 |\n");
        VERIFY_CONTAINS(comparison.toCsv(),
                        "\nvib,\"digits abcdef\",0 1,0.01,0.625,0.5,0.75,1.5,1.5,1.5,0,0,0,,,,,,,,,,\"\"\n");
    }

    void eachRunIsLabelledByWhatItChanged() {
        std::vector<RunSummary> runs(4, summary("disenib", 0, 1));
        Settings settings = runs[0].settings();
        runs[3].config.plan = Plan(settings, {{5, "prediction_weight", 3}});
        settings.reconstructionWeight = 0;
        runs[1].config.plan = Plan(settings);
        settings = runs[0].settings();
        settings.predictionWeight = 0;
        runs[2].config.plan = Plan(settings);
        const Comparison all(runs);
        QCOMPARE(all.groups[0].label, "our bounds");
        QCOMPARE(all.groups[3].label, "our bounds, Prediction weight 3 from step 5");
        for (const Comparison& comparison : {all, Comparison({runs[3], runs[1], runs[2]})}) {
            QCOMPARE(comparison.groups[1].label, "our bounds, Reconstruction weight 0");
            QCOMPARE(comparison.groups[2].label, "our bounds, Prediction weight 0");
        }
    }

    void aFigureThatAMethodLacksIsEmpty() {
        const Comparison comparison({summary("disenib", 0, 1), summary("plain", 0, 1)});
        QVERIFY(comparison.groups[0].spreadOf(&Metrics::iXT) && comparison.groups[0].spreadOf(&Metrics::swapAccuracy));
        QVERIFY(!comparison.groups[1].spreadOf(&Metrics::iXT) && !comparison.groups[1].spreadOf(&Metrics::iSTAudit));
    }

    void otherDataIsNamedAndStaysText() {
        RunSummary other = summary("vib", 1, 0.5);
        other.fingerprint = "999999";
        other.config.data = "=a|<b>";
        const Comparison comparison({summary("vib", 0, 0.5), other});
        QVERIFY(comparison.mixesData && comparison.groups.size() == 2);
        VERIFY_CONTAINS(comparison.toMarkdown(), R"(| =a\|\<b\> 999999 |)");
        VERIFY_CONTAINS(comparison.toCsv(), "\"'=a|<b> 999999\"");
    }

    void aSummaryReadsBackAndABadOneIsNamed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("summary.json");
        const std::vector<RunSummary> summaries{summary("disenib", 0, 1), summary("plain", 3, 0.25)};
        const QByteArray text = QJsonDocument(sweepSummary(summaries)).toJson(QJsonDocument::Compact);
        writeFile(path, "\xef\xbb\xbf" + text);
        QCOMPARE(sweepSummary(readSummaries(path)), sweepSummary(summaries));
        const auto errorWith = [&](const char* old, const char* replacement) {
            writeFile(path, QByteArray(text).replace(old, replacement));
            return errorOf([&] { readSummaries(path); });
        };
        VERIFY_CONTAINS(errorWith("\"i_ty\":[0,", "\"i_ty\":["), "history of i_ty");
        VERIFY_CONTAINS(errorWith("disenib-sweep", "other"), "neither a run");
        VERIFY_CONTAINS(errorWith("\"format_version\":5", "\"format_version\":6"), "newer format");
    }
};

REGISTER_TEST(ComparisonTest)

} // namespace disenib

#include "ComparisonTest.moc"
