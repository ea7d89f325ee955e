#include "model/core/Settings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

// Reading, checking and writing the value of a setting.
namespace disenib {
namespace {

double parseChoice(const Setting& setting, const std::string& text) {
    const auto found = std::ranges::find(setting.choices, text, &Setting::Choice::name);
    if (found == setting.choices.end()) {
        throw UsageError(translatable("Settings", "%1 takes one of %2, not \"%3\".")
                             .arg(setting.key)
                             .arg(listOf(setting.choices, &Setting::Choice::name))
                             .arg(text));
    }
    return static_cast<double>(found - setting.choices.begin());
}

double parseNumber(const Setting& setting, const std::string& text) {
    std::string_view digits = text;
    if (digits.starts_with('+')) { // from_chars() takes none
        digits.remove_prefix(1);
    }
    const char* end = digits.data() + digits.size();
    double value = 0;
    const std::from_chars_result read = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (read.ec != std::errc() || read.ptr != end) {
        throw UsageError(
            translatable("Settings", "%1 needs a number such as 2 or 0.5, not \"%2\".").arg(setting.key).arg(text));
    }
    setting.check(value);
    return value;
}

} // namespace

double Settings::trainingNoise() const {
    constexpr double smoothingNoise = 0.25;
    return sSigma > 0 ? sSigma : smoothingNoise;
}

Noise Settings::tNoise() const {
    return tSigma > 0 ? Noise::Fixed : findMethod(method).ownNoise;
}

bool Settings::has(Needs needs) const {
    const Method& ownMethod = findMethod(method);
    const Noise noise = tNoise();
    const bool suitsMethod = isMet(needs, Needs::S, ownMethod.hasS) && isMet(needs, Needs::Beta, ownMethod.beta > 0);
    const bool suitsNoise =
        isMet(needs, Needs::NoisyT, noise != Noise::None) && isMet(needs, Needs::SharedNoise, noise == Noise::Shared);
    const bool suitsTarget =
        isMet(needs, Needs::Classes, predictionLoss == 0) && isMet(needs, Needs::Number, predictionLoss > 0);
    return suitsMethod && suitsNoise && suitsTarget;
}

double Setting::get(const Settings& settings) const {
    return std::visit([&](auto field) { return static_cast<double>(settings.*field); }, member) - offset;
}

std::string Setting::text(double value) const {
    if (choices.empty()) {
        return numberText(value);
    }
    return choices.at(static_cast<std::size_t>(value)).name;
}

double Setting::parse(const std::string& text) const {
    if (!choices.empty()) {
        return parseChoice(*this, text);
    }
    if (isSwitch() && (text == "on" || text == "true")) {
        return 1;
    }
    if (isSwitch() && (text == "off" || text == "false")) {
        return 0;
    }
    return parseNumber(*this, text);
}

void Setting::check(double value) const {
    if (std::isnan(value) || value < minimum || value > maximum) {
        throw UsageError(translatable("Settings", "%1 must be between %2 and %3, not %4.")
                             .arg(key)
                             .arg(minimum)
                             .arg(maximum)
                             .arg(value));
    }
    if (isInteger() && value != std::floor(value)) {
        throw UsageError(translatable("Settings", "%1 must be a whole number, not %2.").arg(key).arg(value));
    }
}

void Setting::set(Settings& settings, double value) const {
    check(value);
    std::visit([&]<typename T>(T Settings::*field) { settings.*field = static_cast<T>(value + offset); }, member);
}

} // namespace disenib
