#pragma once

#include "model/live/Document.h"
#include "model/live/Lab.h"
#include "model/live/Workbench.h"

namespace disenib {

// All the state that the window's panels show. It outlives them, and a lesson has one of its own.
struct Desk {
    Desk(const Engine& engine, const QString& recoveryFolder) : session(engine), document(session, recoveryFolder) {}

    // Tells newly made panels what there is.
    void announce() {
        if (session.run()) {
            emit workbench.cleared();
            emit session.changed();
            emit workbench.changed();
        }
        emit document.changed();
    }

    Session session;
    Document document;
    Workbench workbench{session};
    Lab lab{session, document};
};

} // namespace disenib
