#include "model/live/AuditSession.h"

#include "model/data/Datasets.h"
#include "model/measuring/Auditing.h"
#include "model/measuring/Results.h"

// Runs audits in the background, and trains a column out of the data.
namespace disenib {
namespace {

constexpr double shareForReadingCode = 0.1; // of an audit's progress; the probes have the rest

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

// The name that a run's column has in the matrix, where the run took `takenOut` as its y. `formerTarget` is what the
// matrix calls y, under its name in the data.
std::string nameInMatrix(const std::string& name, const std::string& takenOut, const std::string& formerTarget) {
    if (name == "y") {
        return takenOut;
    }
    if (name == formerTarget || (name == "attribute_y" && formerTarget.empty())) {
        return "y";
    }
    return name;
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
    if (m_takenOut.empty()) {
        return m_jobs.progress();
    }
    const Run& run = *m_session.run();
    return static_cast<double>(run.step()) / run.plan.lastStep();
}

std::vector<std::string> AuditSession::columns() const {
    std::vector<std::string> names;
    for (const AuditRow& row : m_audit) {
        for (const Field& field : row.code->fields) {
            if (std::ranges::find(names, field.name) == names.end()) {
                names.push_back(field.name);
            }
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
    if (field < 0) {
        return nullptr;
    }
    const std::optional<Finding>& finding = m_audit[cell.y()].findings[field];
    return finding ? &*finding : nullptr;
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

JobQueue::Reply AuditSession::replyWith(AuditSession* session, const AuditMatrix& audit) {
    return [session, audit] {
        session->m_audit = audit;
        emit session->changed();
    };
}

void AuditSession::measure(const std::function<AuditMatrix(const JobQueue::Job&)>& makeMatrix) {
    m_jobs.submit([this, makeMatrix, &engine = m_session.engine()](const JobQueue::Job& job) {
        AuditMatrix audit = makeMatrix(job);
        const auto publish = [&] { job.publish(replyWith(this, audit)); };
        publish();
        measureAudit(engine, audit, 0, stage(job.progress, shareForReadingCode, 1), publish);
        return replyWith(this, audit);
    });
}

void AuditSession::auditData(const QString& location, const DataOptions& options) {
    begin(location, options, false);
    measure([=](const JobQueue::Job& job) {
        const Progress progress = stage(job.progress, 0, shareForReadingCode);
        AuditMatrix audit;
        addCode(audit, auditedInput(loadDataset(location, options, progress, {.purpose = Purpose::Audit}), 0));
        return audit;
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
    measure([this, run, data, state = m_state, &engine = m_session.engine()](const JobQueue::Job& job) {
        // The matrix is shown first, because encoding every row takes a while.
        AuditedCode input = auditedRows(*data, 0);
        input.name = "input";
        std::vector<AuditedCode> named = namedCodes(*run, input);
        named.insert(named.begin(), input);
        job.publish(replyWith(this, matrixOf(named, *run)));

        const std::vector<AuditedCode> encoded = auditedInputAndCodes(engine.model(*run, *state), *run, *data, 0);
        return matrixOf(encoded, *run);
    });
}

std::string AuditSession::nameInData(const std::string& column) const {
    if (m_isOfRun && column == "y") {
        return m_targetName;
    }
    if (m_isOfRun && column == "attribute_y") {
        return "y";
    }
    return column;
}

DataOptions AuditSession::optionsWithTarget(const std::string& target) const {
    const Field& field = m_audit[m_cell.y()].code->fields[fieldAt(m_cell)];
    DataOptions options = m_options;
    options.labelColumn.clear();
    options.attributes.clear();
    options.targetKind = field.isNumber() ? TargetKind::Number : TargetKind::Classes;
    for (const std::string& column : columns()) {
        options.assign(nameInData(column), column == target ? Role::Target : Role::Attribute);
    }
    return options;
}

void AuditSession::takeOut() {
    const std::string column = columns()[m_cell.x()];
    m_jobs.submit([this, column, location = m_location, options = optionsWithTarget(column)](const JobQueue::Job& job) {
        const auto data = std::make_shared<const Dataset>(loadDataset(location, options, stage(job.progress, 0, 0)));
        return [this, column, data] { trainWithout(column, data); };
    });
}

void AuditSession::trainWithout(const std::string& column, const DatasetPtr& data) {
    m_session.startOn(data);
    m_session.restartWith(m_session.preset("classroom", "disenib"));
    m_session.train();
    m_takenOut = column;
    m_hasTakenOut = true;
}

void AuditSession::followTraining() {
    if (!m_takenOut.empty() && m_session.run()->isFinished()) {
        measureTrainedS();
    }
    emit changed();
}

void AuditSession::measureTrainedS() {
    const std::string column = std::exchange(m_takenOut, {});
    const RunPtr run = m_session.run();
    const DatasetPtr data = m_session.data();
    measure([run, data, column, formerTarget = m_targetName, before = m_audit,
             &engine = m_session.engine()](const JobQueue::Job& /*job*/) {
        constexpr int placeOfS = 2; // after the input and t
        AuditedCode code = auditedInputAndCodes(engine.model(*run, *run->state), *run, *data, 0).at(placeOfS);
        code.name = tr("s, without %1").arg(QString::fromStdString(column)).toStdString();
        for (Field& field : code.fields) {
            field.name = nameInMatrix(field.name, column, formerTarget);
        }
        AuditMatrix audit = before;
        addCode(audit, code);
        return audit;
    });
}

void AuditSession::cancel() {
    if (!m_takenOut.empty()) {
        m_takenOut.clear();
        m_session.pause();
    }
    m_jobs.cancel();
    emit changed();
}

} // namespace disenib
