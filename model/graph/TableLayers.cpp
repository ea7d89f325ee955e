#include "model/graph/TableLayers.h"

// R's last layer for a table.
namespace disenib {

Graph::Value rowFromLogits(Graph::Value logits, const std::vector<Field>& fields) {
    using namespace graph;
    std::vector<Value> parts;
    std::int64_t start = 0;        // of the field
    std::int64_t numbersStart = 0; // neighbouring numbers share one slice
    for (const Field& field : fields) {
        if (!field.isNumber()) {
            if (start > numbersStart) {
                parts.push_back(slice(logits, numbersStart, start - numbersStart));
            }
            parts.push_back(apply(Operation::Softmax, slice(logits, start, field.width())));
            numbersStart = start + field.width();
        }
        start += field.width();
    }
    const std::int64_t end = logits.shape().front();
    if (end > numbersStart) {
        parts.push_back(slice(logits, numbersStart, end - numbersStart));
    }
    return parts.size() == 1 ? parts.front() : concat(parts);
}

} // namespace disenib
