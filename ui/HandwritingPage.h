#pragma once

#include "ui/Exporter.h"
#include "widgets/DrawingPad.h"

#include <QMimeData>

namespace disenib {

// The user's own digit: drawn, opened, dropped or pasted. It becomes the source on every page.
class HandwritingPage : public QWidget {
    Q_OBJECT

public:
    HandwritingPage(Workbench& workbench, Exporter& exporter);

    // For the menu bar.
    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    // False if `content` holds neither a picture nor the name of a picture file.
    bool usePicture(const QMimeData& content);

signals:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePadCard();
    QWidget* makeTextCard(Exporter& exporter);
    void load(const std::function<QImage()>& read);
    void encodeDrawing();
    void withdrawDrawing(const QString& reason);

    Workbench& m_workbench;
    DrawingPad* m_pad;
    QLabel* m_refusal;
    QList<QAction*> m_commands;
    Sample m_heldOutSource; // to return to when the pad holds no digit
};

} // namespace disenib
