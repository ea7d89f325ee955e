#include "model/live/Recordings.h"
#include "tests/support/Driver.h"
#include "tests/support/Test.h"

namespace disenib {

// Every page, drawer and lesson step, in both languages and both modes, on the screens that rooms have.
class LayoutTest : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};

    // What is cut off, scrolls where it should not, or is shortened with dots.
    static QStringList faultsOf(const WindowContent& content) {
        QTest::qWait(25);
        QStringList faults;
        if (const auto* area = content.findChild<QScrollArea*>("content"); area->widget()->size() != area->size()) {
            faults << QString("it needs %1x%2").arg(area->widget()->width()).arg(area->widget()->height());
        }
        for (const auto* area : content.findChild<QWidget*>("try-it")->findChildren<QScrollArea*>()) {
            if (area->isVisible() && area->widget()->size() != area->size()) {
                faults << "a slider is hidden";
            }
        }
        for (const QWidget* widget : content.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* bar = qobject_cast<const QScrollBar*>(widget);
            const QRect place(widget->mapTo(widget->window(), QPoint()), widget->size());
            const QString name =
                widget->metaObject()->className() + (' ' + widget->objectName()) + widget->property("text").toString();
            if (!widget->isVisible() || widget->isWindow() || place.isEmpty()) {
                continue;
            }
            if (place.left() < 0 || place.right() >= content.width() ||
                (bar != nullptr && bar->orientation() == Qt::Horizontal)) {
                faults << "outside: " + name;
            } else if (label != nullptr && !label->wordWrap() && label->textFormat() == Qt::PlainText &&
                       label->fontMetrics().size(0, label->text()).width() > label->width() + 1) {
                faults << "elided: " + name;
            } else if (widget->inherits("QAbstractButton") && !widget->inherits("QRadioButton") &&
                       widget->maximumWidth() > widget->width() && widget->width() + 2 < widget->sizeHint().width()) {
                faults << "squeezed: " + name;
            }
        }
        return faults.mid(0, 4);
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
        const auto walk = [&](AppState& state, LessonPlayer* player, int count,
                              const std::function<QString(WindowContent&, int)>& show) {
            PageServer server;
            WindowContent content(state, player, server, preferences);
            content.setFixedSize(size);
            content.show();
            state.announce();
            for (int index = 0; index < count; ++index) {
                const QString name = show(content, index);
                if (!Driver::eventually([&] { return state.editor.selection().representation != nullptr; })) {
                    faults << "no model";
                }
                QStringList found; // a layout settles over several turns of the event loop
                std::ignore = QTest::qWaitFor([&] { return (found = faultsOf(content)).empty(); }, 3000);
                std::ranges::for_each(found, [&](const QString& fault) { faults << name + ": " + fault; });
            }
            return content.lessonTargets();
        };
        const QTemporaryDir folder;
        AppState state(m_engine, folder.path());
        state.document.open(recordedRunPath);
        const LessonTargets targets = walk(state, nullptr, 2 * static_cast<int>(PageStack::names().size()),
                                           [](WindowContent& content, int index) {
                                               content.pages().tabs()->setCurrentIndex(index / 2);
                                               if (index % 2 == 1) {
                                                   content.pages().drawerButton()->click();
                                               }
                                               return PageStack::names()[index / 2] + (index % 2 == 1 ? " drawer" : "");
                                           });
        QSettings().clear();

        // The steps' words and panels, without their training.
        Lesson all{"All"};
        for (const QString& path : builtInLessons()) {
            for (LessonStep& step : readLesson(path, targets).steps) {
                step.setUp.clear();
                const auto isSame = [&](const LessonStep& other) { return other.text == step.text; };
                all.steps.insert(all.steps.end(), std::ranges::any_of(all.steps, isSame) ? 0 : 1, step);
            }
        }
        LessonPlayer player(m_engine, all);
        walk(player.state(), &player, static_cast<int>(all.steps.size()), [&](WindowContent& /*content*/, int index) {
            player.goTo(index);
            return all.steps[index].text.left(24);
        });
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

REGISTER_TEST(LayoutTest)

} // namespace disenib

#include "LayoutTest.moc"
