#include "model/core/Audit.h"

#include "model/core/Engine.h"
#include "model/core/Platform.h"
#include "model/core/Random.h"
#include "model/core/ThreadPool.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <unordered_map>

namespace disenib {
namespace {

constexpr int mostTestRows = 10'000;
constexpr int mostValidationRows = 5000;
constexpr int enoughTestRows = 200;

// Each row's group is the first row with the same inputs.
std::vector<int> groupsOf(const Dataset& data) {
    std::unordered_map<std::string_view, int> firsts;
    std::vector<int> groups;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            const auto bytes = split->inputs.row<char>(row);
            groups.push_back(firsts.try_emplace({bytes.data(), bytes.size()}, groups.size()).first->second);
        }
    }
    return groups;
}

// Moves whole groups out of `rows`, a share of them or as many as hold `most` rows.
std::vector<int> drawGroups(std::vector<int>& rows, const std::vector<int>& groups, double share, int most,
                            Random random) {
    std::vector<int> sizes(groups.size());
    std::ranges::for_each(rows, [&](int row) { ++sizes[groups[row]]; });
    double groupsLeft = share * static_cast<double>(std::ssize(sizes) - std::ranges::count(sizes, 0));
    std::vector<bool> isDrawn(groups.size());
    for (const int group : random.permutation(static_cast<int>(groups.size()))) {
        if (sizes[group] > 0 && groupsLeft > 0.25 && most > 0) {
            isDrawn[group] = true;
            --groupsLeft;
            most -= sizes[group];
        }
    }
    std::vector<int> drawn;
    std::ranges::copy_if(rows, std::back_inserter(drawn), [&](int row) { return isDrawn[groups[row]]; });
    std::erase_if(rows, [&](int row) { return isDrawn[groups[row]]; });
    return drawn;
}

void splitRows(AuditedCode& code, int trainCount, int seed) {
    for (int row = 0; row < std::ssize(code.groups); ++row) {
        if (row < trainCount || code.groups[row] >= trainCount) { // a test row that copies a training row is dropped
            (row < trainCount ? code.trainRows : code.testRows).push_back(row);
        }
    }
    if (const auto heldOut = std::ssize(code.groups) - trainCount; 10 * std::ssize(code.testRows) <= heldOut) {
        code.trainRows.insert(code.trainRows.end(), code.testRows.begin(), code.testRows.end());
        code.testRows = drawGroups(code.trainRows, code.groups, 0.25, mostTestRows, {seed, Stream::Split, 2});
    }
    code.validationRows = drawGroups(code.trainRows, code.groups, 0.125, mostValidationRows, {seed, Stream::Split, 3});
}

Array targetValues(const Samples& samples) {
    const auto labels = samples.targets.values<int>();
    return !samples.numbers.bytes().empty()
               ? samples.numbers
               : Array(ElementType::F32, {samples.count()}, std::vector<float>(labels.begin(), labels.end()));
}

} // namespace

AuditedCode auditedRows(const Dataset& data, int seed) {
    AuditedCode code{.sourceRows = joined(data.train.sourceRows, data.test.sourceRows), .groups = groupsOf(data)};
    const bool hasTarget = data.info.classCount() > 0;
    if (hasTarget) {
        Field& target = code.fields.emplace_back(data.info.target);
        target.name = "y";
        target.categories = data.info.hasClasses() ? data.info.classNames : target.categories;
        code.columns.push_back(joined(targetValues(data.train), targetValues(data.test)));
    }
    for (std::size_t index = 0; index < data.info.attributes.size(); ++index) {
        std::string& name = code.fields.emplace_back(data.info.attributes[index]).name;
        name = hasTarget && name == "y" ? "attribute_y" : name;
        code.columns.push_back(joined(data.train.attributes[index].values,
                                      data.test.count() > 0 ? data.test.attributes[index].values : Array()));
    }
    splitRows(code, data.train.count(), seed);
    return code;
}

AuditedCode auditedInput(const Dataset& data, int seed) {
    AuditedCode code = auditedRows(data, seed);
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    code.name = "input";
    code.images = data.info.hasImages() ? inputs : Array();
    code.values = data.info.hasImages() ? inputs : featuresOf(data.info.features, inputs);
    return code;
}

std::vector<AuditedCode> auditedCodes(const Model& model, const Run& run, const Dataset& data, int seed) {
    const Settings& settings = run.plan.initial();
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    const Codes codes = model.encode(inputs);
    std::vector<AuditedCode> all(settings.has(Needs::S) ? 3 : 1, auditedRows(data, seed));
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].name = std::array{"t", "s", "s_noiseless"}.at(index);
        all[index].values = index == 0 ? codes.t : codes.s;
        all[index].isLearned = true;
        all[index].images = data.info.hasImages() ? inputs : Array();
    }
    all[0].noise = model.noiseOfT(settings.tNoise() == Noise::PerImage ? inputs : inputs.rows(0, 1));
    if (settings.has(Needs::S)) {
        all[1].setNoise(settings.sSigma);
    }
    return all;
}

void addCode(AuditMatrix& audit, AuditedCode code) {
    const std::size_t count = code.fields.size();
    audit.emplace_back(AuditRow{std::make_shared<const AuditedCode>(std::move(code))}).findings.resize(count);
}

void measureAudit(const Engine& engine, AuditMatrix& audit, int seed, const Progress& progress,
                  const std::function<void()>& advanced) {
    std::vector<std::pair<AuditRow*, int>> cells;
    for (AuditRow& row : audit) {
        for (int column = 0; column < std::ssize(row.findings); ++column) {
            if (!row.findings[column]) {
                cells.emplace_back(&row, column);
            }
        }
    }
    std::mutex mutex; // guards `audit`, `done` and the callbacks
    std::vector<double> done(cells.size());
    ThreadPool(std::min(usableCores(), 8)).forEach(static_cast<int>(cells.size()), [&](int index) {
        const auto report = [&](double fraction) {
            const std::scoped_lock lock(mutex);
            done[index] = fraction;
            progress(std::reduce(done.begin(), done.end()) / static_cast<double>(done.size()));
        };
        Finding finding = engine.probe(*cells[index].first->code, cells[index].second, seed, report);
        report(1);
        const std::scoped_lock lock(mutex);
        cells[index].first->findings[cells[index].second] = std::move(finding);
        advanced ? advanced() : void();
    });
}

std::vector<Text> warningsOf(const AuditMatrix& audit) {
    std::vector<Text> warnings;
    std::set<std::string> named;
    for (const auto& [code, findings] : audit) {
        if (const std::set<int> distinct(code->groups.begin(), code->groups.end());
            10 * distinct.size() < 9 * code->groups.size() && named.insert("").second) {
            warnings.push_back(
                translatable("Audit", "Only %1 of the %2 rows differ. Copies were kept on one side of the split.")
                    .arg(static_cast<double>(distinct.size()))
                    .arg(static_cast<double>(code->groups.size())));
        }
        for (std::size_t column = 0; column < findings.size(); ++column) {
            const std::string& name = code->fields[column].name;
            if (const std::optional<Finding>& finding = findings[column];
                finding && finding->testCount < enoughTestRows && named.insert(name).second) {
                warnings.push_back(
                    translatable("Audit",
                                 "Too few rows for \"%1\": only %2 could be held out. The probes may miss much of "
                                 "what is there, so a low figure means little.")
                        .arg(name)
                        .arg(finding->testCount));
            }
        }
    }
    return warnings;
}

} // namespace disenib
