#pragma once

#include "core/findings/project/map_log.h"
#include "core/project/job_probe.h"

namespace shufflescope::checks {

/// The run of one job of a project. All its code is run on copies of the program, so no check can disturb another, or
/// the jobs that follow. Of a job without reducers, only maps() and outline() may be asked for.
class CopiedRun final : public CheckedRun {
public:
    /// `start` is the job as it was before its first task, and must outlive this. `whole` is its trace, or null.
    CopiedRun(JobCopy &start, std::shared_ptr<const Trace> whole, Cancellation stop, JobChanges changes = {});
    ~CopiedRun() override;

    [[nodiscard]] const MapLog &maps() const { return m_maps; }
    /// Of the job as its maps have left it.
    [[nodiscard]] JobProbe &probe() const;
    /// The record that was emitted next after that moment, if there is one.
    [[nodiscard]] std::vector<CitedRecord> citeAt(const MapMoment &moment) const;

    [[nodiscard]] const JobOutline &outline() const override { return m_outline; }
    [[nodiscard]] int reducers() const override { return m_start.job().plan().reducers; }
    [[nodiscard]] const RecordPart &keys() const override;
    [[nodiscard]] const RecordPart &values() const override;
    [[nodiscard]] RecordFields describe(RecordView record) const override;
    [[nodiscard]] std::shared_ptr<const KeyOrder> newOrder(CodePlace place) const override;
    /// They are found by trying keys in which one field is another key's.
    [[nodiscard]] std::vector<int> fieldsRead(CodePlace place) const override;
    [[nodiscard]] std::optional<std::vector<int>> tellingFields(CodePlace) const override { return std::nullopt; }
    [[nodiscard]] size_t mostKeysPaired() const override { return 500; }
    [[nodiscard]] bool partsOnPurpose(RecordView a, RecordView b) const override;
    void forEachEmitted(const std::function<bool(const Emitted &)> &visit) const override { m_maps.forEach(visit); }
    [[nodiscard]] const ReducerInputs *uncombined() override;
    [[nodiscard]] const std::optional<Error> &sortFailure() const override { return m_sortFailure; }
    [[nodiscard]] std::unique_ptr<const ReducerInputs> shuffled(std::optional<qint64> bufferBytes) const override;
    void combine(GroupStream &groups, RecordSink &out) const override;
    void reduce(GroupStream &groups, LineSink &out) const override;
    [[nodiscard]] std::unique_ptr<ReduceReplay> replay(const ReducerInputs &inputs, int reducer,
                                                       const Variation &variation) const override;

private:
    class LeafPart;

    [[nodiscard]] bool reducesAlikeApart(RecordView a, RecordView b) const;

    JobCopy &m_start;
    JobOutline m_outline;
    MapLog m_maps;
    // These are made when they are first needed.
    mutable std::shared_ptr<JobProbe> m_probe;
    mutable std::unique_ptr<LeafPart> m_keys;
    mutable std::unique_ptr<LeafPart> m_values;
    mutable std::map<CodePlace, std::vector<int>> m_fieldsRead;
    std::unique_ptr<const ReducerInputs> m_uncombined;
    std::optional<Error> m_sortFailure;
};

} // namespace shufflescope::checks
