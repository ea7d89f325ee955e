#include "app/Commands.h"
#include "app/ProgressBar.h"
#include "model/data/downloads/PublicData.h"
#include "model/runs/Messages.h"

#include <QUrl>

namespace disenib {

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
        data.mirrors = flags.values("mirror");
        for (const QString& mirror : data.mirrors) {
            if (!QStringList{"http", "https", "file"}.contains(QUrl(mirror).scheme())) {
                throw UsageError(
                    translatable("Fetch", "--mirror needs an http, https or file address, not \"%1\".").arg(mirror));
            }
        }
    }
    if (folder.isEmpty() || folder != data.systemFolder || flags.isSet("mirror")) {
        folder = cacheFolder(data);
        const std::atomic<bool>& interrupted = stopOnSignals(); // so that the part of a file is removed
        ProgressBar bar;
        download(data, folder, [&](double fraction) {
            if (interrupted) {
                throw Cancelled();
            }
            bar.show(fraction);
        });
    }
    printResult({{"name", data.name}, {"folder", folder}}, flags);
}

} // namespace disenib
