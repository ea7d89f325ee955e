#include "model/core/Samples.h"

#include "model/core/Random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace disenib {

std::vector<int> Samples::classCounts(int classCount) const {
    std::vector<int> counts(classCount);
    for (const int label : targets.values<int>()) {
        ++counts.at(label);
    }
    return counts;
}

Samples Samples::subset(std::span<const int> indices) const {
    Samples chosen{inputs.pick(indices),     targets.pick(indices), attributes,
                   sourceRows.pick(indices), numbers.pick(indices), groups.pick(indices)};
    for (Column& column : chosen.attributes) {
        column.values = column.values.pick(indices);
    }
    return chosen;
}

std::vector<Column> columnsOf(const std::vector<Field>& fields, std::span<const float> rows) {
    std::vector<Column> columns;
    for (const Field& field : fields) {
        std::vector<float> values;
        for (std::size_t at = columns.size(); at < rows.size(); at += fields.size()) {
            values.push_back(rows[at]);
        }
        columns.push_back({field.name, {ElementType::F32, {std::ssize(values)}, values}});
    }
    return columns;
}

Array rowsOf(const std::vector<Column>& columns) {
    const Shape shape{columns.front().values.shape().front(), std::ssize(columns)};
    std::vector<float> rows(valueCount(shape));
    for (std::size_t at = 0; at < rows.size(); ++at) {
        rows[at] = columns[at % columns.size()].values.values<float>()[at / columns.size()];
    }
    return {ElementType::F32, shape, std::move(rows)};
}

void DataOptions::check() const {
    if ((width != 0 || height != 0) && (std::min(width, height) < 2 || std::max(width, height) > maxImageSide)) {
        throw UsageError(translatable("Data", "The size must be from 2 to %1 pixels a side.").arg(maxImageSide));
    }
    if (std::isnan(colourAgreement) || colourAgreement < 0 || colourAgreement > 1) {
        throw UsageError(translatable("Data", "The colour agreement must be a number from 0 to 1."));
    }
    if (subset < 0) {
        throw UsageError(translatable("Data", "The subset must be a number of samples."));
    }
}

void DataOptions::setType(const std::string& column, bool isNumber) {
    std::erase(categories, column);
    std::erase(numbers, column);
    (isNumber ? numbers : categories).push_back(column);
}

void DataOptions::assign(const std::string& column, Role role) {
    for (const auto& [list, itsRole] :
         {std::pair{&inputs, Role::Input}, {&attributes, Role::Attribute}, {&ignored, Role::Ignored}}) {
        std::erase(*list, column);
        list->insert(list->end(), role == itsRole ? 1 : 0, column);
    }
    labelColumn = role == Role::Target ? column : labelColumn == column ? "" : labelColumn;
    group = role == Role::Group ? column : group == column ? "" : group;
}

bool DataInfo::has(Needs needs) const {
    return isMet(needs, Needs::Images, hasImages()) && isMet(needs, Needs::Rows, !hasImages()) &&
           isMet(needs, Needs::Classes, hasClasses()) && isMet(needs, Needs::Number, !hasClasses());
}

void DataReport::note(const Text& text) {
    if (std::ranges::none_of(notes, [&](const Text& old) { return old.fill(old.source) == text.fill(text.source); })) {
        notes.push_back(text);
    }
}

std::vector<int> Dataset::classCounts() const {
    std::vector<int> counts = train.classCounts(info.classCount());
    std::ranges::transform(counts, test.classCounts(info.classCount()), counts.begin(), std::plus());
    return counts;
}

Split stratifiedSplit(const Samples& images, double fraction) {
    std::vector<int> wanted = images.classCounts(maxClasses);
    for (int& count : wanted) {
        count = static_cast<int>(std::lround(count * fraction));
    }
    Split split;
    for (const int index : Random(0, Stream::Split).permutation(images.count())) {
        (wanted[images.label(index)]-- > 0 ? split.drawn : split.kept).push_back(index);
    }
    std::ranges::sort(split.kept);
    std::ranges::sort(split.drawn);
    return split;
}

Split groupedSplit(const Samples& samples, double fraction) {
    const auto groups = samples.groups.values<int>();
    if (groups.empty()) {
        return stratifiedSplit(samples, fraction);
    }
    std::unordered_map<int, int> places; // of each group among `firstRows`
    std::vector<int> firstRows;
    for (int row = 0; row < samples.count(); ++row) {
        if (places.try_emplace(groups[row], firstRows.size()).second) {
            firstRows.push_back(row);
        }
    }
    const std::vector<int> drawn = stratifiedSplit({{}, samples.targets.pick(firstRows)}, fraction).drawn;
    Split split;
    for (int row = 0; row < samples.count(); ++row) {
        (std::ranges::binary_search(drawn, places[groups[row]]) ? split.drawn : split.kept).push_back(row);
    }
    return split;
}

std::vector<int> spreadIndices(int total, int count) {
    std::vector<int> indices(std::min(total, count));
    for (std::size_t place = 0; place < indices.size(); ++place) {
        indices[place] = static_cast<int>(place * total / indices.size());
    }
    return indices;
}

Samples stratifiedSample(const Samples& images, int limit) {
    if (images.count() <= limit) {
        return images;
    }
    return images.subset(stratifiedSplit(images, static_cast<double>(limit) / images.count()).drawn);
}

std::vector<int> browsingOrder(const Samples& images) {
    std::vector<int> order = Random(0, Stream::Split, 1).permutation(images.count());
    std::vector<int> seen(maxClasses);
    std::vector<int> turn(order.size());
    for (const int index : order) {
        turn[index] = seen[images.label(index)]++ * maxClasses + images.label(index);
    }
    std::ranges::sort(order, {}, [&](int index) { return turn[index]; });
    return order;
}

double labelEntropy(const Samples& images) {
    double entropy = 0;
    for (const int count : images.classCounts(maxClasses)) {
        const double share = static_cast<double>(count) / images.count();
        entropy -= count > 0 ? share * std::log(share) : 0;
    }
    return images.numbers.bytes().empty() ? entropy : NAN;
}

double chanceAccuracy(const Samples& images) {
    return images.numbers.bytes().empty()
               ? static_cast<double>(std::ranges::max(images.classCounts(maxClasses))) / images.count()
               : NAN;
}

Array otherTargets(const Samples& images, int classCount) {
    Random random(0, Stream::SwapClasses);
    std::vector<int> others;
    if (!images.numbers.bytes().empty()) {
        const std::vector<int> ring = random.permutation(images.count());
        others.resize(ring.size());
        for (std::size_t place = 0; place < ring.size(); ++place) {
            others[ring[place]] = ring[(place + 1) % ring.size()];
        }
        return images.numbers.pick(others);
    }
    for (const int label : images.targets.values<int>()) {
        others.push_back((label + 1 + random.below(classCount - 1)) % classCount);
    }
    return {ElementType::I32, {images.count()}, std::move(others)};
}

} // namespace disenib
