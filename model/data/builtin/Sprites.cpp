#include "model/data/formats/Readers.h"

#include <QImage>

namespace disenib {
namespace {

constexpr int frameSide = 64;

// The sheets of a character are laid over black in this order.
constexpr std::array layerNames{"body", "eyes", "hair", "shoes", "bottomwear", "topwear"};

struct Character {
    const char* name;
    std::array<int, layerNames.size()> sheets;
};

constexpr std::array characters{Character{"green", {0, 0, 0, 0, 0, 0}},  Character{"blue", {1, 1, 1, 1, 1, 1}},
                                Character{"orange", {2, 2, 2, 2, 2, 2}}, Character{"white", {3, 3, 3, 0, 3, 3}},
                                Character{"red", {4, 4, 4, 1, 4, 4}},    Character{"violet", {5, 0, 5, 2, 5, 5}},
                                Character{"orc", {6, 1, 6, 0, 6, 6}},    Character{"pink", {5, 2, 8, 1, 0, 1}}};

struct Frame {
    std::string name;
    cv::Point corner; // on a sheet
};

// A sheet has a row for each action and direction. The last action has only one direction.
std::vector<Frame> framesOfASheet() {
    constexpr std::array<std::pair<const char*, int>, 6> actions{
        {{"spell", 7}, {"thrust", 8}, {"walk", 9}, {"slash", 6}, {"shoot", 13}, {"fall", 6}}};
    constexpr std::array directions{"up", "left", "down", "right"};
    constexpr int rowCount = 21;
    std::vector<Frame> frames;
    for (int row = 0; row < rowCount; ++row) {
        const auto [action, length] = actions.at(row / directions.size());
        const std::string direction = row + 1 == rowCount ? "down" : directions.at(row % directions.size());
        for (int column = 0; column < length; ++column) {
            frames.push_back(
                {action + (' ' + direction) + ' ' + std::to_string(column + 1), cv::Point(column, row) * frameSide});
        }
    }
    return frames;
}

// It blends in whole numbers, so that every build gives the same pixels.
cv::Mat3b sheetOf(const Character& character) {
    cv::Mat3b sheet;
    for (std::size_t layer = 0; layer < layerNames.size(); ++layer) {
        const QString path =
            QString(":/data/sprites/%1/%2.png").arg(layerNames.at(layer)).arg(character.sheets.at(layer));
        QImage picture = QImage(path).convertToFormat(QImage::Format_RGBA8888);
        const cv::Mat4b over(picture.height(), picture.width(), reinterpret_cast<cv::Vec4b*>(picture.bits()));
        if (sheet.empty()) {
            sheet = cv::Mat3b::zeros(over.size());
        }
        for (int y = 0; y < sheet.rows; ++y) {
            for (int x = 0; x < sheet.cols; ++x) {
                const int alpha = over(y, x)[3];
                for (int channel = 0; alpha > 0 && channel < 3; ++channel) {
                    uchar& value = sheet(y, x)[channel];
                    value = static_cast<uchar>((over(y, x)[channel] * alpha + value * (255 - alpha) + 127) / 255);
                }
            }
        }
    }
    return sheet;
}

} // namespace

// Saved runs find this data by its fingerprint, so it may never change.
void readSprites(ReadContext& reading) {
    const std::vector<Frame> frames = framesOfASheet();
    const auto frameCount = static_cast<int>(frames.size());
    std::vector<cv::Mat> pictures; // character by character
    RawColumn poses("pose");
    RawColumn labels("character", Role::Target);
    for (int label = 0; label < std::ssize(characters); ++label) {
        reading.progress(0);
        const cv::Mat sheet = sheetOf(characters.at(label));
        for (const Frame& frame : frames) {
            pictures.push_back(sheet({frame.corner, cv::Size(frameSide, frameSide)}).clone());
            poses.addWord(frame.name);
            labels.addNumber(label);
        }
        reading.classNames[std::to_string(label)] = characters.at(label).name;
    }
    reading.swapTarget = labels.name;
    reading.trueSwap = [pictures, frameCount](int row, int label) {
        return pictures[label * frameCount + row % frameCount];
    };
    reading.add({.name = reading.path,
                 .count = labels.size(),
                 .shape = {frameSide, frameSide, 3},
                 .image = [pictures](int row) { return pictures[row]; }},
                {poses, labels});
    reading.report.format = "built-in";
}

} // namespace disenib
