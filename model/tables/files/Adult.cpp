#include "model/data/Datasets.h"
#include "model/data/formats/ParsedData.h"
#include "model/data/formats/text/Table.h"

// The census table Adult, whose files have no header.
namespace disenib {
namespace {

void addAdultTable(ParsedData& parsed, Part part, const QString& name, const LoadRequest& request) {
    constexpr std::array columnNames{
        "age",          "workclass", "fnlwgt", "education",    "education-num", "marital-status", "occupation",
        "relationship", "race",      "sex",    "capital-gain", "capital-loss",  "hours-per-week", "native-country",
        "income"};
    Table table = readTable(name + ".gz", request.progress);
    for (RawColumn& column : table.columns) {
        column.name = columnNames.at(column.place - 1);
        column.group = column.name;
        column.hasName = true;
        // Beside another target, the income is an input like the other columns.
        if (column.name == "income" && request.options.labelColumn.empty()) {
            column.usualRole = Role::Target;
        }
    }
    const Source source{.name = name, .part = part, .count = table.count(), .rowNumbers = table.rowNumbers};
    parsed.add(source, std::move(table.columns));
}

ParsedData parseAdult(const LoadRequest& request) {
    ParsedData parsed{.path = request.path, .report = {.format = "built-in"}};
    addAdultTable(parsed, Part::Train, ":/data/adult.data", request);
    addAdultTable(parsed, Part::Test, ":/data/adult.test", request);
    return parsed;
}

bool addAdult() {
    namedData().push_back({adultData,
                           translatable("Data", "A Census &Table: Adult…"),
                           parseAdult,
                           {.labelColumn = "sex", .attributes = {"income"}}});
    return true;
}

const bool hasAdult = addAdult();

} // namespace
} // namespace disenib
