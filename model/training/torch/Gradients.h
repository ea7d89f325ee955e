#pragma once

#include "model/methods/Recipe.h"
#include "model/system/ThreadPool.h"

// Turns a step's objective into gradients, as tasks that threads can share.
namespace disenib {

// The networks that are being trained. It refers to them, and to their class map if they have one.
struct TrainedNetworks {
    explicit TrainedNetworks(const Networks& all, const ClassMap* classMap = nullptr);

    const Networks& networks;
    const ClassMap* map;
    std::map<std::string, Parameters> weights; // of each network
};

// Gets a network's gradients, once nothing else in the step reads its weights, and may then change them. `round`
// counts an estimator's updates from 1, and is 1 for any other network.
using ApplyGradients = std::function<void(const std::string& network, const Parameters& gradients, int round)>;

using RunTasks = std::function<void(std::vector<ThreadPool::Task>)>;

// The gradients that one backward() of the weighted terms would give, and the estimators' own. The graph is cut at the
// codes, so that each encoder, term and update is a task. The result is the same however `run` shares them out.
void differentiate(Objective objective, const StepInfo& info, const TrainedNetworks& trained, const RunTasks& run,
                   const ApplyGradients& apply);

// By name. An input that `outputs` do not depend on is left out. `weights` may be empty for one scalar output.
Parameters gradientsOf(const std::vector<Tensor>& outputs, const Parameters& inputs,
                       const std::vector<Tensor>& weights = {});

Parameters weightsOf(const Networks& networks, const std::string& network);

} // namespace disenib
