#include "tests/engine/Checks.h"
#include "tests/support/Test.h"

// Runs each check of tests/engine as one row of a Qt test.
namespace disenib {

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holds_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, check] : checks()) {
            QTest::newRow(name.c_str()) << name.c_str();
        }
    }
    void holds() {
        QFETCH(QString, name);
        try {
            checks().at(name.toStdString())();
        } catch (const Skipped& reason) {
            QSKIP(reason.what());
        } catch (const std::exception& failure) {
            QFAIL(failure.what());
        }
    }
};

REGISTER_TEST(EngineTest)

} // namespace disenib

#include "EngineTest.moc"
