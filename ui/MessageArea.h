#pragma once

#include "ui/FileCommands.h"

#include <QVBoxLayout>

namespace disenib {

class Banner;

// The banners under the toolbar: problems and notices, missing data, and the offer of a recovered run.
class MessageArea : public QVBoxLayout {
    Q_OBJECT

public:
    MessageArea(Session& session, Document& document, FileCommands& files);

    void showNotice(const QString& text);
    void showProblem(const QString& text);

private:
    Banner* addBanner(const char* name);
    void addRecoveryOffer(Document& document, FileCommands& files);
    void addDataRequest(Session& session, FileCommands& files);

    Banner* m_message;
};

} // namespace disenib
