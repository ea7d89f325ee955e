#pragma once

#include "model/core/Settings.h"

#include <array>
#include <string>
#include <vector>

namespace disenib {

// The model at one step, on held-out images. Information is in nats. docs/method.md defines each figure.
struct Metrics {
    double step = 0;
    double accuracy = 0;
    double hY = 0;
    double iTY = 0;
    double iXT = 0;
    double iSTCritic = 0;
    double iSTAudit = 0;
    double labelLeakAccuracy = 0;
    double reconstructionMse = 0;

    bool operator==(const Metrics&) const = default;
};

// How much of a true factor's variance a probe recovers from each code.
struct FactorScore {
    std::string name;
    double fromT = 0;
    double fromS = 0;

    bool operator==(const FactorScore&) const = default;
};

// The full evaluation: the whole test split, a fresh probe, and the swap test.
struct Figures : Metrics {
    double swapAccuracy = 0;
    double swapJudgeAccuracy = 0;
    double chanceAccuracy = 0;
    double iXTCeiling = 0;
    double testCount = 0;
    std::vector<FactorScore> factors;

    bool operator==(const Figures&) const = default;
};

// I(X;T) cannot read above the log of the image count, and within a nat of that it reads too low.
inline bool nearCeiling(double iXT, double ceiling) {
    return iXT > ceiling - 1;
}

template <typename Owner> struct Field {
    const char* key; // in JSON, CSV and run files
    double Owner::*member;
    Needs needs = Needs::Nothing; // a method that lacks the figure holds 0, which is never shown
};

inline constexpr std::array<Field<Metrics>, 9> metricFields{{
    {"step", &Metrics::step},
    {"accuracy", &Metrics::accuracy},
    {"h_y", &Metrics::hY},
    {"i_ty", &Metrics::iTY},
    {"i_xt", &Metrics::iXT, Needs::NoisyT},
    {"i_st_critic", &Metrics::iSTCritic, Needs::S},
    {"i_st_audit", &Metrics::iSTAudit, Needs::S},
    {"label_leak_accuracy", &Metrics::labelLeakAccuracy, Needs::S},
    {"reconstruction_mse", &Metrics::reconstructionMse, Needs::S},
}};

inline constexpr auto figureFields = [] {
    std::array<Field<Figures>, metricFields.size() + 5> fields{};
    std::size_t next = 0;
    for (const Field<Metrics>& field : metricFields) {
        fields.at(next++) = {field.key, field.member, field.needs};
    }
    fields.at(next++) = {"swap_accuracy", &Figures::swapAccuracy, Needs::S};
    fields.at(next++) = {"swap_judge_accuracy", &Figures::swapJudgeAccuracy, Needs::S};
    fields.at(next++) = {"chance_accuracy", &Figures::chanceAccuracy};
    fields.at(next++) = {"i_xt_ceiling", &Figures::iXTCeiling};
    fields.at(next++) = {"test_count", &Figures::testCount};
    return fields;
}();

} // namespace disenib
