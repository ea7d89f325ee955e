#pragma once

#include "model/live/Workbench.h"
#include "ui/Exporter.h"
#include "widgets/ChartPlot.h"

namespace disenib {

// A chart of the viewed model that takes a while to measure. It measures by itself when it is in sight and training
// rests, shows its progress, and can be cancelled. What it shows is always labelled with how it was measured.
class JobCard : public Card {
    Q_OBJECT

public:
    // What a job may read, on the worker.
    struct Subject {
        Selection selection;
        DatasetPtr data; // null if it was not found
        ImageSet images; // held out
        Protocol protocol;
    };

    [[nodiscard]] bool isMeasuring() const { return m_progress->isVisibleTo(this); }
    void measure();

protected:
    // Called on the worker. It runs `show` on the GUI thread.
    using Publish = std::function<void(const std::function<void()>& show)>;
    using Job = std::function<void(const Subject&, const Publish&, const Progress&)>;

    JobCard(Workbench& workbench, Exporter& exporter, const QString& name, const QString& title, const QString& hint);

    // The job must not touch the card, except through `Publish`.
    [[nodiscard]] virtual Job job() = 0;
    virtual void clearResults();
    void showEvent(QShowEvent* event) override;

    Workbench& m_workbench;
    ChartPlot* m_plot = new ChartPlot;
    QLabel* m_finding = plainLabel();

private:
    void follow();
    void stop();

    QLabel* m_stamp = captionLabel();
    QProgressBar* m_progress;
    QToolButton* m_button;
    std::tuple<StatePtr, Protocol, bool> m_measured;
    Worker m_worker;
};

QString protocolName(Protocol protocol);

} // namespace disenib
