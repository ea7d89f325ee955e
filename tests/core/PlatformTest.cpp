#include "model/system/Platform.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QTemporaryDir>

// What is read of the operating system's limits.
namespace disenib {

class PlatformTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTightestQuotaAboveAGroupCounts() {
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        QDir(folder.path()).mkpath("pod/container");
        QVERIFY(std::isinf(coresInQuota(root, "pod/container")));
        writeFile(folder.filePath("pod/container/cpu.max"), "max 100000\n");
        writeFile(folder.filePath("cpu.cfs_quota_us"), "-1\n");
        QVERIFY(std::isinf(coresInQuota(root, "pod/container")));
        writeFile(folder.filePath("pod/cpu.max"), "150000 50000\n");
        QCOMPARE(coresInQuota(root, "pod/container"), 3.0);
        writeFile(folder.filePath("cpu.cfs_quota_us"), "50000\n");
        writeFile(folder.filePath("cpu.cfs_period_us"), "100000\n");
        QCOMPARE(coresInQuota(root, "pod/container"), 0.5);
    }
};

REGISTER_TEST(PlatformTest)

} // namespace disenib

#include "PlatformTest.moc"
