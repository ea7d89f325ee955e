#include "ui/audit/AuditPanels.h"

#include "ui/words/Formats.h"

// Names an audited code, and writes the interval of a finding.
namespace disenib {

QString auditedCodeTitle(const AuditedCode& code) {
    if (code.name == "input") {
        return QObject::tr("input");
    }
    if (code.name == "s_noiseless") {
        return QObject::tr("s, noiseless");
    }
    return QString::fromStdString(code.name);
}

QString intervalOf(const Finding& finding) {
    return formatNumber(inUnits(finding.natsLow)) + "–" + formatNumber(inUnits(finding.natsHigh));
}

} // namespace disenib
