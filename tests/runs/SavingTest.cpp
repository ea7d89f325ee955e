#include "model/core/Random.h"
#include "model/exports/Exports.h"
#include "model/exports/Onnx.h"
#include "model/storage/Messages.h"
#include "model/storage/Output.h"
#include "model/storage/RunFile.h"
#include "tests/support/Files.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Tests that files are written whole or not at all, the locks, and the forms of the exports.
namespace disenib {

class SavingTest : public QObject {
    Q_OBJECT

    const StandInEngine m_engine{};
    const Dataset m_data = stripes();
    const Run m_old = trained(m_engine, newRun(Plan(tinySettings()), m_data), m_data, 20);
    const Run m_new = trained(m_engine, m_old, m_data);

    // The message of the Error that `action` throws while no file may grow beyond `room` bytes.
    static QString errorWithRoomFor(rlim_t room, const std::function<void()>& action) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit limited{room, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limited);
        QString message = errorOf(action);
        setrlimit(RLIMIT_FSIZE, &usual);
        return message;
    }

    static void setAge(const QString& path, int seconds) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFile::FileModificationTime));
    }

private Q_SLOTS:
    void aKillLeavesTheOldFileOrTheNew() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.disenib");
        writeRun(path, m_old);
        Random random(5, Stream::Step);
        for (int round = 0; round < 100; ++round) {
            const pid_t saver = fork();
            QVERIFY(saver >= 0);
            if (saver == 0) {
                for (int save = 0;; ++save) {
                    writeRun(path, save % 2 == 0 ? m_new : m_old);
                }
            }
            usleep(random.below(40'000));
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            const Run run = readRun(path);
            QVERIFY(*run.state == *m_old.state || *run.state == *m_new.state);
        }
    }

    void aFullDiskLeavesTheEarlierFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.disenib");
        writeRun(path, m_new);
        const auto needed = static_cast<rlim_t>(QFileInfo(path).size());
        writeRun(path, m_old);
        std::signal(SIGXFSZ, SIG_IGN);
        constexpr rlim_t littleRoom = 100;
        const auto writeLatents = [&] { exportLatents(folder.filePath("codes.npz"), m_engine, m_new, m_data); };
        const auto writeOnnx = [&] { exportOnnx(folder.filePath("onnx"), m_new); };
        VERIFY_CONTAINS(errorWithRoomFor(littleRoom, writeLatents), "Cannot write");
        VERIFY_CONTAINS(errorWithRoomFor(littleRoom, writeOnnx), "File too large");
        QVERIFY(!QFileInfo::exists(folder.filePath("onnx")));
        for (const rlim_t room : {littleRoom, needed / 2, needed - 1}) {
            const QString message = errorWithRoomFor(room, [&] { writeRun(path, m_new); });
            VERIFY_CONTAINS(message, "Cannot write");
            VERIFY_CONTAINS(message, "File too large");
            QCOMPARE(readRun(path).step(), m_old.step());
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("run.disenib"));
        }
    }

    void aReadOnlyFolderLeavesTheEarlierFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.disenib");
        writeRun(path, m_old);
        const QFile::Permissions before = QFile::permissions(folder.path());
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        const uid_t self = geteuid();
        QCOMPARE(seteuid(self == 0 ? 65534 : self), 0); // root may write anywhere
        const QString message = errorOf([&] { writeRun(path, m_new); });
        QCOMPARE(seteuid(self), 0);
        QFile::setPermissions(folder.path(), before);
        VERIFY_CONTAINS(message, "Cannot write");
        QCOMPARE(readRun(path).step(), m_old.step());
    }

    void aFolderThatVanishesMidwayIsReported() {
        QTemporaryDir folder;
        const QString path = folder.filePath("run.disenib");
        VERIFY_CONTAINS(errorOf([&] { writeRun(path, m_new, [&](double) { folder.remove(); }); }), "Cannot write");
    }

    void aDeadWritersLockExpiresAndALiveOneDoesNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lock");
        writeFile(path, "");
        QVERIFY(tryLock(path));

        writeFile(path, "4242\ndisenib\nanother-host\nanother-machine\nanother-boot\n");
        setAge(path, 10);
        QVERIFY(!tryLock(path));
        setAge(path, 40);
        const std::shared_ptr<void> held = tryLock(path);
        QVERIFY(held);

        setAge(path, 40);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTime()) < 10, 20'000);
        QVERIFY(!tryLock(path));
    }

    void aFailedAllocationSaysWhatToLower() {
        VERIFY_CONTAINS(shown(std::runtime_error(
                            "[enforce fail at alloc_cpu.cpp:75] err == 0. DefaultCPUAllocator: can't allocate memory")),
                        "Not enough memory");
        VERIFY_CONTAINS(shown(std::bad_alloc()), "batch_size");
    }

    void metricsExportOneRowAPoint() {
        const QTemporaryDir folder;
        exportMetrics(folder.filePath("metrics.csv"), m_old);
        const QByteArrayList rows = readFile(folder.filePath("metrics.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QCOMPARE(
            rows[0],
            "step,accuracy,h_y,i_ty,i_xt,i_st_critic,i_st_audit,label_leak_accuracy,reconstruction_mse,"
            "r2,mae,leak_r2,balanced_accuracy,auc,noiseless_leak,noiseless_leak_accuracy,noiseless_leak_r2,variety,"
            "i_xt_upper,style_in_t,redrawn");
        QCOMPARE(rows[1], "0,0.5,1,0,0,0,,,0,,,,0,0,,,,0,0,0,0"); // the stripes are too few to show a leak of 0
    }

    void latentsExportInNumpysFormat() {
        const QTemporaryDir folder;
        exportLatents(folder.filePath("codes.npz"), m_engine, m_new, m_data);
        const QByteArray archive = readFile(folder.filePath("codes.npz"));
        const std::map<QByteArray, QByteArray> expected{{"train_y", "<i8 (120, )"},
                                                        {"test_y", "<i8 (30, )"},
                                                        {"train_t", "<f4 (120, 2, )"},
                                                        {"train_s", "<f4 (120, 2, )"},
                                                        {"test_t", "<f4 (30, 2, )"},
                                                        {"test_s", "<f4 (30, 2, )"},
                                                        {"t_sigma", "<f8 ()"},
                                                        {"s_sigma", "<f8 ()"},
                                                        {"test_probabilities", "<f4 (30, 3, )"},
                                                        {"test_reconstructions", "|u1 (30, 6, 6, 1, )"},
                                                        {"swap_y", "<i8 (30, )"},
                                                        {"swap_images", "|u1 (30, 6, 6, 1, )"}};
        for (const auto& [name, form] : expected) {
            const QByteArray header =
                "{'descr': '" + form.left(3) + "', 'fortran_order': False, 'shape': " + form.mid(4) + "}";
            QCOMPARE(archive.mid(archive.indexOf("{'descr'", archive.indexOf(name + ".npy")), header.size()), header);
        }
    }
};

REGISTER_TEST(SavingTest)

} // namespace disenib

#include "SavingTest.moc"
