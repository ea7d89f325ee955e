#pragma once

#include "model/data/LoadRequest.h"
#include "model/data/Names.h"
#include "model/data/columns/RawColumn.h"
#include "model/data/formats/StoredArray.h"

#include <opencv2/core.hpp>

// What a reader finds in the files, before anything is decided about it.
namespace disenib {

// The rows of one file or folder. Its inputs are an array, picture files or drawn images, or else they are among the
// columns. Images are read only once the limits have been checked.
struct Source {
    QString name;
    Part part = Part::Train;
    int count = 0;
    std::optional<StoredArray> array;
    QStringList pictureFiles;
    std::function<cv::Mat(int index)> drawImage; // U8, grey or RGB
    Shape imageShape;                            // of the picture files or drawn images: height, width and channels
    std::vector<int> rowNumbers;                 // of a table, as a spreadsheet shows them
    int first = 0;                               // the place of its first row in the columns

    [[nodiscard]] bool holdsPictures() const { return !imageShape.empty(); }
};

struct ParsedData {
    QString path; // that messages name. It may be a file inside the folder that the user gave.
    std::vector<Source> sources;
    std::vector<RawColumn> columns;                // with the rows of all sources, one after another
    std::map<std::string, std::string> classNames; // by label, where they differ from it
    DataReport report;                             // the format, and what the reader noted or skipped

    InputKind suggestedKind = InputKind::Detected; // by the format or by the arrays' names
    int usualSubset = 0;                           // how many samples to draw unless the user says
    std::vector<std::string> inputArrayNames;      // --input may have given one of these, which name no column
    std::optional<double> white;                   // of arrays of pixels, where the format fixes it
    std::optional<int> backdrop;                   // the grey behind the transparent parts of picture files
    std::optional<int> paper;                      // as DataInfo::paper

    // Of generated data: the image of a row's style in another class, which is a value of the column `swapTarget`.
    std::function<cv::Mat(int row, int label)> trueSwap;
    std::string swapTarget;

    // Columns are matched by name. What one source lacks is missing in its rows.
    void add(Source source, std::vector<RawColumn> ownColumns);
    // Throws Error unless the array has as many samples as the columns have rows.
    void addArray(Part part, StoredArray array, std::vector<RawColumn> ownColumns);

    [[nodiscard]] int rowCount() const { return sources.empty() ? 0 : sources.back().first + sources.back().count; }
    [[nodiscard]] const Source& sourceOf(int row) const;
    [[nodiscard]] bool isTextTable() const { return report.format == "CSV"; }
    // The name that the files give to this label, or else the label itself.
    [[nodiscard]] std::string classNameOf(const std::string& label) const;
};

void noteSkippedAsUnlabelled(DataReport& report, const QString& name);

} // namespace disenib
