#include "model/live/Recordings.h"
#include "tests/support/Driver.h"
#include "tests/support/Test.h"

// Every page, drawer and lesson step, in both languages and both modes, on the screens that rooms have.

namespace disenib {

class LayoutTest : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};

    static bool isOutside(const QWidget* widget, const QWidget& content) {
        const QRect place(widget->mapTo(widget->window(), QPoint()), widget->size());
        const auto* bar = qobject_cast<const QScrollBar*>(widget);
        const bool scrollsSideways = bar != nullptr && bar->orientation() == Qt::Horizontal;
        return place.left() < 0 || place.right() >= content.width() || scrollsSideways;
    }

    static bool isElided(const QWidget* widget) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (label == nullptr || label->wordWrap() || label->textFormat() != Qt::PlainText) {
            return false;
        }
        return label->fontMetrics().size(0, label->text()).width() > label->width() + 1;
    }

    static bool isSqueezed(const QWidget* widget) {
        if (!widget->inherits("QAbstractButton") || widget->inherits("QRadioButton")) {
            return false;
        }
        return widget->maximumWidth() > widget->width() && widget->width() + 2 < widget->sizeHint().width();
    }

    // What is cut off, scrolls where it should not, or is shortened with dots.
    static QStringList faultsOf(const WindowContent& content) {
        QTest::qWait(25);
        QStringList faults;
        const auto* whole = content.findChild<QScrollArea*>("content");
        if (whole->widget()->size() != whole->size()) {
            faults << QString("it needs %1x%2").arg(whole->widget()->width()).arg(whole->widget()->height());
        }
        for (const auto* area : content.findChild<QWidget*>("try-it")->findChildren<QScrollArea*>()) {
            if (area->isVisible() && area->widget()->size() != area->size()) {
                faults << "a slider is hidden";
            }
        }
        for (const QWidget* widget : content.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->isWindow() || widget->size().isEmpty()) {
                continue;
            }
            const QString name =
                widget->metaObject()->className() + (' ' + widget->objectName()) + widget->property("text").toString();
            if (isOutside(widget, content)) {
                faults << "outside: " + name;
            } else if (isElided(widget)) {
                faults << "elided: " + name;
            } else if (isSqueezed(widget)) {
                faults << "squeezed: " + name;
            }
        }
        return faults.mid(0, 4);
    }

    // A layout settles over several turns of the event loop, so only the faults that last count.
    static QStringList lastingFaultsOf(const WindowContent& content, const AppState& state, const QString& place) {
        QStringList faults;
        if (!Driver::eventually([&] { return state.editor.selection().representation != nullptr; })) {
            faults << "no model";
        }
        QStringList found;
        const auto isFaultless = [&] {
            found = faultsOf(content);
            return found.empty();
        };
        std::ignore = QTest::qWaitFor(isFaultless, 3000);
        for (const QString& fault : found) {
            faults << place + ": " + fault;
        }
        return faults;
    }

    static void showAtSize(WindowContent& content, AppState& state, QSize size) {
        content.setFixedSize(size);
        content.show();
        state.announce();
    }

    static QStringList faultsOfPages(WindowContent& content, const AppState& state) {
        QStringList faults;
        const QStringList names = PageStack::names();
        for (int page = 0; page < names.size(); ++page) {
            content.pages().tabs()->setCurrentIndex(page);
            faults << lastingFaultsOf(content, state, names[page]);
            content.pages().drawerButton()->click();
            faults << lastingFaultsOf(content, state, names[page] + " drawer");
        }
        return faults;
    }

    // The words and panels of every built-in step, once each and without their training.
    static Lesson lessonOfAllSteps(const LessonTargets& targets) {
        Lesson all{"All"};
        for (const QString& path : builtInLessons()) {
            for (LessonStep& step : readLesson(path, targets).steps) {
                step.setUp.clear();
                if (std::ranges::find(all.steps, step.text, &LessonStep::text) == all.steps.end()) {
                    all.steps.push_back(step);
                }
            }
        }
        return all;
    }

private Q_SLOTS:
    void cleanup() {
        QSettings().clear();
        Preferences().apply({});
    }

    void nothingIsCutOff_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("projector");
        for (const char* language : {"en", "zh_CN"}) {
            for (const QSize size : {QSize(1024, 768), QSize(1280, 800), QSize(1920, 1080)}) {
                for (const bool projector : {false, true}) {
                    QTest::addRow("%s %d %d", language, size.width(), projector) << language << size << projector;
                }
            }
        }
    }
    void nothingIsCutOff() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(bool, projector);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const Preferences preferences{language, {}, false, projector};
        preferences.apply(size);
        QStringList faults;
        const QTemporaryDir folder;
        AppState state(m_engine, folder.path());
        state.document.open(recordedRunPath);
        LessonTargets targets;
        {
            PageServer server;
            WindowContent content(state, nullptr, server, preferences);
            showAtSize(content, state, size);
            faults << faultsOfPages(content, state);
            targets = content.lessonTargets();
        }
        QSettings().clear();

        const Lesson all = lessonOfAllSteps(targets);
        LessonPlayer player(m_engine, all);
        {
            PageServer server;
            WindowContent content(player.state(), &player, server, preferences);
            showAtSize(content, player.state(), size);
            for (int index = 0; index < std::ssize(all.steps); ++index) {
                player.goTo(index);
                faults << lastingFaultsOf(content, player.state(), all.steps[index].text.left(24));
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

REGISTER_TEST(LayoutTest)

} // namespace disenib

#include "LayoutTest.moc"
