#pragma once

#include "model/methods/Recipe.h"
#include "model/system/ThreadPool.h"

namespace disenib {

// Gets a network's gradients, once nothing else in the step reads its weights, and may then change them. `round`
// counts an estimator's updates from 1, and is 1 for any other network.
using ApplyGradients = std::function<void(const std::string& network, const Parameters& gradients, int round)>;

using RunTasks = std::function<void(std::vector<ThreadPool::Task>)>;

// The gradients that one backward() of the step's weighted terms would give, and the estimators' own. The graph is cut
// at the codes, so that each encoder, term and update is a task. The result is the same however `run` shares them out.
void differentiate(Step& step, const RunTasks& run, const ApplyGradients& apply);

// By name. An input that `outputs` do not depend on is left out. `weights` may be empty for one scalar output.
Parameters gradientsOf(const std::vector<Tensor>& outputs, const Parameters& inputs,
                       const std::vector<Tensor>& weights = {});

Parameters weightsOf(const Networks& networks, const std::string& network);

} // namespace disenib
