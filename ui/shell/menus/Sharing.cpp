#include "ui/shell/menus/Sharing.h"

#include "model/data/Datasets.h"
#include "ui/saving/Saving.h"
#include "ui/words/Formats.h"
#include "ui/words/Wording.h"

#include <QCheckBox>
#include <QMessageBox>

// Asks what a shared file may hold, and makes the web page of the open run.
namespace disenib {
namespace {

void saveWebPage(AppState& state, QWidget* window, const WebPage& page) {
    const Engine& engine = state.session.engine();
    saveFile(window, state, "disenib", "html",
             [page, &engine](const QString& path, const Progress&) { page.write(path, engine); });
}

void askAndShare(AppState& state, QWidget* window) {
    const WebPage page = pageOfOpenRun(state);
    const QString text =
        QObject::tr("One file that runs this model in a browser, offline. It holds the trained weights, and "
                    "the names and ranges of the classes and columns.");
    const int count = std::min(page.run.gallery.count(), WebPage::sampleCount);
    const auto save = [&state, window, page](bool holdsSamples) {
        saveWebPage(state, window, {page.run, page.twins, holdsSamples});
    };
    askForSamples(window, page.run, QObject::tr("Share as a web page"), text, count, save);
}

} // namespace

void askForSamples(QWidget* window, const Run& run, const QString& title, const QString& text, int count,
                   const std::function<void(bool)>& save) {
    auto* question = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Save | QMessageBox::Cancel, window);
    question->setObjectName("shareQuestion");
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setCheckBox(new QCheckBox(
        wordsFor(run.data, translatable("Data", "Include %1 of the held-out images").arg(formatCount(count)))));
    question->checkBox()->setChecked(isPublic(run.data) && !run.hasInventedGallery);
    question->checkBox()->setEnabled(!run.hasInventedGallery);
    QObject::connect(question, &QMessageBox::finished, window, [=](int answer) {
        if (answer == QMessageBox::Save) {
            save(question->checkBox()->isChecked());
        }
    });
    question->open();
}

WebPage pageOfOpenRun(const AppState& state) {
    WebPage page{*state.session.run()};
    const RunsByWay& twins = state.document.isRecorded() ? recordedWays() : state.runs.twins();
    for (const auto& [way, stored] : twins) {
        Run other = *stored;
        other.gallery = page.run.gallery;
        if (isTwinOf(other, page.run)) {
            page.twins[way] = other;
        }
    }
    return page;
}

QAction* makeShareAction(AppState& state, QWidget* window) {
    QAction* action = makePageAction(state, window, QObject::tr("Share as a &Web Page…"),
                                     [&state, window] { askAndShare(state, window); });
    action->setObjectName("share");
    return action;
}

QAction* makePageAction(AppState& state, QWidget* window, const QString& text, const std::function<void()>& act) {
    auto* action = new QAction(text, window);
    action->setEnabled(false);
    QObject::connect(action, &QAction::triggered, window, act);
    QObject::connect(&state.editor, &LatentEditor::changed, action, [&state, action] {
        const RepresentationPtr& now = state.editor.selection().representation;
        action->setEnabled(now && now->canDraw());
    });
    return action;
}

} // namespace disenib
