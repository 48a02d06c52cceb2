#include "app/window/inspection/part_view.h"

#include "app/window/session/preferences.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/inspection/record_bytes.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr qint64 mostBytesOfRun = 48;
constexpr qsizetype mostRows = 60;
constexpr qsizetype mostChanges = 6;
constexpr qsizetype longestValue = 60;

/// Indexes of runs, or -1.
struct Row {
    int written = -1;
    int read = -1;
};

/// Runs stand side by side if the read one starts within the written one.
std::vector<Row> rowsOf(const PartBytes &part)
{
    std::vector<Row> rows;
    int read = 0;
    for (int written = 0; written < std::ssize(part.written); ++written) {
        rows.push_back({written});
        for (; read < std::ssize(part.read) && part.read[read].begin < part.written[written].end; ++read)
            (rows.back().read < 0 ? rows.back() : rows.emplace_back()).read = read;
    }
    for (; read < std::ssize(part.read); ++read)
        rows.push_back({-1, read});
    return rows;
}

Message rangeOf(const ByteRun &run)
{
    if (run.end == run.begin)
        return Message("Bytes", "no bytes");
    const Message range = run.end == run.begin + 1 ? Message("Bytes", "byte %1").arg(run.begin)
                                                   : Message("Bytes", "bytes %1–%2").arg(run.begin).arg(run.end - 1);
    return run.lengthBytes > 0 ? Message("Bytes", "%1; the length is underlined").arg(range) : range;
}

Message meaningOf(const ByteRun &run, bool isWritten)
{
    if (run.fails)
        return Message("Bytes", "fails");
    QStringList sides = {run.value, run.fields.join(u", "_s)};
    sides.removeAll(QString());
    if (isWritten)
        std::ranges::reverse(sides);
    return Message::verbatim(sides.join(isWritten ? u" = "_s : u" → "_s));
}

class PartView : public QWidget {
public:
    PartView(Workbench &workbench, const PartBytes &part, bool isKey)
        : m_workbench(workbench), m_theme(workbench.preferences().theme()), m_grid(new QGridLayout(this))
    {
        setObjectName(isKey ? u"keyBytes"_s : u"valueBytes"_s);
        m_grid->setContentsMargins({});
        m_grid->setSpacing(4);
        m_grid->setColumnStretch(0, 1);
        m_grid->setColumnStretch(1, 1);
        addLine((isKey ? Message("Bytes", "The key: %1 (bytes: %2)") : Message("Bytes", "The value: %1 (bytes: %2)"))
                    .arg(part.className)
                    .arg(part.bytes.size()),
                WidgetLook::Heading);
        addVerdict(part);
        if (!part.written.empty() || !part.read.empty())
            addRuns(part);
    }

private:
    QLabel *addLine(const Message &text, WidgetLook look)
    {
        QLabel *label = paragraph(text, look);
        m_grid->addWidget(label, m_grid->rowCount(), 0, 1, 2);
        return label;
    }

    void addVerdict(const PartBytes &part)
    {
        if (part.parting)
            addLine(part.parting->sentence, WidgetLook::Warning)->setObjectName(u"parting"_s);
        else if (part.bytes.empty() && part.changed.empty())
            addLine(Message("Bytes", "It writes nothing, and reads nothing."), WidgetLook::Muted);
        else if (part.changed.empty() && part.changedByReuse.empty())
            addLine(Message("Bytes", "readFields takes all that write made."), WidgetLook::Success);
        if (part.failure) {
            const Error &failure = *part.failure;
            addLine(failure.javaException.isEmpty() ? failure.message : Message::verbatim(failure.javaException),
                    WidgetLook::Danger);
            if (QPushButton *link = linkTo(failure.location); link && (part.read.empty() || !part.read.back().fails))
                m_grid->addWidget(link, m_grid->rowCount(), 0, Qt::AlignLeft);
            else
                delete link;
            return;
        }
        addChanges(part, part.changed, Message("Bytes", "%1 is “%2” before write, and “%3” after readFields."));
        addChanges(part, part.changedByReuse,
                   Message("Bytes", "Hadoop reads every record into the same object. %1 is “%2” after one readFields, "
                                    "but “%3” after a second on the same bytes."));
    }

    void addChanges(const PartBytes &part, std::span<const ChangedField> fields, const Message &sentence)
    {
        for (const ChangedField &field : fields.first(std::min<size_t>(fields.size(), mostChanges))) {
            addLine(sentence.arg(field.name.isEmpty() ? part.className : field.name)
                        .arg(cutShort(field.before, longestValue))
                        .arg(cutShort(field.after, longestValue)),
                    WidgetLook::Danger);
        }
    }

    void addRuns(const PartBytes &part)
    {
        const int heads = m_grid->rowCount();
        m_grid->addWidget(paragraph(Message("Bytes", "What write made"), WidgetLook::Muted), heads, 0);
        m_grid->addWidget(paragraph(Message("Bytes", "What readFields took, into a new object"), WidgetLook::Muted),
                          heads, 1);
        const std::vector<Row> rows = rowsOf(part);
        const auto parted = std::ranges::find_if(rows, [&](const Row &row) {
            return part.parting && (row.written >= 0 ? part.written[row.written] : part.read[row.read]).end >
                                       std::min(part.parting->begin, std::ssize(part.bytes) - qint64{1});
        });
        // Of a long list, the rows around the parting matter.
        const bool isLong = std::ssize(rows) > mostRows && parted != rows.end();
        const qsizetype first = isLong ? std::max<qsizetype>(0, parted - rows.begin() - 3) : 0;
        const qsizetype end = std::min<qsizetype>(first + mostRows, std::ssize(rows));
        if (end - first < std::ssize(rows)) {
            addLine(Message("Bytes", "Only rows %1 to %2 of %3 are shown.").arg(first + 1).arg(end).arg(rows.size()),
                    WidgetLook::Muted);
        }
        for (const Row &row : std::span(rows).subspan(first, end - first)) {
            const int at = m_grid->rowCount();
            if (row.written >= 0)
                m_grid->addWidget(cardFor(part, row.written, true), at, 0);
            if (row.read >= 0)
                m_grid->addWidget(cardFor(part, row.read, false), at, 1);
            else if (part.written[row.written].end > part.taken)
                m_grid->addWidget(paragraph(Message("Bytes", "never read"), WidgetLook::Warning), at, 1);
        }
    }

    QWidget *cardFor(const PartBytes &part, int index, bool isWritten)
    {
        const ByteRun &run = (isWritten ? part.written : part.read)[index];
        const bool isBlamed = part.parting && index == (isWritten ? part.parting->written : part.parting->read);
        auto *card = new QFrame;
        card->setObjectName(isWritten ? u"writtenRun"_s : u"readRun"_s);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setLook(card, isBlamed ? WidgetLook::Warning : WidgetLook::Card);

        QLabel *call = plainLabel(WidgetLook::Code);
        call->setText(run.call);
        auto *top = new QHBoxLayout;
        top->setSpacing(10);
        top->addWidget(call);
        top->addWidget(paragraph(meaningOf(run, isWritten), WidgetLook::Heading), 1);

        QLabel *hex = wrappingLabel(WidgetLook::Code, u"hex"_s);
        hex->setTextFormat(Qt::RichText);
        hex->setText(hexOf(part, run));

        auto *bottom = new QHBoxLayout;
        const Message range = rangeOf(run);
        bottom->addWidget(
            paragraph(run.within.isEmpty() ? range : Message("Bytes", "%1; in %2").arg(range).arg(run.within),
                      WidgetLook::Muted),
            1);
        if (QPushButton *link = linkTo(run.source))
            bottom->addWidget(link);

        auto *layout = new QVBoxLayout(card);
        layout->setContentsMargins(8, 3, 8, 3);
        layout->setSpacing(0);
        layout->addLayout(top);
        layout->addWidget(hex);
        layout->addLayout(bottom);
        return card;
    }

    /// Rich text, which holds nothing of the user's but digits.
    [[nodiscard]] QString hexOf(const PartBytes &part, const ByteRun &run) const
    {
        const QString marked =
            u"<b style='background:%1; color:%2'>"_s.arg(m_theme.danger.name(), m_theme.surface.name());
        QStringList cells;
        for (qint64 at = run.begin;
             at < std::min({run.end, run.begin + mostBytesOfRun, qint64{std::ssize(part.bytes)}}); ++at) {
            QString cell = QString::asprintf("%02x", static_cast<unsigned char>(part.bytes[at]));
            if (at < run.begin + run.lengthBytes)
                cell = u"<u>"_s + cell + u"</u>"_s;
            const bool isParted = part.parting && at >= part.parting->begin && at < part.parting->end;
            cells += isParted ? marked + cell + u"</b>"_s : cell;
        }
        if (run.end - run.begin > mostBytesOfRun)
            cells += u"…"_s;
        if (run.fails && run.end == std::ssize(part.bytes))
            cells += marked + u"??"_s + u"</b>"_s;
        return cells.join(u' ');
    }

    /// Null if no line of the user's is known.
    QPushButton *linkTo(const Location &source)
    {
        if (source.line <= 0 || (source.file.isEmpty() && !source.place))
            return nullptr;
        const QString file = cutShort(source.file.section(u'/', -1), 24).replace(u'&', u"&&"_s);
        QPushButton *link = namedButton(u"runSource"_s,
                                        source.place ? Message("Bytes", "line %1").arg(source.line)
                                                     : Message("Bytes", "%1, line %2").arg(file).arg(source.line),
                                        WidgetLook::Link);
        link->setAutoDefault(false);
        connect(link, &QPushButton::clicked, this, [this, source] {
            if (source.place)
                m_workbench.revealCode(*source.place, static_cast<int>(source.line));
            else
                m_workbench.revealSource(source);
            // It covers the code.
            window()->close();
        });
        return link;
    }

    Workbench &m_workbench;
    Theme m_theme;
    QGridLayout *m_grid;
};

} // namespace

QWidget *partView(Workbench &workbench, const PartBytes &part, bool isKey)
{
    return new PartView(workbench, part, isKey);
}

} // namespace shufflescope
