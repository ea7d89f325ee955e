#pragma once

#include "model/core/Evaluation.h"
#include "ui/JobCard.h"

namespace disenib {

// Training against test figures, for the viewed model and for short runs on few images.
class GeneralisationCard : public JobCard {
    Q_OBJECT

public:
    GeneralisationCard(Workbench& workbench, Exporter& exporter);

protected:
    Job job() override;
    void clearResults() override;

private:
    struct Results {
        Generalisation own;
        std::map<Method, std::map<int, Generalisation>> onFew; // by the number of training images
    };
    void redraw();

    QComboBox* m_figure = new QComboBox;
    bool m_trainsOnFew = false; // for the next job only
    std::optional<Results> m_results;
};

} // namespace disenib
