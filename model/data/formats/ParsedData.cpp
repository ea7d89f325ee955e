#include "model/data/formats/ParsedData.h"

#include <algorithm>

// Joins the rows of several files into one set of columns.
namespace disenib {
namespace {

// For a column that earlier sources lack. It cannot be an input, since their rows have no value in it.
RawColumn paddedAtStart(const RawColumn& column, int missingRows) {
    RawColumn padded(column.name, column.usualRole == Role::Input ? Role::Attribute : column.usualRole);
    padded.hasName = column.hasName;
    padded.padTo(missingRows);
    padded.append(column);
    return padded;
}

} // namespace

void ParsedData::add(Source source, std::vector<RawColumn> ownColumns) {
    source.first = rowCount();
    std::multimap<std::string, std::size_t> unmatched; // the indices of the earlier columns, by name
    for (std::size_t index = 0; index < columns.size(); ++index) {
        unmatched.emplace(columns[index].name, index);
    }
    for (RawColumn& column : ownColumns) {
        const auto earlier = unmatched.lower_bound(column.name);
        if (earlier != unmatched.end() && earlier->first == column.name) {
            columns[earlier->second].append(column);
            unmatched.erase(earlier);
            column = RawColumn(); // frees its cells at once
        } else if (source.first == 0) {
            columns.push_back(std::move(column));
        } else {
            columns.push_back(paddedAtStart(column, source.first));
        }
    }
    for (const auto& [name, index] : unmatched) {
        columns[index].padTo(source.first + source.count);
        columns[index].absentFrom = source.name.toStdString();
    }
    sources.push_back(std::move(source));
}

void ParsedData::addArray(Part part, StoredArray array, std::vector<RawColumn> ownColumns) {
    if (!ownColumns.empty()) {
        array.findSamples(ownColumns.front().size(), QString::fromStdString(ownColumns.front().name));
    }
    array.check();
    const auto count = static_cast<int>(array.shape.front());
    add({.name = array.name, .part = part, .count = count, .array = array}, std::move(ownColumns));
}

const Source& ParsedData::sourceOf(int row) const {
    const auto next = std::ranges::upper_bound(sources, row, {}, &Source::first);
    return *std::prev(next);
}

std::string ParsedData::classNameOf(const std::string& label) const {
    const auto found = classNames.find(label);
    return found == classNames.end() ? label : found->second;
}

void noteSkippedAsUnlabelled(DataReport& report, const QString& name) {
    report.skipped.push_back(name.toStdString());
    report.note(translatable("Data", "\"%1\" has no labels, and was skipped.").arg(name));
}

} // namespace disenib
