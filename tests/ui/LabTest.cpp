#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "ui/panels/CodeMap.h"
#include "ui/words/Glossary.h"
#include "widgets/frames/Banner.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPlainTextEdit>

// The switches, the knobs, the pin and the report, as a student uses them.
namespace disenib {

class LabTest : public QObject {
    Q_OBJECT

    static void turn(Driver& user, const char* knob, double value) {
        auto* box = user.find(knob)->findChild<QComboBox*>();
        box->setCurrentIndex(box->findData(value));
        emit box->activated(box->currentIndex());
    }

    static bool shows(Driver& user, const std::function<bool(const Settings&)>& fits) {
        return Driver::eventually([&] { return fits(user.session.run()->plan.initial()); }) && user.settles();
    }

private Q_SLOTS:
    void oneSwitchOpensARecordingAndTwoStartTraining() {
        Driver user;
        QVERIFY(user.settles());
        const Document& document = user.window.state().document;
        const QPoint place = user.find("term1")->mapTo(&user.window, QPoint());
        user.click("term1");
        QVERIFY(shows(user, [](const Settings& now) { return now.predictionWeight == 0; }) && document.isRecorded());
        QVERIFY(user.selection().figures().iXT < 0.05);
        VERIFY_CONTAINS(user.find<Banner>("warnings")->text(), "prediction_weight is 0");
        QVERIFY(!user.find<Banner>("warnings")->text().contains("s_size"));
        QVERIFY(std::abs(user.find("term1")->mapTo(&user.window, QPoint()).y() - place.y()) < 4);

        user.click("term1");
        QVERIFY(shows(user, [](const Settings& now) { return now.predictionWeight == 1; }) && document.isRecorded());
        QCOMPARE(user.find<TermLabel>("redrawnValue")->words(), "0.67");
        user.click("term2");
        QVERIFY(shows(user, [](const Settings& now) { return now.reconstructionWeight == 0; }) &&
                document.isRecorded());
        QCOMPARE(user.find<TermLabel>("redrawnValue")->words(), "< 0");

        user.click("term3");
        QVERIFY(Driver::eventually([&] { return user.session.isTraining(); }));
        const Settings settings = user.session.run()->plan.initial();
        QVERIFY(!document.isRecorded() && settings.reconstructionWeight == 0 && wayOf(settings) == Way::NotAtAll);
    }

    void theSliderOfBetaMovesThroughTheRecordedSweep() {
        Driver user;
        QVERIFY(user.settles());
        user.click("methodBottleneck");
        QVERIFY(shows(user, [](const Settings& now) { return now.method == "vib"; }));
        QVERIFY(user.find("bottleneckMap")->isVisible() && !user.find("swap-grid")->isVisible());
        for (int place = 0; place < std::ssize(recordedBetas); ++place) {
            user.find<QSlider>("betaSlider")->setValue(place);
            QVERIFY(shows(user, [place](const Settings& now) { return now.beta == recordedBetas.at(place); }));
            QVERIFY(user.window.state().document.isRecorded());
            // The plane's points are those of the same runs, before their weights were rounded.
            VERIFY_NEAR(user.selection().figures().iXT, recordedPlane().at(2 + place).metrics.value_or(Metrics()).iXT,
                        0.005);
        }
    }

    void aMapStandsAsItDidWhenItsRunComesBack() {
        Driver user;
        QVERIFY(user.settles());
        const auto* map = user.find<CodeMap>("tMap");
        QTRY_VERIFY(!map->places().empty());
        const QList<QPointF> first = map->places();
        VERIFY_NEAR(map->ringRadii().width(), 1, 1e-3); // the noise on t
        user.click("term3");
        QTRY_VERIFY(map->places() != first);
        QVERIFY(user.settles());
        user.click("term3");
        QTRY_VERIFY(map->places() == first);
    }

    void aPinnedRunStaysBesideAKnobsRunAndBothAreHandedIn() {
        Driver user;
        QVERIFY(user.settles());
        user.click("pin");
        turn(user, "label_noise_knob", 0.3);
        QVERIFY(Driver::eventually([&] { return user.session.run()->step() > 0 && user.session.isTraining(); }));
        user.session.pause();
        QVERIFY(user.settles());
        QTRY_COMPARE(user.find<QLabel>("differences")->text(), "Random labels: 0% → 30%");
        QTRY_COMPARE(user.find("pinnedRun")->findChild<TermLabel*>("redrawnValue")->words(), "0.67");

        user.window.findChild<QAction*>("report")->trigger();
        user.find<QLineEdit>("reportName")->setText("<b>Student 1");
        QAbstractButton* save = user.find<QDialogButtonBox>("reportButtons")->button(QDialogButtonBox::Save);
        user.find<QPlainTextEdit>("reportAnswer")->setPlainText(QString(2001, 'a'));
        QVERIFY(!save->isEnabled());
        user.find<QPlainTextEdit>("reportAnswer")->setPlainText(QString("word ").repeated(400));
        save->click();
        QTRY_VERIFY(!user.window.findChildren<QFileDialog*>().empty());
        const QString path = user.folder.filePath("report.pdf");
        user.choose(path);
        QTRY_VERIFY(QFileInfo::exists(path));
        QVERIFY(readFile(path).startsWith("%PDF") && readFile(path).count("/Type /Page\n") == 1);
    }
};

REGISTER_TEST(LabTest)

} // namespace disenib

#include "LabTest.moc"
