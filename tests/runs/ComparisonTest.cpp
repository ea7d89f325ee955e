#include "model/runs/Comparison.h"
#include "model/core/Presets.h"
#include "tests/support/Samples.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace disenib {

class ComparisonTest : public QObject {
    Q_OBJECT

    static Trial trial(Method method, int seed, double accuracy, double beta = 0.01) {
        Settings settings = presetSettings("classroom", method);
        settings.seed = seed;
        settings.beta = beta;
        const Metrics end{.step = 10, .accuracy = accuracy, .hY = 2, .iTY = 1.5};
        return {"name", {Plan(settings), "digits"}, "abcdef12", {{}, end}, Figures{end, 0, 0, 0, 9}};
    }

private Q_SLOTS:
    void seedsShareARowWithTheirMeanAndRange() {
        const Comparison comparison({trial(Method::Vib, 0, 0.5), trial(Method::Vib, 0, 0.2, 0.3),
                                     trial(Method::Vib, 1, 0.75), trial(Method::Vib, 1, 0.75)});
        QCOMPARE(comparison.toMarkdown(),
                 "| Method | Accuracy | I(T;Y), nats | I(X;T), nats | Seeds | Multiplier β |\n"
                 "| --- | --- | --- | --- | --- | --- |\n"
                 "| VIB | 0.6250 (0.5000–0.7500) | 1.50 (1.50–1.50) | 0.00 (0.00–0.00) | 0 1 | 0.01 |\n"
                 "| VIB | 0.2000 | 1.50 | 0.00 | 0 | 0.3 |\n");
        VERIFY_CONTAINS(comparison.toCsv(),
                        "\nvib,\"digits abcdef\",0 1,0.01,0.625,0.5,0.75,1.5,1.5,1.5,0,0,0,,,,,,,,,,\"\"\n");
    }

    void aFigureThatAMethodLacksIsEmpty() {
        const Comparison comparison({trial(Method::DisenIb, 0, 1), trial(Method::Plain, 0, 1)});
        QVERIFY(comparison.groups[0].spreadOf(&Figures::iXT) && comparison.groups[0].spreadOf(&Figures::swapAccuracy));
        QVERIFY(!comparison.groups[1].spreadOf(&Figures::iXT) && !comparison.groups[1].spreadOf(&Figures::iSTAudit));
    }

    void otherDataIsNamedAndStaysText() {
        Trial other = trial(Method::Vib, 1, 0.5);
        other.fingerprint = "999999";
        other.config.data = "=a|<b>";
        const Comparison comparison({trial(Method::Vib, 0, 0.5), other});
        QVERIFY(comparison.mixesData && comparison.groups.size() == 2);
        VERIFY_CONTAINS(comparison.toMarkdown(), R"(| =a\|\<b\> 999999 |)");
        VERIFY_CONTAINS(comparison.toCsv(), "\"'=a|<b> 999999\"");
    }

    void aSummaryReadsBackAndABadOneIsNamed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("summary.json");
        const std::vector<Trial> trials{trial(Method::DisenIb, 0, 1), trial(Method::Plain, 3, 0.25)};
        const QByteArray text = QJsonDocument(summaryOf(trials)).toJson(QJsonDocument::Compact);
        writeFile(path, "\xef\xbb\xbf" + text);
        QCOMPARE(summaryOf(readTrials(path)), summaryOf(trials));
        const auto errorWith = [&](const char* old, const char* replacement) {
            writeFile(path, QByteArray(text).replace(old, replacement));
            return errorOf([&] { readTrials(path); });
        };
        VERIFY_CONTAINS(errorWith("\"i_ty\":[0,", "\"i_ty\":["), "history of i_ty");
        VERIFY_CONTAINS(errorWith("disenib-sweep", "other"), "neither a run");
        VERIFY_CONTAINS(errorWith("\"format_version\":1", "\"format_version\":2"), "newer format");
    }
};

REGISTER_TEST(ComparisonTest)

} // namespace disenib

#include "ComparisonTest.moc"
