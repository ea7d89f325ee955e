#include "model/core/Study.h"

#include "model/core/Crew.h"
#include "model/core/Training.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace disenib {

void trainAll(const Engine& engine, const std::vector<Settings>& plans, const Dataset& data, bool measure,
              const std::function<void(int, const Run&)>& report, const Progress& progress) {
    constexpr int mostAtOnce = 4; // each holds its snapshots
    const auto costOf = [](const Settings& plan) { return plan.steps * (plan.has(Needs::S) ? 4.0 : 1.0); };
    const double total = std::transform_reduce(plans.begin(), plans.end(), 0.0, std::plus(), costOf);
    std::mutex mutex; // guards `done` and the two callbacks
    double done = 0;

    Crew(std::min(usableCores(), mostAtOnce)).forEach(static_cast<int>(plans.size()), [&](int index) {
        Settings settings = plans[index];
        settings.threads = 1;
        const Progress advance = [&, last = 0.0](double fraction) mutable {
            const std::scoped_lock lock(mutex);
            done += (fraction - std::exchange(last, fraction)) * costOf(settings);
            progress(done / total);
        };
        const auto publish = [&](const Run& run) {
            const std::scoped_lock lock(mutex);
            report(index, smallCopy(run));
        };
        const double trainingShare = measure && settings.has(Needs::S) ? 0.8 : 1;
        Training training(engine, newRun(Plan(settings), data), data);
        try {
            while (training.step() < settings.steps) {
                training.advance();
                advance(trainingShare * training.step() / settings.steps);
                if (training.run().step() == training.step()) {
                    publish(training.run());
                }
            }
        } catch (const Diverged&) {
            advance(1);
            publish(training.run());
            return;
        }
        if (measure) {
            Run run = training.run();
            run.figures = engine.evaluate(run, data, [&](double part) { advance(std::lerp(trainingShare, 1, part)); });
            publish(run);
        }
    });
}

} // namespace disenib
