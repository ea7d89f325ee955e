#pragma once

#include "model/core/Plan.h"
#include "model/graph/MapGraph.h"
#include "model/networks/Networks.h"

// The training of the class map, which model/graph/MapGraph.h describes.
namespace disenib {

// Fits the map by maximum likelihood, which minimises an upper bound on I(S;C). It sends the encoders no gradient. All
// its state is among the networks' weights, which it changes. One task at a time may call it.
class ClassMap {
public:
    // `classSizes` are the numbers of training samples. A small class gets a smoother map.
    ClassMap(const Networks& networks, std::vector<int> classSizes);

    // For a new run. The map starts as the identity, and the average of E_s as E_s.
    void initialise(const at::Generator& generator) const;
    void makeIdentity() const;

    // Moves the average of E_s towards E_s, whose codes jump about from step to step faster than a map could follow.
    // It may run beside the other calls.
    void averageEncoder(int step, const Schedule& schedule) const;
    // Remembers a batch's codes [B, s_size], each with its predicted class, and brings the whitening up to date. A map
    // that is not on becomes the identity.
    void observe(const Tensor& u, const Tensor& predicted, int step, const Schedule& schedule, bool isOn) const;

    // Of the couplings' loss, on remembered codes.
    [[nodiscard]] Parameters gradients(int step, int round) const;

private:
    [[nodiscard]] Tensor weight(const std::string& name) const { return m_networks.parameters.at(name).detach(); }
    void setLayer(const std::string& name, const Tensor& matrices, const Tensor& biases) const;
    void moveAverage(double share) const;
    void remember(const Tensor& u, const Tensor& predicted, int step, const Schedule& schedule) const;
    void updateWhitening() const;

    const Networks& m_networks;
    std::vector<int> m_classSizes;
    std::vector<Coupling> m_couplings;
};

} // namespace disenib
