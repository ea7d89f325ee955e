#include "model/data/Datasets.h"
#include "model/engine/TorchEngine.h"
#include "model/measuring/torch/SwapTest.h"
#include "model/presets/Presets.h"
#include "model/training/NewRun.h"

#include <iostream>

// Trains MNIST's judge of swaps, and prints its weights as bytes. scripts/record.sh starts it.
int main() try {
    using namespace disenib;
    const Measuring measuring;
    const Dataset data = loadDataset(defaultData);
    const Run run = newRun(TorchEngine(), Plan(presetSettings("classroom")), data);
    const Array weights = trainSwapJudge(Networks(run, {}), data, ignoreProgress);
    std::cout.write(weights.bytes().data(), std::ssize(weights.bytes()));
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
