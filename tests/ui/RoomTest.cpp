#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "ui/words/Wording.h"

// The window as a room sees it: languages, units and the keyboard.

namespace disenib {

class RoomTest : public QObject {
    Q_OBJECT

    // Such a widget needs no name of its own.
    static bool isPartOfQtWidget(const QWidget* widget) {
        const QObject* parent = widget->parent();
        return widget->objectName().startsWith("qt_") || widget->inherits("QHeaderView") ||
               parent->inherits("QAbstractSpinBox") || parent->inherits("QAbstractItemView") ||
               parent->inherits("QTabBar");
    }

    static QSet<QString> placeholdersOf(const QString& text) {
        QSet<QString> found;
        for (const auto& match : QRegularExpression(R"(%\d|\{\w+\})").globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

private Q_SLOTS:
    void cleanup() {
        Preferences().save();
        Preferences().apply({});
    }

    void everyControlHasAName() {
        const Driver user;
        for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
            if (takesTab && widget->window() == &user.window && !isPartOfQtWidget(widget)) {
                QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                         qPrintable(widget->objectName() + widget->metaObject()->className()));
            }
        }
    }

    void spaceTrainsAndPausesAfterAClickElsewhere() {
        Driver user;
        QVERIFY(user.settles());
        user.clickAlong(user.find("tSliders")->findChild<QSlider*>(), 0.5);
        user.click("reset");
        for (const bool trains : {true, false}) {
            QTest::keyClick(user.window.focusWidget(), Qt::Key_Space);
            QCOMPARE(user.session.isTraining(), trains);
        }
    }

    void aPanelFillsTheWindowAndGoesBack() {
        Driver user;
        QVERIFY(user.settles());
        user.click("leakFill");
        QTRY_VERIFY(user.find("leakPlot")->width() > 1200 && user.find("leakPlot")->height() > 500);
        user.trigger(Qt::Key_Escape);
        QVERIFY(user.find("informationPlot")->isVisible() && user.find("tSliders")->isVisible());
    }

    void bitsAndChineseApplyWhileTrainingGoesOn() {
        Driver user;
        QVERIFY(user.settles());
        user.prefer({.bits = true});
        QCOMPARE(user.find<QCustomPlot>("leakPlot")->yAxis->label(), "bits");
        user.click("train");
        user.prefer({.language = "zh_CN"});
        QVERIFY(user.session.isTraining());
        QCOMPARE(user.find<QAbstractButton>("train")->text(), "暂停");
        VERIFY_CONTAINS(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        VERIFY_CONTAINS(lessonTitle(builtInLessons().at(4)), "代价");
        QVERIFY(QFontMetrics(user.window.font()).inFont(u'瓶'));
    }

    void aChangeOfLookLosesNothing() {
        Driver user;
        QVERIFY(user.settles());
        user.showPage(Driver::latentsPage);
        user.find<QComboBox>("map-sProjection")->setCurrentIndex(2);
        user.showPage(Driver::handwritingPage);
        user.find<QLineEdit>("textToWrite")->setText("1984");
        user.drawOnPad({{0.25, 0.2}, {0.7, 0.2}});
        for (const Preferences& preferences : {Preferences{.projector = true}, {"zh_CN", "dark", true}}) {
            user.prefer(preferences);
            QCOMPARE(user.find<QLineEdit>("textToWrite")->text(), "1984");
            QCOMPARE(user.find<QComboBox>("map-sProjection")->currentIndex(), 2);
            QVERIFY(user.find("pad")->isVisible());
        }
        user.drawOnPad({{0.7, 0.2}, {0.42, 0.85}}); // the second stroke of a 7
        QTRY_COMPARE(user.prediction(), 7);
        QVERIFY(user.find("message")->isHidden());
    }

    void translationsKeepTheirPlaceholders() {
        QXmlStreamReader catalogue(readFile(SOURCE_DIR "/translations/disenib_zh_CN.ts"));
        QString source;
        while (!catalogue.atEnd()) {
            if (catalogue.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (catalogue.name() == u"source") {
                source = catalogue.readElementText();
            } else if (catalogue.name() == u"translation") {
                QVERIFY2(placeholdersOf(catalogue.readElementText()) == placeholdersOf(source), qPrintable(source));
            }
        }
        QVERIFY(!catalogue.hasError() && !source.isEmpty());
    }

    // A plug-in finds a text by its English words, so changing those would drop its rewording in silence.
    void eachRewordingNamesAText() {
        const QString catalogue = QString(readFile(SOURCE_DIR "/translations/disenib_zh_CN.ts")).replace("&apos;", "'");
        for (const auto& [needs, list] : rewordings.parts()) {
            for (const Rewording& rewording : *list) {
                QVERIFY2(catalogue.contains("<source>" + QString(rewording.usual) + "</source>"), rewording.usual);
            }
        }
    }
};

REGISTER_TEST(RoomTest)

} // namespace disenib

#include "RoomTest.moc"
