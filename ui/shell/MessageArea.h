#pragma once

#include "model/live/AppState.h"
#include "ui/shell/FileCommands.h"

#include <QVBoxLayout>

namespace disenib {

class Banner;

// The banners under the toolbar: problems and notices, missing data, and the offer of a recovered run.
class MessageArea : public QVBoxLayout {
    Q_OBJECT

public:
    MessageArea(AppState& state, FileCommands& files);

private:
    Banner* addBanner(const char* name);
    void addRecoveryOffer(Document& document, FileCommands& files);
    void addDataRequest(Session& session, FileCommands& files);
};

} // namespace disenib
