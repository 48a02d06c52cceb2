#include "core/rules/first_rows.h"

namespace shufflescope {
namespace {

class ShortenedReader final : public RowReader {
public:
    ShortenedReader(std::unique_ptr<RowReader> whole, qint64 rows) : m_whole(std::move(whole)), m_rowsLeft(rows) {}

    const Row *next() override { return m_rowsLeft-- > 0 ? m_whole->next() : nullptr; }
    [[nodiscard]] qint64 lineNumber() const override { return m_whole->lineNumber(); }
    [[nodiscard]] qint64 offset() const override { return m_whole->offset(); }
    [[nodiscard]] qint64 bytesRead() const override { return m_whole->bytesRead(); }

private:
    std::unique_ptr<RowReader> m_whole;
    qint64 m_rowsLeft;
};

class ShortenedInput final : public Input {
public:
    ShortenedInput(std::unique_ptr<Input> whole, qint64 rows, const Cancellation &cancellation)
        : m_whole(std::move(whole))
    {
        for (int split = 0; split < std::ssize(m_whole->splits()) && rows > 0; ++split) {
            const auto reader = m_whole->read(split);
            qint64 &kept = m_rows.emplace_back(0);
            for (; kept < rows && reader->next(); ++kept)
                cancellation.throwIfRequested();
            rows -= kept;
            Split &shortened = m_splits.emplace_back(m_whole->splits()[split]);
            if (reader->bytesRead() < shortened.bytes) {
                shortened.bytes = reader->bytesRead();
                shortened.end = Split::End::AtRows;
                shortened.limit = kept;
            }
        }
    }

    [[nodiscard]] const std::vector<Split> &splits() const override { return m_splits; }
    [[nodiscard]] const std::vector<Message> &notes() const override { return m_whole->notes(); }
    [[nodiscard]] std::unique_ptr<RowReader> read(int split) const override
    {
        return std::make_unique<ShortenedReader>(m_whole->read(split), m_rows[split]);
    }

private:
    std::unique_ptr<Input> m_whole;
    std::vector<Split> m_splits;
    std::vector<qint64> m_rows;
};

} // namespace

std::unique_ptr<Input> firstRows(std::unique_ptr<Input> whole, qint64 rows, const Cancellation &cancellation)
{
    return std::make_unique<ShortenedInput>(std::move(whole), rows, cancellation);
}

} // namespace shufflescope
