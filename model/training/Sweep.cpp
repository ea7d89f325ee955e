#include "model/training/Sweep.h"

#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"
#include "model/training/Training.h"

#include <mutex>
#include <numeric>
#include <utility>

namespace disenib {

int Sweep::defaultRunsAtOnce() {
    return std::min(usableCores(), 4); // each holds its snapshots in memory
}

void Sweep::train(const Engine& engine, const Dataset& data, const Progress& progress) const {
    const auto costOf = [](const Settings& run) { return run.steps * (run.has(Needs::S) ? 4.0 : 1.0); };
    const double total = std::transform_reduce(settings.begin(), settings.end(), 0.0, std::plus(), costOf);
    const auto count = static_cast<int>(settings.size());
    std::mutex mutex; // guards `done` and the callbacks
    double done = 0;
    const auto locked = [&](const auto& function, const auto&... arguments) {
        const std::scoped_lock lock(mutex);
        return function(arguments...);
    };

    ThreadPool(std::min(runsAtOnce, count)).forEach(count, [&](int index) {
        Settings fresh = settings[index];
        fresh.threads = 1;
        double last = 0;
        const Progress advance = [&](double fraction) {
            locked([&] { progress((done += (fraction - std::exchange(last, fraction)) * costOf(fresh)) / total); });
        };
        const double trainingShare = measures && fresh.has(Needs::S) ? 0.7 : 1;
        std::optional<Training> training;
        try {
            training.emplace(engine, start ? locked(start, index) : newRun(engine, Plan(fresh), data), data, device);
            while (!training->run().isFinished()) {
                training->advance();
                if (training->run().step() == training->step()) {
                    locked(recorded, index, training->run());
                }
                advance(trainingShare * training->step() / training->run().plan.lastStep());
            }
            if (measures) {
                Run run = training->run();
                run.metrics = engine.evaluate(run, data, stage(advance, trainingShare, 1), {});
                locked(recorded, index, run);
            }
        } catch (const Cancelled&) {
            if (training) {
                training->record();
                locked(recorded, index, training->run());
            }
            throw;
        } catch (const std::exception& failure) {
            locked(failed, index, failure);
        }
        advance(1);
    });
}

} // namespace disenib
