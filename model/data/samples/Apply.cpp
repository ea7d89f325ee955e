#include "model/data/samples/Apply.h"

#include "model/data/pictures/ImageDataset.h"
#include "model/data/tables/TableDataset.h"

// Where the loading of images and that of tables part ways.
namespace disenib {

Dataset applySchema(const ParsedData& parsed, const Schema& schema, const LoadRequest& request,
                    const Progress& progress) {
    const ReportColumnsOnFailure reporter(request, schema.columns);
    DataReport report = parsed.report;
    for (const Text& note : schema.notes) {
        report.note(note);
    }
    Dataset data = schema.images ? imageDataset(parsed, schema, *schema.images, request, report, progress)
                                 : tableDataset(parsed, schema, request, report, progress);
    data.report.columns = reportColumns(schema.columns);
    if (request.columnReports != nullptr) {
        *request.columnReports = data.report.columns;
    }
    return data;
}

} // namespace disenib
