#include "model/core/Text.h"
#include "model/data/downloads/PublicData.h"
#include "model/data/formats/Input.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTemporaryFile>
#include <QTimer>

namespace disenib {
namespace {

constexpr qint64 largestDownload = 64'000'000; // packed or not; the largest real file unpacks to 47 MB

// Copies differ in their gzip wrapping, so the checksum is of what is inside.
bool isVerified(const QString& path, const QByteArray& sha256, const Progress& progress) {
    try {
        Input input = Input::ofFile(path, progress);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        QByteArray block;
        for (qint64 done = 0; done < largestDownload && !(block = input.readSome(1 << 20)).isEmpty();
             done += block.size()) {
            hash.addData(block);
        }
        return hash.result().toHex() == sha256;
    } catch (const Error&) {
        return false;
    }
}

// Returns why the mirror failed, or nothing.
QString receive(const QUrl& url, QFile& file, const Progress& progress, std::chrono::milliseconds longestSilence) {
    QEventLoop events; // first, because a plain thread has no timers or sockets without one
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setTransferTimeout(static_cast<int>(longestSilence.count()));
    request.setRawHeader("Accept-Encoding", "identity");
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QTimer heartbeat; // so that Cancel is heard during a stall
    heartbeat.start(50);
    for (bool isOver = false; !isOver;) {
        events.processEvents(QEventLoop::WaitForMoreEvents);
        isOver = reply->isFinished();
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        if (file.write(bytes) != bytes.size() || !file.flush()) {
            throw Error(
                translatable("Download", "Cannot write \"%1\": %2.").arg(file.fileName()).arg(file.errorString()));
        }
        if (file.size() > largestDownload) {
            return QCoreApplication::translate("Download", "it sent far too much");
        }
        const double total = reply->header(QNetworkRequest::ContentLengthHeader).toDouble();
        progress(total > 0 ? std::min(1.0, static_cast<double>(file.size()) / total) : 0);
    }
    if (const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); status >= 400) {
        return QCoreApplication::translate("Download", "it answered with HTTP status %1").arg(status);
    }
    return reply->error() == QNetworkReply::OperationCanceledError || reply->error() == QNetworkReply::TimeoutError
               ? QCoreApplication::translate("Download", "it stopped answering")
           : reply->error() != QNetworkReply::NoError ? reply->errorString()
                                                      : QString();
}

} // namespace

void download(const PublicData& data, const QString& folder, const Progress& progress,
              std::chrono::milliseconds longestSilence) {
    constexpr std::array marks{0.0, 0.85, 0.855, 0.995, 1.0}; // by the files' sizes
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QStringList mirrors = data.mirrors;
    for (std::size_t index = 0; index < publicFileNames.size(); ++index) {
        const QString name = publicFileNames.at(index);
        const QString unpacked = QDir(folder).filePath(name);
        const Progress checking = stage(progress, marks.at(index + 1), marks.at(index + 1));
        // The reader prefers an unpacked copy.
        if (isVerified(QFile::exists(unpacked) ? unpacked : unpacked + ".gz", data.sha256.at(index),
                       stage(progress, marks.at(index), marks.at(index)))) {
            continue;
        }
        for (QStringList problems;; mirrors.move(0, mirrors.size() - 1)) { // one that failed is tried last from now on
            if (problems.size() == mirrors.size()) {
                throw Error(
                    translatable("Download", "Cannot download %1.gz (%2). Without a network, put these four files, "
                                             "packed or not, in \"%3\": %4.")
                        .arg(name)
                        .arg(problems.join("; "))
                        .arg(folder)
                        .arg(QStringList(publicFileNames.begin(), publicFileNames.end()).join(".gz, ") + ".gz"));
            }
            QTemporaryFile file(QDir(folder).filePath(".download"));
            if (!QDir().mkpath(folder) || !file.open()) {
                throw Error(translatable("Download", "Cannot write in the folder \"%1\".").arg(folder));
            }
            const QUrl url(mirrors.first() + (mirrors.first().endsWith('/') ? "" : "/") + name + ".gz");
            QString problem = receive(url, file, stage(progress, marks.at(index), marks.at(index + 1)), longestSilence);
            if (problem.isEmpty() && !isVerified(file.fileName(), data.sha256.at(index), checking)) {
                problem =
                    QCoreApplication::translate("Download", "what it sent is not this file of %1: the checksum differs")
                        .arg(data.title);
            }
            if (problem.isEmpty()) {
                QFile::remove(unpacked);
                QFile::remove(unpacked + ".gz");
                file.setAutoRemove(!file.rename(unpacked + ".gz"));
                if (file.autoRemove()) {
                    throw Error(translatable("Download", "Cannot write \"%1\": %2.")
                                    .arg(unpacked + ".gz")
                                    .arg(file.errorString()));
                }
                break;
            }
            problems << url.toDisplayString() + ": " + problem;
        }
    }
}

} // namespace disenib
