#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace shufflescope {

/// Serialised fields, as Hadoop's Writables write them. Not owned.
using Bytes = std::string_view;

struct RecordView {
    Bytes key;
    Bytes value;
};

/// Takes what a mapper or combiner emits. The bytes last only for the call.
class RecordSink {
public:
    virtual ~RecordSink() = default;
    virtual void emitRecord(RecordView record) = 0;
};

/// The records of one group, which can be walked once.
class GroupReader {
public:
    virtual ~GroupReader() = default;
    /// The group's first record until next() is called, then the one that next() last gave.
    [[nodiscard]] virtual RecordView current() const = 0;
    [[nodiscard]] virtual bool hasNext() const = 0;
    /// Requires hasNext(). The first call gives the first record. The bytes last until the next call.
    virtual RecordView next() = 0;
};

/// One cell of an output line. A cell of text may itself hold tabs.
struct OutputCell {
    /// The offset just past the cell; a tab follows unless it is the last.
    std::uint32_t end = 0;
    /// It was printed from a number, so a spreadsheet may treat it as one.
    bool isNumber = false;
};

struct OutputLine {
    /// UTF-8, without the line end.
    std::string_view text;
    std::span<const OutputCell> cells;
};

/// Takes what a reducer writes. The line lasts only for the call.
class LineSink {
public:
    virtual ~LineSink() = default;
    virtual void writeLine(const OutputLine &line) = 0;
};

} // namespace shufflescope
