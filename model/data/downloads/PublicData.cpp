#include "model/data/downloads/PublicData.h"

#include <QDir>
#include <QStandardPaths>

// Each public set's mirrors and checksums.
namespace disenib {

namespace {

PublicData publicMnist() {
    return {.name = "mnist",
            .title = "MNIST",
            .megabytes = 11,
            .mirrors = {"https://ossci-datasets.s3.amazonaws.com/mnist/",
                        "https://storage.googleapis.com/cvdf-datasets/mnist/"},
            .sha256 = {"ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db",
                       "65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5",
                       "0fa7898d509279e482958e8ce81c8e77db3f2f8254e26661ceb7762c4d494ce7",
                       "ff7bcfd416de33731a308c3f266cc351222c34898ecbeaf847f06e48f7ec33f2"},
            .fingerprint = "bab833be44432887b8367c256dc3f6f37f73632c1eabcb1cbc894e04f779a312"};
}

PublicData publicFashionMnist() {
    return {.name = "fashion-mnist",
            .title = "Fashion-MNIST",
            .megabytes = 31,
            .mirrors = {"https://storage.googleapis.com/tensorflow/tf-keras-datasets/",
                        "http://fashion-mnist.s3-website.eu-central-1.amazonaws.com/"},
            .sha256 = {"c59f468a2f672dc815687fe0f83887768d799fd8a3f3276145d20f83aa44d888",
                       "bad3541b69d912435c50bb6ba87bec294ff4f6a2e1246121d8633921760443d9",
                       "5b4141f0afbad91edebe8549f8fcffe087ea10ca49f1dbef5c9a5cd8815ce37b",
                       "0402a96d92fd2663957122ceb108a494c5af83dab82d92729df917d7dec38c34"},
            .fingerprint = "09627107dde20800f249b90a3b80609822fbaf088555476bb02aea854423a846",
            .classNames = {"T-shirt/top", "Trouser", "Pullover", "Dress", "Coat", "Sandal", "Shirt", "Sneaker", "Bag",
                           "Ankle boot"},
            .systemFolder = "/usr/share/datasets/fashion-mnist"};
}

PublicData withChosenMirror(PublicData data) {
    const QString mirror = qEnvironmentVariable("DISENIB_MIRROR");
    if (!mirror.isEmpty()) {
        data.mirrors = {addressBelow(mirror, data.name)};
    }
    return data;
}

bool holdsPublicFiles(const QDir& folder) {
    for (const QString name : publicFileNames) {
        if (!folder.exists(name) && !folder.exists(name + ".gz")) {
            return false;
        }
    }
    return true;
}

} // namespace

const std::vector<PublicData>& publicData() {
    static const std::vector<PublicData> sets{withChosenMirror(publicMnist()), withChosenMirror(publicFashionMnist())};
    return sets;
}

QString addressBelow(const QString& folder, const QString& name) {
    return folder.endsWith('/') ? QString(folder + name) : QString(folder + '/' + name);
}

const PublicData* findPublicData(const QString& name) {
    const auto found = std::ranges::find(publicData(), name, &PublicData::name);
    return found == publicData().end() ? nullptr : &*found;
}

QString cacheFolder(const PublicData& data) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/disenib/" + data.name;
}

QString findFolder(const PublicData& data) {
    for (const QString& folder : {cacheFolder(data), data.systemFolder}) {
        if (!folder.isEmpty() && holdsPublicFiles(folder)) {
            return folder;
        }
    }
    return {};
}

} // namespace disenib
