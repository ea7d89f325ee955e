#pragma once

#include "model/live/JobQueue.h"
#include "model/run/Engine.h"

#include <array>
#include <numbers>

// The program's estimates of channels whose information is known, for the Exact page.
namespace disenib {

// Measures in the background, and keeps all that it has measured. It lives on the GUI thread.
class ChannelTrials : public QObject {
    Q_OBJECT

public:
    static constexpr double natsOfADigit = std::numbers::ln10;
    static constexpr std::array<double, 9> truths{0, 1, natsOfADigit, 3.5, 5, 6, 7, 8.5, 10};
    // The live plots use 1,000, and the final figures 10,000.
    static constexpr std::array sampleCounts{10, 30, 100, 300, 1000, 3000, 10'000};

    explicit ChannelTrials(const Engine& engine);

    [[nodiscard]] int sampleCount() const { return m_sampleCount; }
    void setSampleCount(int count); // and measures what is missing for it
    // Of the first `truths`, as far as they have been measured.
    [[nodiscard]] std::vector<ChannelEstimate> estimates() const;

signals:
    void changed();
    void failed(const QString& message);

private:
    void measureNext();

    const Engine& m_engine;
    int m_sampleCount = 1000;
    std::vector<Channel> m_channels;
    std::map<int, std::vector<ChannelEstimate>> m_estimates; // by the number of samples
    JobQueue m_jobs;
};

} // namespace disenib
