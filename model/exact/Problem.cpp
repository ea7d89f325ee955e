#include "model/exact/Problem.h"

#include <charconv>
#include <cmath>
#include <sstream>

// Reads the choices of a problem from text, for the command line and for lessons.
namespace disenib {
namespace {

double numberUpTo(double most, const std::string& key, const std::string& text) {
    double value = NAN;
    const char* last = text.data() + text.size();
    const bool isNumber = std::from_chars(text.data(), last, value).ptr == last;
    if (!isNumber || std::isnan(value) || value < 0 || value > most) {
        throw UsageError(
            translatable("Exact", "%1 takes a number from 0 to %2, and not \"%3\".").arg(key).arg(most).arg(text));
    }
    return value;
}

} // namespace

void ExactProblem::set(const std::string& key, const std::string& value) {
    constexpr double mostWeight = 100;
    if (key == "label-noise") {
        world.labelNoise = numberUpTo(1, key, value);
    } else if (key == "overlap") {
        world.overlap = numberUpTo(1, key, value);
    } else if (key == "beta") {
        objective.beta = numberUpTo(mostWeight, key, value);
    } else if (key == "objective") {
        if (value != "disenib" && value != "ib") {
            throw UsageError(translatable("Exact", "objective takes disenib or ib, and not \"%1\".").arg(value));
        }
        objective.isBottleneck = value == "ib";
    } else if (key == "s-states") {
        const char* last = value.data() + value.size();
        int count = 0;
        if (std::from_chars(value.data(), last, count).ptr != last || count < 1 || count > mostStatesOfS) {
            throw UsageError(translatable("Exact", "s-states takes a whole number from 1 to %1, and not \"%2\".")
                                 .arg(mostStatesOfS)
                                 .arg(value));
        }
        objective.statesOfS = count;
    } else if (key == "weights") {
        std::vector<double> weights;
        std::istringstream list(value + ',');
        for (std::string item; std::getline(list, item, ',');) {
            weights.push_back(numberUpTo(mostWeight, key, item));
        }
        if (weights.size() != 3) {
            throw UsageError(translatable("Exact", "weights takes three numbers, such as 1,1,0.5."));
        }
        objective.prediction = weights[0];
        objective.reconstruction = weights[1];
        objective.independence = weights[2];
    } else {
        throw UsageError(translatable("Exact", "\"%1\" is none of these: %2.")
                             .arg(key)
                             .arg(std::string("label-noise, overlap, objective, beta, weights, s-states")));
    }
}

std::map<std::string, double> ExactFigures::byKey() const {
    return {{"h_x", hX},   {"h_y", hY},     {"i_xy", iXY}, {"i_xt", iXT},
            {"i_ty", iTY}, {"i_xsy", iXSY}, {"i_st", iST}, {"i_sy", iSY}};
}

} // namespace disenib
