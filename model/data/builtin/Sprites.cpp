#include "model/data/builtin/BuiltIn.h"

#include <QImage>

// Puts game characters together from layered sheets, and cuts out each of their poses.
namespace disenib {
namespace {

constexpr int spriteSide = 64;

// The layers of a character are laid over black in this order.
constexpr std::array spriteLayers{"body", "eyes", "hair", "shoes", "bottomwear", "topwear"};

struct SpriteCharacter {
    const char* name;
    std::array<int, spriteLayers.size()> variants; // of each layer
};

constexpr std::array<SpriteCharacter, 8> spriteCharacters{{{"green", {0, 0, 0, 0, 0, 0}},
                                                           {"blue", {1, 1, 1, 1, 1, 1}},
                                                           {"orange", {2, 2, 2, 2, 2, 2}},
                                                           {"white", {3, 3, 3, 0, 3, 3}},
                                                           {"red", {4, 4, 4, 1, 4, 4}},
                                                           {"violet", {5, 0, 5, 2, 5, 5}},
                                                           {"orc", {6, 1, 6, 0, 6, 6}},
                                                           {"pink", {5, 2, 8, 1, 0, 1}}}};

struct SpritePose {
    std::string name;
    cv::Rect place; // on a sheet
};

// A sheet has a row for each action and direction.
std::vector<SpritePose> posesOfASheet() {
    struct Action {
        std::string name;
        int frameCount;
        std::vector<std::string> directions;
    };
    const std::vector<std::string> allWays{"up", "left", "down", "right"};
    const std::vector<Action> actions{{"spell", 7, allWays}, {"thrust", 8, allWays}, {"walk", 9, allWays},
                                      {"slash", 6, allWays}, {"shoot", 13, allWays}, {"fall", 6, {"down"}}};
    std::vector<SpritePose> poses;
    int row = 0;
    for (const Action& action : actions) {
        for (const std::string& direction : action.directions) {
            for (int frame = 0; frame < action.frameCount; ++frame) {
                const std::string name = action.name + ' ' + direction + ' ' + std::to_string(frame + 1);
                poses.push_back({name, cv::Rect(frame * spriteSide, row * spriteSide, spriteSide, spriteSide)});
            }
            ++row;
        }
    }
    return poses;
}

// It blends in whole numbers, so that every build gives the same pixels.
void layOver(cv::Mat3b& sheet, const cv::Mat4b& layer) {
    for (int y = 0; y < sheet.rows; ++y) {
        for (int x = 0; x < sheet.cols; ++x) {
            const int alpha = layer(y, x)[3];
            if (alpha == 0) {
                continue;
            }
            for (int channel = 0; channel < 3; ++channel) {
                uchar& value = sheet(y, x)[channel];
                value = static_cast<uchar>((layer(y, x)[channel] * alpha + value * (255 - alpha) + 127) / 255);
            }
        }
    }
}

cv::Mat3b sheetOf(const SpriteCharacter& character) {
    cv::Mat3b sheet;
    for (std::size_t index = 0; index < spriteLayers.size(); ++index) {
        const QString path =
            QString(":/data/sprites/%1/%2.png").arg(spriteLayers.at(index)).arg(character.variants.at(index));
        QImage picture = QImage(path).convertToFormat(QImage::Format_RGBA8888);
        const cv::Mat4b layer(picture.height(), picture.width(), reinterpret_cast<cv::Vec4b*>(picture.bits()));
        if (sheet.empty()) {
            sheet = cv::Mat3b::zeros(layer.size());
        }
        layOver(sheet, layer);
    }
    return sheet;
}

} // namespace

ParsedData parseSprites(const LoadRequest& request) {
    const std::vector<SpritePose> poses = posesOfASheet();
    ParsedData parsed{.path = request.path, .report = {.format = "built-in"}};
    std::vector<cv::Mat> pictures; // character by character
    RawColumn poseNames("pose");
    RawColumn labels("character", Role::Target);
    for (int label = 0; label < std::ssize(spriteCharacters); ++label) {
        request.progress(0);
        const cv::Mat sheet = sheetOf(spriteCharacters.at(label));
        for (const SpritePose& pose : poses) {
            pictures.push_back(sheet(pose.place).clone());
            poseNames.addWord(pose.name);
            labels.addNumber(label);
        }
        parsed.classNames[std::to_string(label)] = spriteCharacters.at(label).name;
    }

    Source source{.name = request.path, .count = labels.size(), .imageShape = {spriteSide, spriteSide, 3}};
    source.drawImage = [pictures](int index) { return pictures[index]; };
    parsed.add(source, {poseNames, labels});
    return parsed;
}

} // namespace disenib
