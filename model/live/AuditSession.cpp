#include "model/live/AuditSession.h"

#include "model/data/Datasets.h"
#include "model/measuring/Results.h"

namespace disenib {

namespace {

// With the findings that a recording brings along.
AuditMatrix matrixOf(const std::vector<AuditedCode>& codes, const Run& run) {
    AuditMatrix audit;
    for (const AuditedCode& code : codes) {
        addCode(audit, code);
        if (run.results) {
            const std::vector<Finding>& stored = run.results->findings.at(code.name);
            audit.back().findings.assign(stored.begin(), stored.end());
        }
    }
    return audit;
}

} // namespace

AuditSession::AuditSession(Session& session) : m_session(session) {
    connect(&m_jobs, &JobQueue::changed, this, &AuditSession::changed);
    connect(&m_jobs, &JobQueue::failed, this, &AuditSession::failed);
    connect(&session, &Session::viewChanged, this, &AuditSession::followTraining, Qt::QueuedConnection);
    const auto forget = [this] {
        m_takenOut.clear();
        emit changed();
    };
    connect(&session, &Session::runReplaced, this, forget);
    connect(&session, &Session::failed, this, forget);
}

std::optional<double> AuditSession::progress() const {
    return m_takenOut.empty() ? m_jobs.progress()
                              : static_cast<double>(m_session.run()->step()) / m_session.run()->plan.lastStep();
}

std::vector<std::string> AuditSession::columns() const {
    std::vector<std::string> names;
    for (const AuditRow& row : m_audit) {
        for (const Field& field : row.code->fields) {
            names.insert(names.end(), std::ranges::count(names, field.name) > 0 ? 0 : 1, field.name);
        }
    }
    return names;
}

int AuditSession::fieldAt(QPoint cell) const {
    const std::vector<std::string> names = columns();
    if (cell.y() >= std::ssize(m_audit) || cell.x() >= std::ssize(names)) {
        return -1;
    }
    const std::vector<Field>& fields = m_audit[cell.y()].code->fields;
    const auto found = std::ranges::find(fields, names[cell.x()], &Field::name);
    return found == fields.end() ? -1 : static_cast<int>(found - fields.begin());
}

const Finding* AuditSession::findingAt(QPoint cell) const {
    const int field = fieldAt(cell);
    const std::optional<Finding>* finding = field < 0 ? nullptr : &m_audit[cell.y()].findings[field];
    return finding != nullptr && finding->has_value() ? &**finding : nullptr;
}

void AuditSession::choose(QPoint cell) {
    m_cell = cell;
    emit changed();
}

void AuditSession::begin(const QString& location, const DataOptions& options, bool isOfRun) {
    m_audit.clear();
    m_takenOut.clear();
    m_targetName.clear();
    m_state.reset();
    m_hasTakenOut = false;
    m_cell = {};
    m_location = location;
    m_options = options;
    m_isOfRun = isOfRun;
    m_jobs.cancel();
}

JobQueue::Reply AuditSession::replyWith(const AuditMatrix& audit) {
    return [this, audit] {
        m_audit = audit;
        emit changed();
    };
}

JobQueue::Reply AuditSession::measureRest(AuditMatrix& audit, const JobQueue::Job& job) {
    job.publish(replyWith(audit));
    measureAudit(m_session.engine(), audit, 0, stage(job.progress, 0.1, 1), [&] { job.publish(replyWith(audit)); });
    return replyWith(audit);
}

void AuditSession::measure(const std::function<AuditedCode(const Progress&)>& codeOf) {
    m_jobs.submit([this, codeOf, before = m_audit](const JobQueue::Job& job) {
        AuditMatrix audit = before;
        addCode(audit, codeOf(stage(job.progress, 0, 0.1)));
        return measureRest(audit, job);
    });
}

void AuditSession::auditData(const QString& location, const DataOptions& options) {
    begin(location, options, false);
    measure([=](const Progress& progress) {
        return auditedInput(loadDataset(location, options, progress, {.purpose = Purpose::Audit}), 0);
    });
}

void AuditSession::auditRun() {
    const RunPtr run = m_session.run();
    const DatasetPtr data = m_session.data();
    if (!run || !run->state || !data) {
        emit m_session.dataNeeded();
        return;
    }
    begin(QString::fromStdString(data->info.location), data->info.options, true);
    m_targetName = data->info.target.name;
    m_state = m_session.viewedState();
    m_jobs.submit([this, run, data, state = m_state, &engine = m_session.engine()](const JobQueue::Job& job) {
        // The matrix is shown first, because encoding every row takes a while.
        AuditedCode input = auditedRows(*data, 0);
        input.name = "input";
        std::vector<AuditedCode> named = namedCodes(*run, input);
        named.insert(named.begin(), input);
        job.publish(replyWith(matrixOf(named, *run)));

        AuditMatrix audit = matrixOf(auditedInputAndCodes(engine.model(*run, *state), *run, *data, 0), *run);
        return measureRest(audit, job);
    });
}

void AuditSession::takeOut() {
    const std::vector<std::string> names = columns();
    const auto inData = [this](const std::string& name) {
        return !m_isOfRun ? name : name == "y" ? m_targetName : name == "attribute_y" ? "y" : name;
    };
    DataOptions options = m_options;
    options.labelColumn.clear();
    options.attributes.clear();
    options.targetKind =
        m_audit[m_cell.y()].code->fields[fieldAt(m_cell)].isNumber() ? TargetKind::Number : TargetKind::Classes;
    for (const std::string& name : names) {
        options.assign(inData(name), name == names[m_cell.x()] ? Role::Target : Role::Attribute);
    }
    m_jobs.submit([this, options, location = m_location, column = names[m_cell.x()]](const JobQueue::Job& job) {
        return [this, column,
                data = std::make_shared<const Dataset>(loadDataset(location, options, stage(job.progress, 0, 0)))] {
            m_session.startOn(data);
            m_session.restartWith(m_session.preset("classroom", "disenib"));
            m_session.train();
            m_takenOut = column;
            m_hasTakenOut = true;
        };
    });
}

void AuditSession::followTraining() {
    if (!m_takenOut.empty() && m_session.run()->isFinished()) {
        measure([run = m_session.run(), data = m_session.data(), &engine = m_session.engine(),
                 column = std::exchange(m_takenOut, {}), target = m_targetName](const Progress&) {
            AuditedCode code = auditedInputAndCodes(engine.model(*run, *run->state), *run, *data, 0).at(2);
            code.name = tr("s, without %1").arg(QString::fromStdString(column)).toStdString();
            for (Field& field : code.fields) { // under the names that the matrix has
                field.name = field.name == "y"                               ? column
                             : field.name == target                          ? "y"
                             : field.name == "attribute_y" && target.empty() ? "y"
                                                                             : field.name;
            }
            return code;
        });
    }
    emit changed();
}

void AuditSession::cancel() {
    if (!std::exchange(m_takenOut, {}).empty()) {
        m_session.pause();
    }
    m_jobs.cancel();
    emit changed();
}

} // namespace disenib
