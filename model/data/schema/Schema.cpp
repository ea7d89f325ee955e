#include "model/data/schema/Schema.h"

#include "model/data/Limits.h"
#include "model/data/columns/ColumnValues.h"
#include "model/data/formats/ArrayRows.h"
#include "model/data/formats/ParsedData.h"
#include "model/data/pictures/PixelSigns.h"
#include "model/data/schema/PixelColumns.h"
#include "model/data/schema/Roles.h"

// The order of the guesses.
namespace disenib {
namespace {

InputKind askedKind(const ParsedData& parsed, const LoadRequest& request) {
    const DataOptions& options = request.options;
    if (request.run != nullptr) {
        return request.run->hasImages() ? InputKind::Images : InputKind::Vectors;
    }
    if (options.kind != InputKind::Detected) {
        return options.kind;
    }
    const bool hasImageOptions = options.width > 0 || options.invert.value_or(false) || options.transpose.has_value();
    return hasImageOptions ? InputKind::Images : parsed.suggestedKind;
}

cv::Mat1f firstRowsOf(const StoredArray& array, const Progress& progress) {
    constexpr std::int64_t enoughValues = 4'000'000;
    const auto count =
        std::min<std::int64_t>({array.shape.front(), rowsCheckedForPixels, 2 + enoughValues / array.rowSize()});
    ArrayRows rows(array, progress);
    cv::Mat1f sample;
    for (int row = 0; row < count; ++row) {
        sample.push_back(cv::Mat1f(cv::Mat(rows.numbers(row)).t()));
    }
    return sample;
}

// A matrix for each sample is either an image or a network's state for each token.
void refuseTokenStates(const StoredArray& array, InputKind suggested, const Progress& progress) {
    if (suggested == InputKind::Images || array.shape.size() != 3 || !array.hasSeveralSides()) {
        return;
    }
    if (suggested == InputKind::Vectors || (array.type.isFloat() && looksLikeStates(firstRowsOf(array, progress)))) {
        throw Error(translatable("Data",
                                 "\"%1\" holds %2 vectors of %3 for each sample, as token states do. Give one vector a "
                                 "sample, such as x.mean(axis=1), or say what they are (--kind images or vectors).")
                        .arg(array.name)
                        .arg(static_cast<double>(array.shape[1]))
                        .arg(static_cast<double>(array.shape[2])));
    }
}

bool arrayHoldsPixels(const StoredArray& array, const LoadRequest& request) {
    if (array.hasSeveralSides()) {
        return true;
    }
    const std::optional<Shape> image = flatImageShape(array.rowSize(), request.options);
    return image && looksLikePixels(firstRowsOf(array, request.progress), *image);
}

// It is InputKind::Detected only for a table of which neither the user nor a run says it. Throws Error for inputs that
// can be neither, or not what was asked.
InputKind kindOfSources(const ParsedData& parsed, const LoadRequest& request) {
    const Source& first = parsed.sources.front();
    const InputKind asked = askedKind(parsed, request);
    if (first.holdsPictures()) {
        if (asked == InputKind::Vectors) {
            throw Error(
                translatable("Data", "\"%1\" holds pictures, which cannot be read as vectors.").arg(parsed.path));
        }
        return InputKind::Images;
    }
    if (!first.array) {
        return asked;
    }
    if (request.run == nullptr && request.options.kind == InputKind::Detected) {
        refuseTokenStates(*first.array, asked, request.progress);
    }
    if (asked != InputKind::Detected) {
        return asked;
    }
    return arrayHoldsPixels(*first.array, request) ? InputKind::Images : InputKind::Vectors;
}

// The array of each source, where the inputs are arrays.
std::vector<StoredArray> arraysOf(const ParsedData& parsed) {
    std::vector<StoredArray> arrays;
    for (const Source& source : parsed.sources) {
        if (source.array) {
            arrays.push_back(*source.array);
        }
    }
    return arrays;
}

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
    if (schema.images && areOnlyLabelledImages(schema, request)) {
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
