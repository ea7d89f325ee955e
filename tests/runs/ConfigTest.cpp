#include "model/storage/Config.h"
#include "model/presets/Presets.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

// Tests reading and writing configs.
namespace disenib {

class ConfigTest : public QObject {
    Q_OBJECT

    static Config read(const QByteArray& bytes) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("config.json"), bytes);
        return configFromJson(readConfigFile(folder.filePath("config.json")), plainSettings());
    }

private Q_SLOTS:
    void aPlanComesBackAloneOrInsideAnInspection() {
        const Config config{Plan(tinySettings(), {{9, "learning_rate", 0.3}, {60, "steps", 90}}), "some/folder"};
        for (const QJsonObject& json : {toJson(config), QJsonObject{{"step", 5}, {"config", toJson(config)}}}) {
            const Config back = read(QJsonDocument(json).toJson());
            QVERIFY(back.plan == config.plan);
            QCOMPARE(back.data, config.data);
        }
    }

    void thePresetFilesAndTheStoredResultsHaveThePresetsRecipes() {
        const QJsonObject results = QJsonDocument::fromJson(readFile(SOURCE_DIR "/docs/results.json")).object();
        for (const char* preset : {"classroom", "best"}) {
            Settings stored = configFromJson(results[preset][0]["config"].toObject()).plan.initial();
            stored.threads = 0;
            QVERIFY2(stored == presetSettings(preset), "Run scripts/results.py");
            QVERIFY(read(readFile(QString(SOURCE_DIR "/resources/presets/%1.json").arg(preset))).plan.initial() ==
                    stored);
        }
    }

    void filesSavedOnWindowsReadTheSame() {
        Settings seeded = plainSettings();
        seeded.seed = 7;
        const QString text = "{\r\n\t\"seed\": 7\r\n}\r\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QVERIFY(read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)).plan == Plan(seeded));
        }
    }

    void mistakesAreNamed() {
        VERIFY_CONTAINS(errorOf([] { read("{\n\"seed\": 1,\n}"); }), "near line 3");
        VERIFY_CONTAINS(errorOf([] { read("[1]"); }), "one JSON object");
        VERIFY_CONTAINS(errorOf([] { read(R"({"sead": 1})"); }), "no setting \"sead\"");
        VERIFY_CONTAINS(errorOf([] { read(R"({"seed": "1"})"); }), "seed must be a number");
        VERIFY_CONTAINS(errorOf([] { read(R"({"method": "gan"})"); }), "no method \"gan\"");
        VERIFY_CONTAINS(errorOf([] { read(R"({"changes": [{"key": "learning_rate", "value": 1}]})"); }), "whole step");
        VERIFY_CONTAINS(errorOf([] { read(QByteArray(2'000'000, ' ')); }), "too large");
    }
};

REGISTER_TEST(ConfigTest)

} // namespace disenib

#include "ConfigTest.moc"
