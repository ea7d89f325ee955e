#include "app/Commands.h"
#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "app/StopSignals.h"
#include "model/data/downloads/PublicData.h"
#include "model/storage/Messages.h"

#include <QUrl>

// The command `fetch`, which downloads a public data set into the cache.
namespace disenib {
namespace {

QStringList mirrorsOf(const Flags& flags) {
    const QStringList schemes{"http", "https", "file"};
    QStringList mirrors = flags.values("mirror");
    for (const QString& mirror : mirrors) {
        if (!schemes.contains(QUrl(mirror).scheme())) {
            throw UsageError(
                translatable("Fetch", "--mirror needs an http, https or file address, not \"%1\".").arg(mirror));
        }
    }
    return mirrors;
}

void downloadShowingProgress(const PublicData& data, const QString& folder) {
    const std::atomic<bool>& interrupted = stopOnSignals(); // so that a partial file is removed
    ProgressBar bar;
    download(data, folder, [&](double fraction) {
        if (interrupted) {
            throw Cancelled();
        }
        bar.show(fraction);
    });
}

} // namespace

void fetchCommand(const Engine& /*engine*/, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate(
                          "Fetch", "Usage: disenib fetch mnist|fashion-mnist [options]\n\n"
                                   "Downloads a data set into the cache and checks it. --data NAME then finds it."),
                      {{"mirror",
                        QCoreApplication::translate(
                            "Fetch", "The folder to download from, instead of the public ones. May be repeated."),
                        "URL"},
                       jsonOption()},
                      Flags::Operands::One);
    const PublicData* known = findPublicData(flags.operand());
    if (known == nullptr) {
        throw UsageError(
            translatable("Fetch", "Only mnist and fashion-mnist can be fetched, not \"%1\".").arg(flags.operand()));
    }
    PublicData data = *known;
    QString folder = findFolder(data);
    if (flags.isSet("mirror")) {
        data.mirrors = mirrorsOf(flags);
    }
    // A copy in the cache is checked again, but one that the system has installed is left alone.
    const bool isInstalled = !folder.isEmpty() && folder == data.systemFolder;
    if (!isInstalled || flags.isSet("mirror")) {
        folder = cacheFolder(data);
        downloadShowingProgress(data, folder);
    }
    printResult({{"name", data.name}, {"folder", folder}}, flags);
}

} // namespace disenib
