#include "core/export/stages_writer.h"

#include "core/record/field_text.h"
#include "core/rules/task_rules.h"
#include "core/storage/output_file.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

namespace shufflescope {
namespace {

/// JSON text that is written as it comes, one item a line, and a list of records on one line.
class JsonText {
public:
    explicit JsonText(QIODevice &out) : m_out(out) {}

    /// `opening` ends in the bracket: `"maps": [`.
    void open(const char *opening)
    {
        item(opening);
        ++m_depth;
        m_isEmpty = true;
    }

    void close(const char *bracket)
    {
        --m_depth;
        write(m_isEmpty ? QByteArray(bracket) : newLine() + bracket);
        m_isEmpty = false;
    }

    void item(const QByteArray &text)
    {
        if (m_depth > 0)
            write(m_isEmpty ? newLine() : ',' + newLine());
        write(text);
        m_isEmpty = false;
    }

    void write(const QByteArray &text)
    {
        if (m_out.write(text) != text.size())
            throw cannotWrite(m_out.objectName(), m_out.errorString());
    }

private:
    [[nodiscard]] QByteArray newLine() const { return '\n' + QByteArray(m_depth, ' '); }

    QIODevice &m_out;
    int m_depth = 0;
    bool m_isEmpty = true;
};

class StagesWriter final : public Observer {
public:
    StagesWriter(RecordTexts textsOf, QIODevice &out) : m_textsOf(std::move(textsOf)), m_json(out) {}

    void jobStarted(JobCode &code) override
    {
        m_json.open("{");
        m_json.open(R"("maps": [)");
        m_mapsLeft = std::ssize(code.plan().splits);
        m_reducersLeft = code.plan().reducers;
        closeListsThatAreDone();
    }

    void mapStarted(int /*map*/) override
    {
        m_spills = 0;
        m_json.open("{");
        m_json.open(R"("spills": [)");
    }

    void spillStarted(SpillCause /*cause*/) override
    {
        ++m_spills;
        m_comparisons = 0;
        m_onlySpill.clear();
        m_json.open("{");
    }

    void slotsCompared(int /*a*/, int /*b*/, SortMove /*move*/, const Verdict & /*verdict*/) override
    {
        ++m_comparisons;
    }

    void segmentStarted(SegmentName name, int partition) override
    {
        m_kind = name.kind;
        if (m_kind == SegmentName::Kind::Pass)
            return;
        if (partition == 0 && m_kind == SegmentName::Kind::Spill) {
            m_json.item(R"("comparisons": )" + QByteArray::number(m_comparisons));
            m_json.open(R"("partitions": [)");
        } else if (partition == 0) {
            openOutput();
        }
        if (m_spills == 1)
            m_onlySpill.emplace_back();
        openList();
    }

    void recordWritten(RecordView record) override
    {
        if (m_kind == SegmentName::Kind::Pass)
            return;
        const QByteArray text = listed(record);
        m_json.write(text);
        if (m_spills == 1)
            m_onlySpill.back() += text;
    }

    void segmentEnded(qint64 /*bytes*/) override
    {
        if (m_kind != SegmentName::Kind::Pass)
            m_json.write("]");
    }

    void spillEnded() override { closeListAndObject(); }

    void mapEnded() override
    {
        if (m_spills == 1) {
            openOutput();
            for (const QByteArray &records : std::exchange(m_onlySpill, {}))
                m_json.item('[' + records + ']');
        }
        closeListAndObject();
        --m_mapsLeft;
        closeListsThatAreDone();
    }

    void reducerStarted(int /*reducer*/) override
    {
        m_json.open("{");
        m_json.open(R"("groups": [)");
    }

    void callStarted() override
    {
        if (m_isReducing)
            openList();
    }

    void valueTaken(RecordView record, bool /*skipped*/) override
    {
        if (m_isReducing)
            m_json.write(listed(record));
    }

    void callEnded() override
    {
        if (m_isReducing)
            m_json.write("]");
    }

    void reducerEnded() override
    {
        closeListAndObject();
        --m_reducersLeft;
        closeListsThatAreDone();
    }

private:
    /// A job may have no maps, or no reducers.
    void closeListsThatAreDone()
    {
        if (m_mapsLeft == 0 && !std::exchange(m_isReducing, true)) {
            m_json.close("]");
            m_json.open(R"("reducers": [)");
        }
        if (m_isReducing && m_reducersLeft == 0) {
            closeListAndObject();
            m_json.write("\n");
        }
    }

    void openOutput()
    {
        m_json.close("]");
        m_json.open(R"("output": [)");
    }

    void closeListAndObject()
    {
        m_json.close("]");
        m_json.close("}");
    }

    void openList()
    {
        m_json.item("[");
        m_listIsEmpty = true;
    }

    /// The record as the next string of the open list.
    QByteArray listed(RecordView record)
    {
        const QStringList fields = m_textsOf(record);
        const QByteArray array = QJsonDocument(QJsonArray{fields.join(u'\t')}).toJson(QJsonDocument::Compact);
        return (std::exchange(m_listIsEmpty, false) ? "" : ",") + array.mid(1, array.size() - 2);
    }

    RecordTexts m_textsOf;
    JsonText m_json;
    int m_spills = 0;
    qint64 m_comparisons = 0;
    SegmentName::Kind m_kind = SegmentName::Kind::Spill;
    /// The lists of the first spill, which are the map's output too unless another spill follows.
    std::vector<QByteArray> m_onlySpill;
    bool m_listIsEmpty = true;
    qsizetype m_mapsLeft = 0;
    int m_reducersLeft = 0;
    bool m_isReducing = false;
};

} // namespace

std::unique_ptr<Observer> newStagesWriter(const Job &job, QIODevice &out)
{
    struct Reader {
        CompiledJob compiled;
        /// Only a class that stores itself can tell what its bytes mean.
        std::unique_ptr<snippets::Machine> machine = compiled.storesItself() ? compiled.program->newMachine() : nullptr;
    };
    const auto reader = std::make_shared<Reader>(Reader{CompiledJob(job)});
    if (reader->machine)
        reader->machine->expectStoredBytes();
    const auto textsOf = [&job, reader](RecordView record) {
        return reader->machine
                   ? reader->machine->textsOf(record.key, true) + reader->machine->textsOf(record.value, false)
                   : fieldTexts(job.key, record.key) + fieldTexts(job.value, record.value);
    };
    return newStagesWriter(textsOf, out);
}

std::unique_ptr<Observer> newStagesWriter(RecordTexts textsOf, QIODevice &out)
{
    return std::make_unique<StagesWriter>(std::move(textsOf), out);
}

} // namespace shufflescope
