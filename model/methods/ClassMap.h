#pragma once

#include "model/core/Plan.h"
#include "model/graph/MapGraph.h"
#include "model/graph/torch/Networks.h"

namespace disenib {

// Fits the class map by maximum likelihood, which minimises an upper bound on I(S;T). It sends the encoders no
// gradient. All its state is among the networks' weights, which it changes. One task at a time may call it.
class ClassMap {
public:
    // `classSizes` are the numbers of training samples. A small class gets a smoother map.
    ClassMap(const Networks& networks, std::vector<int> classSizes);

    // Makes the map the identity. With a generator, it also draws the couplings' first weights.
    void reset(const std::optional<at::Generator>& generator = {}) const;

    // Moves the average of E_s towards E_s, whose codes jump about from step to step faster than a map could follow.
    // It may run beside the other calls.
    void averageEncoder(int step, const Schedule& schedule) const;
    // Remembers a batch's codes, each with its predicted class, and brings the whitening up to date. A map that
    // is not on becomes the identity.
    void observe(const Tensor& u, const Tensor& predicted, int step, const Schedule& schedule, bool isOn) const;

    // Of the couplings' loss, on remembered codes.
    [[nodiscard]] Parameters gradients(int step, int round) const;

private:
    [[nodiscard]] Tensor weight(const std::string& name) const { return m_networks.parameters.at(name).detach(); }
    void whiten() const;

    const Networks& m_networks;
    std::vector<int> m_classSizes;
    std::vector<Coupling> m_couplings;
};

// The s of each code u, by the map of its class among `classes`. It gives no gradient.
Tensor mappedCodes(const Networks& networks, const Tensor& u, const Tensor& classes);
// The reverse: the u of each s.
Tensor unmappedCodes(const Networks& networks, const Tensor& s, const Tensor& classes);

} // namespace disenib
