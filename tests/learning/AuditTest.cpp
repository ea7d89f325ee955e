#include "model/audit/Audit.h"
#include "model/audit/Neighbours.h"

#include "model/core/Random.h"
#include "model/core/Reliability.h"
#include "model/data/Datasets.h"
#include "model/engine/TorchEngine.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

// The audit of tables, from the file to the finding.
namespace disenib {

// In each table, the other columns hold a known number of nats about the column "coin".
class AuditTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Random m_random{0, Stream::Factors};

    static QByteArray cell(double value) { return QByteArray::number(value, 'f', 4) + ','; }

    // `row` gives the cells of the columns that `header` names.
    Dataset table(const QByteArray& header, int count, const std::function<QByteArray(int)>& row,
                  DataOptions options = {}, Purpose purpose = Purpose::Audit) {
        QByteArray text = header + '\n';
        for (int index = 0; index < count; ++index) {
            text += row(index) + '\n';
        }
        writeFile(m_folder.filePath("table.csv"), text);
        options.assign("coin", purpose == Purpose::Audit ? Role::Attribute : Role::Target);
        return loadDataset(m_folder.filePath("table.csv"), options, ignoreProgress, {.purpose = purpose});
    }

    static Finding coinIn(const Dataset& data) {
        const AuditedCode code = auditedInput(data, 0);
        const auto column = std::ranges::find(code.fields, "coin", &Field::name) - code.fields.begin();
        return TorchEngine().probe(code, static_cast<int>(column), /*seed=*/0, ignoreProgress);
    }

    // Eight readings near the point of one of several people, and that person's coin.
    QByteArray visit(int person, double spread) {
        Random own(person, Stream::Split);
        QByteArray row;
        for (int reading = 0; reading < 8; ++reading) {
            row += cell(own.normal() + spread * m_random.normal());
        }
        return row + (own.below(2) == 0 ? "heads" : "tails");
    }

private Q_SLOTS:
    // The labels are unrelated to the pictures, so no judge can learn them.
    void figuresThatTheDataCannotSupportAreUnknown() {
        Dataset data = stripes();
        Random random(0, Stream::Step);
        data.info.classNames.resize(20);
        for (Samples* samples : {&data.train, &data.test}) {
            std::vector<int> labels = random.permutation(samples->count());
            for (int& label : labels) {
                label %= 20;
            }
            samples->targets = {ElementType::I32, {samples->count()}, labels};
        }
        const TorchEngine engine;
        const Run run = trained(engine, newRun(Plan(tinySettings()), data), data);
        const Metrics figures = engine.evaluate(run, data, ignoreProgress, {});
        QVERIFY(std::isnan(run.history.back().iSTAudit) && !figures.isIncomplete);
        for (const auto figure : {&Metrics::iSTAudit, &Metrics::labelLeakAccuracy, &Metrics::swapAccuracy}) {
            QVERIFY(std::isnan(figures.*figure) && whyUnknown(figures, figure));
        }
    }

    void rowsThatDriftAreNotReadFromTheirNeighbours() {
        constexpr double memory = 0.98;
        std::vector<double> readings(16);
        const auto row = [&](int index) {
            QByteArray cells;
            for (double& reading : readings) {
                reading = memory * reading + std::sqrt(1 - memory * memory) * m_random.normal();
                cells += cell(reading);
            }
            return cells + QByteArray::number(Random(index / 100, Stream::Split).below(2));
        };
        const Dataset data = table("a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,coin", 4000, row);
        QVERIFY(!coinIn(data).isFound());
        VERIFY_CONTAINS(auditedInput(data, 0).splits[0]->notes.back().source, "Neighbouring rows are alike");
    }

    void aClassThatIsRareOnlyInTrainingIsFound() {
        const auto row = [&](int index) {
            const bool isTest = index >= 3000;
            const int coin = m_random.below(isTest ? 2 : 20) == 0 ? 1 : 0;
            return cell(m_random.normal() + 2 * coin) + cell(m_random.normal()) + (isTest ? "test," : "train,") +
                   QByteArray::number(coin);
        };
        VERIFY_NEAR(coinIn(table("a,b,split,coin", 5000, row)).nats, 0.337, 0.05);
    }

    void copiesOfARowAreNotHeldOutFromTraining() {
        const auto row = [](int index) {
            return cell(Random(index / 3, Stream::Split).normal()) + (index % 6 < 3 ? "0" : "1");
        };
        const Dataset data = table("a,coin", 600, row, {}, Purpose::Training);
        VERIFY_NEAR(data.test.count(), 120, 6);
        for (const int held : data.test.sourceRows.values<int>()) {
            for (const int learned : data.train.sourceRows.values<int>()) {
                QVERIFY(held / 3 != learned / 3);
            }
        }
    }

    void aPersonsRowsStayTogether() {
        const auto row = [&](int index) -> QByteArray {
            return 'P' + QByteArray::number(index / 20) + ',' + visit(index / 20, 0.1);
        };
        const Dataset named = table("patient_id,a,b,c,d,e,f,g,h,coin", 3000, row);
        QCOMPARE(named.info.group, "patient_id");
        const Finding finding = coinIn(named);
        QVERIFY(!finding.isFound() && finding.testCount < 40);

        const Dataset split = table("patient_id,a,b,c,d,e,f,g,h,coin", 3000, row, {}, Purpose::Training);
        QVERIFY(std::ranges::find_first_of(split.test.groups.values<int>(), split.train.groups.values<int>()) ==
                split.test.groups.values<int>().end());
        QVERIFY(table("patient_id,a,b,c,d,e,f,g,h,coin", 3000, row, {.group = noGroup}).info.group.empty());
    }

    void recognisingAClusterIsNoLeak() {
        const auto row = [&](int index) -> QByteArray { return visit(index / 20, 0.1); };
        QVERIFY(!coinIn(table("a,b,c,d,e,f,g,h,coin", 3000, row)).isFound());
    }

    void rowsThatOnlyShareWholeNumbersAreNoCluster() { QVERIFY(tightClusters(loadDataset(adultData)).empty()); }

    void aCodeWithFewValuesIsRead() {
        const Dataset data = table("a,b,coin", 4000, [&](int /*index*/) -> QByteArray {
            const int point = m_random.below(8);
            return cell(std::sin(point)) + cell(std::cos(3 * point)) + QByteArray::number(point % 2);
        });
        VERIFY_NEAR(coinIn(data).nats, std::log(2), 0.03);
    }

    void theDatasOwnTestRowsAreScored() {
        const auto row = [&](int index) -> QByteArray {
            const bool isTraining = index < 3000;
            const int coin = m_random.below(2);
            const int shift = isTraining ? 4 * coin : 0; // the test rows tell nothing
            const char* side = isTraining ? "train," : "test,";
            return side + cell(m_random.normal() + shift) + cell(m_random.normal()) + QByteArray::number(coin);
        };
        const Finding finding = coinIn(table("split,a,b,coin", 4000, row));
        QVERIFY(!finding.isFound() && finding.testCount == 1000);
    }

    void tiesInANumberCount() {
        const Dataset data = table("a,b,coin", 4000, [&](int /*index*/) -> QByteArray {
            const int paid = m_random.below(2);
            return cell(m_random.normal() + 10 * paid) + cell(m_random.normal()) +
                   QByteArray::number(paid * std::exp(m_random.normal()));
        });
        VERIFY_NEAR(coinIn(data).nats, std::log(2), 0.04);
    }

    void commonValuesCountWhereverTheyStand() {
        const auto row = [&](int index) -> QByteArray {
            const int coin = m_random.below(2);
            QByteArray city = "village " + QByteArray::number(index);
            if (index >= 2500) {
                city = coin == 0 ? "Paris" : "Rome";
            }
            return cell(m_random.normal()) + city + ',' + QByteArray::number(coin);
        };
        VERIFY_NEAR(coinIn(table("a,city,coin", 6000, row, {.inputs = {"city"}})).nats, std::log(2) * 35 / 60, 0.05);
    }

    void aLargeOffsetLosesNothing() {
        const Dataset data = table("a,reading,coin", 4000, [&](int index) -> QByteArray {
            return cell(m_random.normal()) + cell(1.7e9 + 10 * (index % 2) + m_random.normal()) +
                   QByteArray::number(index % 2);
        });
        VERIFY_NEAR(coinIn(data).nats, std::log(2), 0.03);
    }

    void droppedRowsAreCounted() {
        const QByteArrayList continents{"NA", "EU", "AS"}; // the first also means "missing"
        const auto row = [&](int index) -> QByteArray {
            return cell(m_random.normal()) + cell(m_random.normal()) + continents.at(index % 3);
        };
        AuditMatrix audit;
        addCode(audit, auditedInput(table("a,b,coin", 600, row), 0));
        VERIFY_CONTAINS(Error(warningsOf(audit).at(0)).what(), "200 of the 600 rows");
        const Dataset withNoneMissing = table("a,b,coin", 600, row, {.missing = std::vector<std::string>()});
        QCOMPARE(withNoneMissing.info.attributes.at(0).categories.size(), 3U);
    }

    void aRareClassIsJudgedByMoreThanAccuracy() {
        const auto row = [&](int index) -> QByteArray {
            const bool isRare = index % 7 == 0;
            return cell(m_random.normal() + (isRare ? 1 : 0)) + cell(m_random.normal()) + (isRare ? "yes" : "no");
        };
        const Finding finding = coinIn(table("a,b,coin", 30'000, row));
        VERIFY_NEAR(finding.auc, 0.760, 0.04); // the normal distribution function at 1 / √2, and at 1 / 2
        VERIFY_NEAR(finding.balancedAccuracy, 0.691, 0.04);
        QVERIFY(!predictsNothing({.accuracy = 0.86,
                                  .hY = 0.41,
                                  .iTY = finding.nats,
                                  .auc = finding.auc,
                                  .chanceAccuracy = 0.86,
                                  .testCount = 2000}));
    }

    void tooManyCategoriesAreRefused() {
        const auto row = [&](int index) -> QByteArray {
            return cell(m_random.normal()) + cell(m_random.normal()) + "kind " + QByteArray::number(index % 1500);
        };
        VERIFY_CONTAINS(errorOf([&] { table("a,b,coin", 4500, row); }), "up to 1000");
    }
};

REGISTER_TEST(AuditTest)

} // namespace disenib

#include "AuditTest.moc"
