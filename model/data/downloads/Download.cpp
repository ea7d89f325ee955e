#include "model/core/Text.h"
#include "model/data/downloads/PublicData.h"
#include "model/data/formats/ByteStream.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTemporaryFile>
#include <QTimer>

// Fetches the files of a public set from its mirrors, and verifies them.
namespace disenib {
namespace {

constexpr qint64 largestDownload = 64'000'000; // packed or not. The largest real file unpacks to 47 MB.

// Copies differ in their gzip wrapping, so the checksum is of what is inside.
bool isVerified(const QString& path, const QByteArray& sha256, const Progress& progress) {
    constexpr qint64 blockSize = 1 << 20;
    try {
        ByteStream input = ByteStream::ofFile(path, progress);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (qint64 done = 0; done < largestDownload; done += blockSize) {
            const QByteArray block = input.readSome(blockSize);
            if (block.isEmpty()) {
                break;
            }
            hash.addData(block);
        }
        return hash.result().toHex() == sha256;
    } catch (const Error&) {
        return false;
    }
}

Error cannotWriteError(const QString& path, const QFile& file) {
    return Error(translatable("Download", "Cannot write \"%1\": %2.").arg(path).arg(file.errorString()));
}

// Why a finished reply failed, or an empty text.
QString problemOf(const QNetworkReply& reply) {
    constexpr int firstErrorStatus = 400;
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= firstErrorStatus) {
        return QCoreApplication::translate("Download", "it answered with HTTP status %1").arg(status);
    }
    switch (reply.error()) {
    case QNetworkReply::NoError:
        return {};
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return QCoreApplication::translate("Download", "it stopped answering");
    default:
        return reply.errorString();
    }
}

// Writes what `url` sends into `file`. It returns why the mirror failed, or an empty text.
QString receive(const QUrl& url, QFile& file, const Progress& progress, std::chrono::milliseconds longestSilence) {
    QEventLoop events; // first, because a plain thread has no timers or sockets without one
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setTransferTimeout(static_cast<int>(longestSilence.count()));
    request.setRawHeader("Accept-Encoding", "identity");
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QTimer heartbeat; // so that Cancel is heard during a stall
    heartbeat.start(std::chrono::milliseconds(50));
    bool isOver = false;
    while (!isOver) {
        events.processEvents(QEventLoop::WaitForMoreEvents);
        isOver = reply->isFinished();
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        if (file.write(bytes) != bytes.size() || !file.flush()) {
            throw cannotWriteError(file.fileName(), file);
        }
        if (file.size() > largestDownload) {
            return QCoreApplication::translate("Download", "it sent far too much");
        }
        const double total = reply->header(QNetworkRequest::ContentLengthHeader).toDouble();
        progress(total > 0 ? std::min(1.0, static_cast<double>(file.size()) / total) : 0);
    }
    return problemOf(*reply);
}

// Gets the files of one set into one folder.
class Downloader {
public:
    Downloader(const PublicData& data, QString folder, std::chrono::milliseconds longestSilence)
        : m_data(data), m_folder(std::move(folder)), m_longestSilence(longestSilence), m_mirrors(data.mirrors) {}

    // `index` is among publicFileNames.
    void fetchIfNeeded(std::size_t index, const Progress& progress) {
        const QString name = publicFileNames.at(index);
        const QByteArray& sha256 = m_data.sha256.at(index);
        const QString unpacked = QDir(m_folder).filePath(name); // the reader prefers such a copy
        if (isVerified(QFile::exists(unpacked) ? unpacked : unpacked + ".gz", sha256, stage(progress, 0, 0))) {
            return;
        }
        QStringList problems;
        while (problems.size() < m_mirrors.size()) {
            const QUrl url(addressBelow(m_mirrors.first(), name + ".gz"));
            const QString problem = fetch(url, unpacked, sha256, progress);
            if (problem.isEmpty()) {
                return;
            }
            problems << url.toDisplayString() + ": " + problem;
            m_mirrors.move(0, m_mirrors.size() - 1); // it is tried last from now on
        }
        throw Error(translatable("Download", "Cannot download %1.gz (%2). Without a network, put these four files, "
                                             "packed or not, in \"%3\": %4.")
                        .arg(name)
                        .arg(problems.join("; "))
                        .arg(m_folder)
                        .arg(QStringList(publicFileNames.begin(), publicFileNames.end()).join(".gz, ") + ".gz"));
    }

private:
    // A verified download takes the place of both copies of the file. It returns why the mirror failed, or an empty
    // text.
    [[nodiscard]] QString fetch(const QUrl& url, const QString& unpacked, const QByteArray& sha256,
                                const Progress& progress) const {
        QTemporaryFile file(QDir(m_folder).filePath(".download"));
        if (!QDir().mkpath(m_folder) || !file.open()) {
            throw Error(translatable("Download", "Cannot write in the folder \"%1\".").arg(m_folder));
        }
        QString problem = receive(url, file, progress, m_longestSilence);
        if (!problem.isEmpty()) {
            return problem;
        }
        if (!isVerified(file.fileName(), sha256, stage(progress, 1, 1))) {
            return QCoreApplication::translate("Download", "what it sent is not this file of %1: the checksum differs")
                .arg(m_data.title);
        }
        const QString packed = unpacked + ".gz";
        QFile::remove(unpacked);
        QFile::remove(packed);
        if (!file.rename(packed)) {
            throw cannotWriteError(packed, file);
        }
        file.setAutoRemove(false);
        return {};
    }

    const PublicData& m_data;
    QString m_folder;
    std::chrono::milliseconds m_longestSilence;
    QStringList m_mirrors; // the likeliest first
};

} // namespace

void download(const PublicData& data, const QString& folder, const Progress& progress,
              std::chrono::milliseconds longestSilence) {
    constexpr std::array startsOfFiles{0.0, 0.85, 0.855, 0.995, 1.0}; // in the progress, by the files' sizes
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    Downloader downloader(data, folder, longestSilence);
    for (std::size_t index = 0; index < publicFileNames.size(); ++index) {
        downloader.fetchIfNeeded(index, stage(progress, startsOfFiles.at(index), startsOfFiles.at(index + 1)));
    }
}

} // namespace disenib
