#include "ui/shell/menus/Menus.h"

#include <QMessageBox>

#include "ui/words/Glossary.h"

// Builds the Help menu, its list of shortcuts and its About box.

namespace disenib {
namespace {

void showBox(QWidget* parent, const QString& title, const QString& html) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, parent);
    box->setTextFormat(Qt::RichText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

struct ShortcutRow {
    QString keys;
    QString effect;
};

QList<ShortcutRow> shortcutsOf(const QWidget* content) {
    QList<ShortcutRow> rows{
        {QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText),
         QObject::tr("Train or pause; or press the button that Tab has reached")},
        {"Tab", QObject::tr("Go to the next control")},
        {"← ↑ → ↓", QObject::tr("Move a slider, a map's ring, the timeline, or the choice in a grid")},
        {"Enter", QObject::tr("Choose in a grid")}};
    const QRegularExpression menuMarks(R"(\(&.\)|&|…)"); // Chinese writes a mnemonic as "(&F)"
    for (const QAction* action : content->findChildren<QAction*>()) {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        if (!keys.isEmpty() && std::ranges::count(rows, keys, &ShortcutRow::keys) == 0) {
            rows.append({keys, action->text().remove(menuMarks)});
        }
    }
    return rows;
}

QString shortcutTable(const QWidget* content) {
    QString html = "<table cellspacing='0' cellpadding='1'>";
    for (const auto& [keys, effect] : shortcutsOf(content)) {
        html += "<tr><td><b>" + keys.toHtmlEscaped() + "&nbsp;&nbsp;</b></td><td style='white-space: nowrap'>" +
                effect.toHtmlEscaped() + "</td></tr>";
    }
    return html + "</table>";
}

QString aboutText() {
    return QObject::tr("<h3>DisenIB Explorer %1</h3><p>The method: Z. Pan, L. Niu, J. Zhang and L. Zhang, "
                       "“Disentangled Information Bottleneck”, AAAI 2021.</p>"
                       "<p>The digits: MNIST, by Y. LeCun, C. Cortes and C. Burges, CC BY-SA 3.0. Fashion-MNIST "
                       "is by Zalando Research, under the MIT licence. Adult is by B. Becker and R. Kohavi, from the "
                       "UCI Machine Learning Repository, CC BY 4.0. The writers of the digits are from QMNIST, by C. "
                       "Yadav and L. Bottou, under the BSD licence. The game characters are by the artists of the "
                       "Liberated Pixel Cup, CC BY-SA 3.0 or GPL 3.</p>"
                       "<p>Built with Qt, LibTorch, QCustomPlot, OpenCV, ONNX, yaml-cpp, libzip, libcsv, giflib and "
                       "zlib. The Chinese translation was made by a language model.</p>"
                       "<p>Free software under the GNU GPL, version 3 or later.</p>")
        .arg(DISENIB_VERSION);
}

} // namespace

QMenu* makeHelpMenu(QWidget* content) {
    auto* menu = new QMenu(QObject::tr("&Help"), content);
    menu->addAction(QObject::tr("&Glossary"), content, [content] { showGlossary(content); });
    menu->addAction(QObject::tr("&Keyboard Shortcuts"), Qt::Key_F1, content,
                    [content] { showBox(content, QObject::tr("Keyboard shortcuts"), shortcutTable(content)); });
    menu->addAction(QObject::tr("&About"), content,
                    [content] { showBox(content, QObject::tr("About DisenIB Explorer"), aboutText()); });
    return menu;
}

} // namespace disenib
