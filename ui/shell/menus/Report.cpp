#include "model/exports/Differences.h"
#include "ui/controls/Controls.h"
#include "ui/live/RunView.h"
#include "ui/saving/Saving.h"
#include "ui/shell/menus/Menus.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextDocument>

// A student's report: one page on the open run and the pinned one.
namespace disenib {
namespace {

constexpr int longestAnswer = 2000; // characters, which still fit the page in small type

struct ReportedRun {
    QString heading;
    QString fileName;
    Selection selection;
    RunView::Pictures pictures;
};

// Black on white, three times as fine as the screen.
QImage pictureOfRuns(const QList<ReportedRun>& runs) {
    constexpr int fineness = 3;
    QWidget sheet;
    sheet.setAttribute(Qt::WA_DontShowOnScreen);
    sheet.setPalette(
        QPalette(Qt::black, Qt::white, Qt::white, Qt::gray, Qt::lightGray, Qt::black, Qt::white, Qt::white, Qt::white));
    auto* row = new QHBoxLayout(&sheet);
    row->setContentsMargins({});
    row->setSpacing(4 * cardSpacing);
    const int line = sheet.fontMetrics().height();
    for (const ReportedRun& run : runs) {
        auto* view = new RunView(run.heading);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(view, 1);
        view->showFigures(run.selection);
        view->showPictures(run.pictures);
    }
    sheet.resize((runs.size() == 1 ? 48 : 72) * line, 42 * line);
    sheet.show();
    for (Plot* plot : sheet.findChildren<Plot*>()) {
        plot->setBufferDevicePixelRatio(fineness);
        plot->replot();
    }
    QImage image(sheet.size() * fineness, QImage::Format_RGB32);
    image.fill(Qt::white);
    image.setDevicePixelRatio(fineness);
    sheet.render(&image);
    image.setDevicePixelRatio(1);
    return image;
}

QString htmlOfReport(const QString& name, const QString& answer, const QList<ReportedRun>& runs, QSize picture) {
    const auto section = [](const QString& heading, const QString& text) {
        return "<h3>" + heading.toHtmlEscaped() + "</h3><p style='white-space: pre-wrap'>" + text.toHtmlEscaped() +
               "</p>";
    };
    const Run& open = *runs.last().selection.run;
    const QStringList changes =
        runs.size() == 1 ? differencesFromPreset(open) : differencesBetween(*runs.first().selection.run, open);
    QString html = "<h2>" + name.toHtmlEscaped() + "</h2><p>DisenIB Explorer " DISENIB_VERSION ", " +
                   QLocale().toString(QDate::currentDate(), QLocale::LongFormat) + "</p>";
    html += section(QObject::tr("Answer"), answer);
    html += section(QObject::tr("What was changed"),
                    changes.empty() ? QObject::tr("No setting differs.") : changes.join(";  "));
    html += QString("<p><img src='runs' width='%1' height='%2'></p>").arg(picture.width()).arg(picture.height());
    html += "<h3>" + QObject::tr("The commands that repeat it") + "</h3>";
    for (const ReportedRun& run : runs) {
        const QString command =
            commandThatRepeats(*run.selection.run, run.selection.representation->state->step, run.fileName);
        html += "<p>" + run.heading.toHtmlEscaped() + "<br><code>" + command.toHtmlEscaped() + "</code></p>";
    }
    return html;
}

// The type shrinks until all fits on one page. Throws Error if it cannot.
QByteArray pdfOfReport(const QString& name, const QString& answer, const QList<ReportedRun>& runs) {
    constexpr int dotsInAnInch = 96; // as a document lays itself out
    const QImage picture = pictureOfRuns(runs);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(name);
    writer.setResolution(dotsInAnInch);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {14, 14, 14, 14}, QPageLayout::Millimeter});
    QTextDocument page;
    page.setDocumentMargin(0);
    page.setTextWidth(writer.width());
    QFont font;
    for (int pixels = 13; pixels >= 7; --pixels) {
        font.setPixelSize(pixels);
        page.setDefaultFont(font);
        page.setHtml(htmlOfReport(name, answer, runs,
                                  picture.size().scaled(writer.width(), writer.height() / 2, Qt::KeepAspectRatio)));
        page.addResource(QTextDocument::ImageResource, QUrl("runs"), picture);
        if (page.size().height() <= writer.height()) {
            QPainter painter(&writer);
            painter.setRenderHint(QPainter::LosslessImageRendering);
            QAbstractTextDocumentLayout::PaintContext black;
            black.palette.setColor(QPalette::Text, Qt::black);
            page.documentLayout()->draw(&painter, black);
            painter.end();
            return file.data();
        }
    }
    throw Error(translatable("Report", "The answer has too many lines for one page. Shorten it."));
}

void writeReport(AppState& state, QWidget* window, const QString& name, const QString& answer) {
    QList<ReportedRun> runs;
    if (const std::optional<Selection>& pinned = state.pinned()) {
        runs.append({QObject::tr("Pinned"), "pinned", *pinned});
    }
    const Selection open = state.editor.selection();
    runs.append({QObject::tr("Open"), "open", open});
    state.exports.submit([=, &state, window = QPointer(window)](const JobQueue::Job& /*job*/) mutable {
        for (ReportedRun& run : runs) {
            run.pictures = RunView::picturesOf(run.selection, open);
        }
        return [=, &state] {
            if (window) {
                saveBytes(window, state, "report", "pdf", pdfOfReport(name, answer, runs));
            }
        };
    });
}

// What the student types outlasts the dialog, so that nothing is lost by looking at the run again.
void askForReport(AppState& state, QWidget* window) {
    if (!state.editor.selection().representation) {
        state.showProblem(QObject::tr("There is nothing to save yet."));
        return;
    }
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Report"));
    auto* name = new QLineEdit;
    name->setObjectName("reportName");
    name->setMaxLength(80);
    remember(state, "report/name", name, "text", &QLineEdit::textChanged);
    auto* answer = new QPlainTextEdit;
    answer->setObjectName("reportAnswer");
    answer->setTabChangesFocus(true);
    remember(state, "report/answer", answer, "plainText", &QPlainTextEdit::textChanged);
    QLabel* note = captionLabel();
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    buttons->setObjectName("reportButtons");
    auto* form = new QFormLayout(dialog);
    form->addRow(QObject::tr("Your name"), name);
    form->addRow(QObject::tr("Answer"), answer);
    form->addRow(note);
    form->addRow(buttons);

    const auto check = [=, &state] {
        const bool fits = answer->toPlainText().size() <= longestAnswer;
        buttons->button(QDialogButtonBox::Save)->setEnabled(fits);
        note->setText(!fits ? QObject::tr("The answer may have %1 characters.").arg(formatCount(longestAnswer))
                      : state.pinned() ? QObject::tr("The page shows the pinned run beside the open one.")
                                       : QObject::tr("The page shows the open run. Pin another first, to show both."));
    };
    check();
    QObject::connect(answer, &QPlainTextEdit::textChanged, dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &state] {
        if (state.editor.selection().representation) {
            writeReport(state, window, name->text(), answer->toPlainText());
            dialog->accept();
        }
    });
    dialog->resize(36 * dialog->fontMetrics().height(), 20 * dialog->fontMetrics().height());
    dialog->open();
}

} // namespace

QAction* makeReportAction(AppState& state, QWidget* window) {
    auto* action = new QAction(QObject::tr("Repor&t…"), window);
    action->setObjectName("report");
    QObject::connect(action, &QAction::triggered, window, [&state, window] { askForReport(state, window); });
    return action;
}

} // namespace disenib
