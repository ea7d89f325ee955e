#include "model/core/Plan.h"
#include "model/core/Ways.h"
#include "model/graph/Pose.h"
#include "model/presets/Presets.h"
#include "model/run/Warnings.h"
#include "tests/support/Test.h"

// Settings, presets, plans and warnings.
namespace disenib {

class PlanTest : public QObject {
    Q_OBJECT

    static Run runWith(const Settings& settings, const std::vector<Change>& changes = {}) {
        Run run{.plan = Plan(settings, changes), .data = {.classNames = {"0", "1"}, .holdsDigits = true}};
        run.gallery.inputs = {ElementType::U8, {0, 28, 28, 1}, std::vector<char>()};
        run.state = std::make_shared<const State>(State{.step = settings.steps});
        return run;
    }

    const Settings m_settings{.independenceWeight = 2, .learningRate = 0.01, .steps = 1000};

private Q_SLOTS:
    void everyPresetGivesEverySettingInRange() {
        for (const Preset& preset : presetTable()) {
            for (const Setting& setting : settingsTable()) {
                QCOMPARE(errorOf([&] { setting.check(setting.get(presetSettings(preset.name))); }), QString());
            }
        }
    }

    void theRateWarmsUpAndThenFalls() {
        const Plan plan(m_settings);
        for (const auto& [step, share] : {std::pair(2, 0.1), {14, 0.5}, {29, 1}, {300, 1}, {650, 0.5}}) {
            VERIFY_NEAR(plan.scheduled(step).rateShare(), share, 1e-9);
        }
        VERIFY_NEAR(plan.scheduled(325).rateShare(0.5), 0.5, 1e-9);
        QCOMPARE(plan.scheduled(500).rateShare(0.5), 0.0);
    }

    void thePresetFollowsTheData() {
        const auto presetFor = [](int classCount, const Shape& image) {
            return presetSettings("classroom", {.classNames = std::vector<std::string>(classCount)}, image);
        };
        const Settings tiny = presetFor(2, {7, 7, 1});
        QCOMPARE(std::tuple(tiny.tSize, tiny.tChannels, tiny.sChannels), std::tuple(2, 0, 0));
        QCOMPARE(tiny.reconstructionWeight, 0.4);
        const Settings large = presetFor(100, {128, 128, 3});
        QCOMPARE(std::tuple(large.tSize, large.tChannels, large.sChannels), std::tuple(16, 16, 16));
        QCOMPARE(large.reconstructionWeight, 0.013);
        QVERIFY(presetSettings("classroom", {.holdsDigits = true}, {28, 28, 1}) == presetSettings("classroom"));
    }

    void thePoseFollowsTheLookAndNotTheName() {
        const auto poseFor = [](const char* preset, const DataInfo& data) {
            return presetSettings(preset, data, {28, 28, 1}).pose;
        };
        QCOMPARE(poseFor("best", {.holdsDigits = true}), strokePose);
        QCOMPARE(poseFor("classroom", {.classNames = {"a", "b"}, .look = {Look::Kind::Glyphs}}), strokePose);
        QCOMPARE(poseFor("classroom", {.classNames = {"a", "b"}, .look = {Look::Kind::FlatShapes}}), objectPose);
        QCOMPARE(poseFor("classroom", {.location = "shapes", .classNames = {"a", "b"}}), 0);
        QCOMPARE(poseFor("paper", {.holdsDigits = true}), 0);
    }

    void figuresThatMeanNothingAreFlagged() {
        const Metrics sound{.accuracy = 0.9,
                            .iTY = 2,
                            .iXT = 2.5,
                            .iSTAudit = 0.4,
                            .noiselessLeak = 0.5,
                            .swapAccuracy = 0.95,
                            .swapJudgeAccuracy = 0.9,
                            .chanceAccuracy = 0.1,
                            .iXTCeiling = 6.9,
                            .testCount = 1000};
        const Run run = runWith(presetSettings("classroom"));
        QVERIFY(warningsOf(sound, run).empty());
        Metrics incomplete = sound;
        incomplete.isIncomplete = true;
        VERIFY_CONTAINS(warningsOf(incomplete, run).at(0).source, "incomplete");
        for (const auto& [figure, value, words] : {std::tuple{&Metrics::accuracy, 0.11, "predicts no better"},
                                                   {&Metrics::iTY, -32, "below 0"},
                                                   {&Metrics::swapJudgeAccuracy, 0.11, "means nothing"},
                                                   {&Metrics::variety, 0.01, "blank, or all alike"},
                                                   {&Metrics::iXT, 6.5, "may be higher"}}) {
            Metrics odd = sound;
            odd.*figure = value;
            const bool getsACause = figure == &Metrics::accuracy || figure == &Metrics::variety;
            QCOMPARE(warningsOf(odd, run).size(), getsACause ? 2U : 1U);
            VERIFY_CONTAINS(warningsOf(odd, run).front().source, words);
        }
    }

    void aWarningBlamesTheUsersChangeBeforeTheData() {
        const Metrics guessing{.accuracy = 0.1, .chanceAccuracy = 0.1, .testCount = 1000};
        const auto causeOf = [](const Metrics& metrics, const Run& run) {
            return QString(Error(warningsOf(metrics, run).at(1)).what());
        };
        Settings settings = presetSettings("best");
        VERIFY_CONTAINS(causeOf(guessing, runWith(settings)), "Check the labels");
        VERIFY_CONTAINS(causeOf(guessing, runWith(settings, {{5, "learning_rate", 3}})), "learning_rate is 3");
        settings.steps = 300;
        settings.predictionWeight = 0;
        settings.reconstructionWeight = 0;
        VERIFY_CONTAINS(causeOf(guessing, runWith(settings)), "prediction_weight is 0");
        VERIFY_CONTAINS(causeOf({.variety = 0}, runWith(settings)), "reconstruction_weight is 0");
    }

    void aLeakFromFewSamplesIsOnlyALowerLimit() {
        QVERIFY(whyAtLeast({.iSTAudit = 0, .auditSamples = 400}, &Metrics::iSTAudit));
        QVERIFY(!whyAtLeast({.iSTAudit = 0, .auditSamples = 6000}, &Metrics::iSTAudit));
        QVERIFY(!whyAtLeast({.iTY = 1, .auditSamples = 400}, &Metrics::iTY));
    }

    void badSettingsAreNamed() {
        VERIFY_CONTAINS(errorOf([] { findSetting("lerning_rate"); }), "no setting \"lerning_rate\"");
        VERIFY_CONTAINS(errorOf([] { findSetting("batch_size").check(1); }), "between 2 and 1024, not 1");
        VERIFY_CONTAINS(errorOf([] { findSetting("batch_size").check(2.5); }), "whole number");
        VERIFY_CONTAINS(errorOf([] { findSetting("learning_rate").check(NAN); }), "learning_rate must be");
    }

    void aSettingIsANumberASwitchOrAChoice() {
        QCOMPARE(findSetting("learning_rate").parse("+1e-2"), 0.01);
        QCOMPARE(findSetting("t_simplex").parse("on"), 1.0);
        QCOMPARE(findSetting("t_simplex").parse("0"), 0.0);
        VERIFY_CONTAINS(errorOf([] { std::ignore = findSetting("t_size").parse("on"); }), "needs a number");
        Setting choice = findSetting("seed");
        choice.choices = {{"left"}, {"right"}};
        QCOMPARE(choice.text(choice.parse("right")), "right");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = choice.parse("1"); }), "one of left, right");
    }

    void usersTextStaysText() {
        QCOMPARE(errorOf([] { throw Error(Text{"", "%1 and %2"}.arg("100%2").arg(0.5)); }), "100%2 and 0.5");
    }

    void theWayIsOneSettingWhichClassMapAlsoNames() {
        Settings settings = m_settings;
        for (const auto& [key, text, way] : {std::tuple{"way", "none", Way::NotAtAll},
                                             {"class_map", "on", Way::Bounds},
                                             {"class_map", "off", Way::Critic},
                                             {"independence_weight", "0", Way::NotAtAll},
                                             {"independence_weight", "3", Way::Critic}}) {
            findSetting(key).set(settings, findSetting(key).parse(text));
            QCOMPARE(wayOf(settings), way);
        }
    }

    void trainingMoreRestoresTheRateAndLeavesThePast() {
        const Plan plan(m_settings, {{1000, "steps", 1400}});
        QCOMPARE(plan.lastStep(), 1400);
        QCOMPARE(plan.scheduled(650).rateShare(), 0.5);
        QCOMPARE(plan.scheduled(1000).rateShare(), 1.0);
        QCOMPARE(plan.scheduled(1260).rateShare(), 0.5);
    }

    void aChangeReplacesLaterOnesOfItsKey() {
        Plan plan(m_settings, {{200, "learning_rate", 0.1}, {300, "prediction_weight", 5}});
        plan.change({100, "learning_rate", 0.2});
        QCOMPARE(plan.at(99).learningRate, 0.01);
        QCOMPARE(plan.at(500).learningRate, 0.2);
        QCOMPARE(plan.at(500).predictionWeight, 5.0);
        plan.change({100, "learning_rate", 0.01});
        QCOMPARE(plan.changes().size(), 1U);
    }

    void impossibleChangesAreRefused() {
        Plan plan(m_settings);
        VERIFY_CONTAINS(errorOf([&] { plan.change({5, "t_size", 8}); }), "cannot change during a run");
        VERIFY_CONTAINS(errorOf([&] { plan.change({5, "steps", 10}); }), "not shrink");
        VERIFY_CONTAINS(errorOf([&] { plan.change({1001, "learning_rate", 1}); }), "the run has 1000 steps");
    }
};

REGISTER_TEST(PlanTest)

} // namespace disenib

#include "PlanTest.moc"
