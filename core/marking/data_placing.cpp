#include "core/marking/data_placing.h"

#include <QSet>

#include <numeric>
#include <set>

namespace shufflescope::marking {
namespace {

QString nameWithinRoot(const GivenFile &file)
{
    return file.source.path == file.root ? ownNameOf(file) : file.source.path.sliced(file.root.size() + 1);
}

/// Indexes into the data.
using FileGroup = std::vector<size_t>;

class DataPlacer {
public:
    DataPlacer(const GivenData &data, int arrangement) : m_data(data), m_arrangement(arrangement) {}

    PlacedData place(const std::vector<WantedPath> &wanted)
    {
        const auto isFirstInput = [](const WantedPath &path) { return path.isInput && !path.isLate; };
        const bool hasOneInput = std::ranges::count_if(wanted, isFirstInput) == 1;
        std::vector<WantedPath> inputs;
        std::vector<WantedPath> others;
        for (const WantedPath &path : wanted) {
            // A student's only input may be named as one of several files just by chance.
            if (!give(path, namesakesOf(path, !(hasOneInput && isFirstInput(path)))))
                (path.isInput ? inputs : others).push_back(path);
        }
        arrange(others, singly(unused([](const GivenFile &file) { return !file.job; })));
        const auto isOfFirstJob = [](const GivenFile &file) { return file.job == 0; };
        if (const auto only = std::ranges::find_if(inputs, isFirstInput); hasOneInput && only != inputs.end()) {
            FileGroup files = unused(isOfFirstJob);
            // A program that joins in the map reads one of the input's files by itself.
            if (files.size() > 1 && !others.empty())
                files = afterArranging(others, singly(files), isOfFirstJob);
            give(*only, files.empty() ? matching(isOfFirstJob) : files);
            inputs.erase(only);
        }
        const FileGroup left = unused([](const GivenFile &file) { return file.job.has_value(); });
        arrange(inputs, byRoot(left).size() < inputs.size() ? singly(left) : byRoot(left));
        arrange(inputs, singly(unused([](const GivenFile &) { return true; })));
        // A driver may read its only input before it starts a job.
        if (m_data.size() == 1 && m_placed.files.empty() && !others.empty())
            give(others.front(), {0});
        return std::move(m_placed);
    }

private:
    using Test = std::function<bool(const GivenFile &)>;

    [[nodiscard]] FileGroup matching(const Test &test) const
    {
        FileGroup files;
        for (size_t index = 0; index < m_data.size(); ++index) {
            if (test(m_data[index]))
                files.push_back(index);
        }
        return files;
    }

    [[nodiscard]] FileGroup unused(const Test &test) const
    {
        FileGroup files = matching(test);
        std::erase_if(files, [&](size_t index) { return m_used.contains(index); });
        return files;
    }

    static std::vector<FileGroup> singly(const FileGroup &files)
    {
        std::vector<FileGroup> groups;
        for (const size_t index : files)
            groups.push_back({index});
        return groups;
    }

    [[nodiscard]] std::vector<FileGroup> byRoot(const FileGroup &files) const
    {
        std::vector<FileGroup> groups;
        for (const size_t index : files) {
            const auto same = std::ranges::find(groups, m_data[index].root,
                                                [&](const FileGroup &group) { return m_data[group.front()].root; });
            (same == groups.end() ? groups.emplace_back() : *same).push_back(index);
        }
        return groups;
    }

    [[nodiscard]] FileGroup namesakesOf(const WantedPath &wanted, bool mayBeOneFile) const
    {
        const QString path = java::FileSystem::normalPath(wanted.path);
        const auto isNamed = [&](const QString &name) {
            return name.compare(lastNameOf(path), Qt::CaseInsensitive) == 0;
        };
        if (FileGroup same = matching([&](const GivenFile &file) { return file.root == path; }); !same.empty())
            return same;
        const auto roots = byRoot(matching([&](const GivenFile &file) { return isNamed(lastNameOf(file.root)); }));
        if (roots.size() == 1 && (wanted.isInput || roots.front().size() == 1))
            return roots.front();
        const FileGroup files = matching([&](const GivenFile &file) { return isNamed(ownNameOf(file)); });
        return mayBeOneFile && files.size() == 1 ? files : FileGroup();
    }

    /// Gives the groups to the paths in turn, and leaves in `paths` those for which there is none.
    void arrange(std::vector<WantedPath> &paths, const std::vector<FileGroup> &groups)
    {
        constexpr size_t mostArranged = 3;
        if (paths.empty())
            return;
        std::vector<size_t> order(groups.size());
        std::iota(order.begin(), order.end(), 0);
        const auto end = order.begin() + static_cast<qsizetype>(std::min(order.size(), mostArranged));
        const int ways = order.size() >= mostArranged ? 6 : std::max(1, static_cast<int>(order.size()));
        for (int turn = m_arrangement / m_placed.arrangements % ways; turn > 0; --turn)
            std::next_permutation(order.begin(), end);
        m_placed.arrangements *= ways;
        for (size_t index = 0; index < order.size() && !paths.empty(); ++index) {
            give(paths.front(), groups[order[index]]);
            paths.erase(paths.begin());
        }
    }

    FileGroup afterArranging(std::vector<WantedPath> &paths, const std::vector<FileGroup> &groups, const Test &test)
    {
        arrange(paths, groups);
        return unused(test);
    }

    bool give(const WantedPath &wanted, const FileGroup &files)
    {
        const QString path = java::FileSystem::normalPath(wanted.path);
        for (const size_t index : files) {
            const GivenFile &file = m_data[index];
            BoundPath bound = file.source;
            // Only its own name says that a file is packed.
            const bool isFile = files.size() == 1 && lastNameOf(path).contains(u'.') &&
                                ownNameOf(file).endsWith(u".gz") == path.endsWith(u".gz");
            if (!wanted.isInput ? files.size() == 1 : path == file.root ? path == file.source.path : isFile)
                bound.path = wanted.path;
            else
                bound.path = freePath(wanted.path, nameWithinRoot(file),
                                      [&](const QString &place) { return m_paths.contains(place); });
            m_paths += bound.path;
            m_placed.files.push_back(std::move(bound));
            m_used.insert(index);
        }
        return !files.empty();
    }

    const GivenData &m_data;
    int m_arrangement;
    PlacedData m_placed;
    std::set<size_t> m_used;
    QSet<QString> m_paths;
};

} // namespace

PlacedData placeData(const GivenData &data, const std::vector<WantedPath> &wanted, int arrangement)
{
    return DataPlacer(data, arrangement).place(wanted);
}

} // namespace shufflescope::marking
