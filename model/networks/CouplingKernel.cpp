#include "model/networks/CouplingKernel.h"

// A coupling's loops. Coupling::reach gives the formula of its scale.
namespace disenib {
namespace {

// hidden = relu(weight · x[given] + bias), with the class's own units.
KERNEL_HELPER void runHiddenLayer(CouplingKernel& layer, const Lanes& x, std::int64_t firstUnit) {
    const Shape& given = layer.coupling.given;
    const float* weight = layer.weights[CouplingKernel::HiddenWeight].data_ptr<float>() + firstUnit * std::ssize(given);
    const float* bias = layer.weights[CouplingKernel::HiddenBias].data_ptr<float>() + firstUnit;
    for (Lane& unit : layer.hidden) {
        Lane sum;
        sum.fill(*bias++);
        for (const std::int64_t dimension : given) {
            addScaled(sum, *weight++, x[dimension]);
        }
        copyWherePositive(unit, sum, sum);
    }
}

// outputs = weight · hidden + bias.
KERNEL_HELPER void runOutputLayer(CouplingKernel& layer, std::int64_t firstUnit) {
    const std::int64_t width = layer.coupling.width;
    const std::int64_t allUnits = layer.weights[CouplingKernel::OutputWeight].size(1);
    const float* weight = layer.weights[CouplingKernel::OutputWeight].data_ptr<float>() + firstUnit;
    const float* bias = layer.weights[CouplingKernel::OutputBias].data_ptr<float>();
    for (Lane& output : layer.outputs) {
        Lane sum;
        sum.fill(*bias++);
        for (int unit = 0; unit < width; ++unit) {
            addScaled(sum, weight[unit], layer.hidden[unit]);
        }
        output = sum;
        weight += allUnits;
    }
}

KERNEL_HELPER void scaleAndShift(CouplingKernel& layer, Lanes& x, bool isInverse) {
    const Shape& moved = layer.coupling.moved;
    const auto reach = static_cast<float>(layer.coupling.reach);
    for (std::size_t index = 0; index < moved.size(); ++index) {
        Lane& values = x[moved[index]];
        const Lane& r = layer.outputs[index];
        const Lane& shift = layer.outputs[moved.size() + index];
        layer.before[index] = values;
#pragma omp simd
        for (int i = 0; i < laneSize; ++i) {
            const float norm = std::sqrt(1 + r[i] * r[i]);
            const float scale = (norm + reach * r[i]) / (norm - reach * r[i]);
            values[i] = isInverse ? (values[i] - shift[i]) / scale : values[i] * scale + shift[i];
        }
    }
}

FOR_EACH_PROCESSOR void runCoupling(CouplingKernel& layer, Lanes& x, std::int64_t label, bool isInverse) {
    const std::int64_t firstUnit = label * layer.coupling.width;
    runHiddenLayer(layer, x, firstUnit);
    runOutputLayer(layer, firstUnit);
    scaleAndShift(layer, x, isInverse);
}

// Restores the moved dimensions of x, scales their gradients, and replaces the layer's outputs with their gradients.
KERNEL_HELPER void scaleAndShiftBackward(CouplingKernel& layer, Lanes& x, Lanes& ofX) {
    const Shape& moved = layer.coupling.moved;
    const auto reach = static_cast<float>(layer.coupling.reach);
    for (std::size_t index = 0; index < moved.size(); ++index) {
        Lane& before = x[moved[index]];
        Lane& gradient = ofX[moved[index]];
        Lane& r = layer.outputs[index];
        Lane& ofShift = layer.outputs[moved.size() + index];
        before = layer.before[index];
        ofShift = gradient;
#pragma omp simd
        for (int i = 0; i < laneSize; ++i) {
            const float inverseNorm = 1 / std::sqrt(1 + r[i] * r[i]);
            const float q = reach * r[i] * inverseNorm;
            gradient[i] *= (1 + q) / (1 - q);
            const float ofLogScale = gradient[i] * before[i] - 1; // the -1 is from -log det
            r[i] = ofLogScale * 2 * reach / (1 - q * q) * inverseNorm * inverseNorm * inverseNorm;
        }
    }
}

// From the outputs' gradients back through both layers, one hidden unit at a time.
KERNEL_HELPER void runLayersBackward(CouplingKernel& layer, const Lanes& x, Lanes& ofX, std::int64_t firstUnit) {
    const Shape& given = layer.coupling.given;
    const Lanes& ofOutputs = layer.outputs;
    const std::int64_t allUnits = layer.weights[CouplingKernel::OutputWeight].size(1);
    const float* hiddenWeight = layer.weights[CouplingKernel::HiddenWeight].data_ptr<float>();
    const float* outputWeight = layer.weights[CouplingKernel::OutputWeight].data_ptr<float>();
    const auto [ofHiddenWeight, ofHiddenBias, ofOutputWeight, ofOutputBias] = layer.gradients;
    Lane ones;
    ones.fill(1);

    for (std::size_t output = 0; output < ofOutputs.size(); ++output) {
        ofOutputBias[output] += dotOf(ofOutputs[output], ones);
    }
    std::int64_t unit = firstUnit;
    for (const Lane& hidden : layer.hidden) {
        Lane ofUnit{};
        std::int64_t place = unit; // down the unit's column of the output layer
        for (const Lane& ofOutput : ofOutputs) {
            ofOutputWeight[place] += dotOf(ofOutput, hidden);
            addScaled(ofUnit, outputWeight[place], ofOutput);
            place += allUnits;
        }
        copyWherePositive(ofUnit, ofUnit, hidden);
        ofHiddenBias[unit] += dotOf(ofUnit, ones);
        place = unit * std::ssize(given); // along its row of the hidden layer
        for (const std::int64_t dimension : given) {
            ofHiddenWeight[place] += dotOf(ofUnit, x[dimension]);
            addScaled(ofX[dimension], hiddenWeight[place], ofUnit);
            ++place;
        }
        ++unit;
    }
}

FOR_EACH_PROCESSOR void runCouplingBackward(CouplingKernel& layer, Lanes& x, Lanes& ofX, std::int64_t label) {
    scaleAndShiftBackward(layer, x, ofX);
    runLayersBackward(layer, x, ofX, label * layer.coupling.width);
}

} // namespace

CouplingKernel::CouplingKernel(Coupling description, const Parameters& parameters, std::int64_t classCount,
                               std::int64_t size)
    : coupling(std::move(description)) {
    for (std::size_t place = 0; place < weights.size(); ++place) {
        weights[place] = parameters.at(coupling.name + endings[place]).cpu();
    }
    const std::int64_t units = classCount * coupling.width;
    TORCH_CHECK(weights[HiddenWeight].sizes() == Shape({units, std::ssize(coupling.given)}) &&
                    weights[OutputWeight].sizes() == Shape({2 * std::ssize(coupling.moved), units}) &&
                    std::ranges::max(coupling.given) < size && std::ranges::max(coupling.moved) < size,
                "unknown kind of class map");
    before.resize(coupling.moved.size());
    hidden.resize(coupling.width);
    outputs.resize(2 * coupling.moved.size());
}

void CouplingKernel::forward(Lanes& x, int label) {
    runCoupling(*this, x, label, /*isInverse=*/false);
}

void CouplingKernel::inverse(Lanes& x, int label) {
    runCoupling(*this, x, label, /*isInverse=*/true);
}

void CouplingKernel::backward(Lanes& x, Lanes& ofX, int label) {
    runCouplingBackward(*this, x, ofX, label);
}

} // namespace disenib
