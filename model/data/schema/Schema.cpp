#include "model/data/schema/Schema.h"

#include "model/data/Limits.h"
#include "model/data/columns/ColumnValues.h"
#include "model/data/schema/InputKinds.h"
#include "model/data/schema/PixelColumns.h"
#include "model/data/schema/Roles.h"

// The order of the guesses.
namespace disenib {
namespace {

// Arrays and pictures are images or vectors whatever the columns' roles are. Vectors become columns.
void addInputsOfSources(Schema& schema, InputKind kind, const ParsedData& parsed, const LoadRequest& request) {
    const Source& first = parsed.sources.front();
    if (first.holdsPictures()) {
        schema.images = schemaOfPictures(request);
    } else if (first.array && kind == InputKind::Images) {
        schema.images = schemaOfPixelArrays(arraysOf(parsed), parsed.white, request, schema.notes);
    } else if (first.array) {
        ColumnUses items;
        for (RawColumn& column : TableReading::get().columnsOfVectors(arraysOf(parsed), request.progress)) {
            items.push_back(schema.adopt(std::move(column)));
        }
        schema.columns.insert(schema.columns.begin(), items.begin(), items.end());
    }
}

// A table's inputs may be pixels, which shows only once the target is out of the way.
void settleInputColumns(Schema& schema, InputKind kind, const ParsedData& parsed, const LoadRequest& request) {
    const RawColumns inputs = columnsWithRole(schema.columns, Role::Input);
    if (!columnsHoldPixels(inputs, 0, kind, parsed, request.options)) {
        requireFewEnoughColumns(parsed.path, std::ssize(inputs), maxFeatures);
        return;
    }
    setUnnumberedInputsAside(schema.columns);
    const std::vector<StoredArray> arrays = arraysOfPixelColumns(columnsWithRole(schema.columns, Role::Input), parsed);
    schema.images = schemaOfPixelArrays(arrays, parsed.white, request, schema.notes);
}

// As class folders, IDX files and most arrays are. They have no columns whose roles would have to be guessed.
bool areOnlyLabelledImages(const Schema& schema, const LoadRequest& request) {
    const DataOptions& options = request.options;
    const bool namesNoColumn = options.labelColumn.empty() && options.group.empty() && options.attributes.empty() &&
                               options.ignored.empty() && options.inputs.empty() && options.categories.empty() &&
                               options.numbers.empty();
    return schema.images && schema.columns.size() == 1 && schema.columns.front().role == Role::Target &&
           namesNoColumn && request.purpose == Purpose::Training;
}

void chooseTypes(Schema& schema, const LoadRequest& request) {
    const bool hasImages = schema.images.has_value();
    const TargetKind askedKind = request.options.targetKind;
    for (ColumnUse& use : schema.columns) {
        if (use.role == Role::Input && !hasImages) {
            use.isNumber = isNumericInput(*use.column);
        } else if (use.role == Role::Target && schema.target) {
            use.isNumber = schema.target->isNumber();
        } else if (use.role == Role::Target && askedKind != TargetKind::Detected) {
            use.isNumber = askedKind == TargetKind::Number;
        } else if (use.role == Role::Target || use.role == Role::Attribute) {
            use.isNumber = holdsANumber(*use.column, hasImages);
        }
    }
}

} // namespace

Schema guessSchema(const ParsedData& parsed, const LoadRequest& request) {
    Schema schema{.columns = usualUsesOf(parsed.columns)};
    const ReportColumnsOnFailure reporter(request, schema.columns);
    if (request.run != nullptr) {
        schema.features = request.run->features;
        schema.keepsEmptyRows = request.purpose == Purpose::Training && request.run->emptyRows == EmptyRows::Kept;
    }

    const InputKind kind = kindOfSources(parsed, request);
    addInputsOfSources(schema, kind, parsed, request);
    if (areOnlyLabelledImages(schema, request)) {
        schema.target = guessTargetValues(schema.columns.front(), true, parsed, request, schema.notes);
        schema.columns.front().isNumber = schema.target->isNumber();
        schema.images->size = chooseImageSize(*schema.images, parsed, request);
        return schema;
    }

    markSplitAndIdentifiers(schema.columns);
    if (request.purpose == Purpose::Encoding && !schema.features.empty()) {
        TableReading::get().matchNewRowsToRun(schema.columns, parsed, request);
        return schema;
    }

    chooseRoles(schema, kind, parsed, request);
    if (!schema.images) {
        settleInputColumns(schema, kind, parsed, request);
    }
    leaveOutSurplusColumns(schema, parsed.path);
    requireUnicode(schema.columns, parsed.path, request.purpose);
    if (request.purpose == Purpose::Training) {
        const ColumnUse& target = *std::ranges::find(schema.columns, Role::Target, &ColumnUse::role);
        schema.target = guessTargetValues(target, schema.images.has_value(), parsed, request, schema.notes);
    }
    chooseTypes(schema, request);
    if (schema.images) {
        schema.images->size = chooseImageSize(*schema.images, parsed, request);
    }
    return schema;
}

} // namespace disenib
