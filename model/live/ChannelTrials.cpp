#include "model/live/ChannelTrials.h"

// Measures one channel at a time, so that the curves grow while the user looks.
namespace disenib {

ChannelTrials::ChannelTrials(const Engine& engine) : m_engine(engine) {
    connect(&m_jobs, &JobQueue::failed, this, &ChannelTrials::failed);
}

void ChannelTrials::setSampleCount(int count) {
    const bool isNew = std::exchange(m_sampleCount, count) != count;
    if (isNew || !m_jobs.isBusy()) {
        m_jobs.cancel();
        measureNext();
        emit changed();
    }
}

std::vector<ChannelEstimate> ChannelTrials::estimates() const {
    return m_estimates.contains(m_sampleCount) ? m_estimates.at(m_sampleCount) : std::vector<ChannelEstimate>();
}

void ChannelTrials::measureNext() {
    const std::size_t index = estimates().size();
    if (index == truths.size()) {
        return;
    }
    const Channel known = index < m_channels.size() ? m_channels[index] : Channel();
    m_jobs.submit([this, &engine = m_engine, index, known, count = m_sampleCount](const JobQueue::Job& job) {
        const Channel channel = known ? known : engine.channel(truths.at(index), job.progress);
        return [=, this, estimate = channel(count, job.progress)] {
            if (!known) {
                m_channels.push_back(channel);
            }
            m_estimates[count].push_back(estimate);
            measureNext();
            emit changed();
        };
    });
}

} // namespace disenib
