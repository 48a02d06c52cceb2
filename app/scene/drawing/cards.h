#pragma once

#include "app/scene/drawing/canvas.h"

namespace shufflescope {

struct CardState {
    enum class Tone {
        Plain,
        /// It is what this step is about.
        Active,
        /// It is waiting, or done with.
        Faint,
        /// The trace that it left behind; the card itself is elsewhere.
        Ghost,
    };
    Tone tone = Tone::Plain;
    /// It has no partition yet.
    bool untagged = false;
    /// The key field that settled a comparison.
    int decidingField = -1;
};

/// The size and type of all the cards in a row or a list.
struct CardFormat {
    /// Tall cards stack their fields under the partition's label; wide ones set them beside it.
    bool tall = false;
    QSizeF size;
    int keyPixels = 0;
    int valuePixels = 0;
    /// Relative to the card. If there are fewer than the key has fields, the last takes all the rest.
    std::vector<QRectF> keyRooms;
    /// One for all the value's fields, or one for each. None if the job has no values.
    std::vector<QRectF> valueRooms;
    /// Of a wide card.
    double tagWidth = 0;
};

/// Draws records as cards, sized for the longest fields of the job.
class Cards {
public:
    /// `emphasised` are the key fields that the comparator or partitioner at work reads.
    Cards(Canvas &canvas, const Trace &trace, const Step &step, std::vector<int> emphasised);

    [[nodiscard]] CardFormat tall(double maxHeight, double maxWidth = 136) const;
    /// The width of a tall card in the smallest type.
    [[nodiscard]] double narrowestTall(double least = 46) const;
    /// One line, in type of at most `mostPixels`. If `named`, each field is as wide as its name at least.
    [[nodiscard]] CardFormat wide(double maxWidth, int mostPixels, bool named = false) const;

    void draw(RecordId record, const CardFormat &format, QPointF centre, CardState state = {});
    /// Says where a card is that this scene doesn't show.
    void dock(RecordId record, QPointF place) { m_canvas.scene().docks[record] = place; }

    /// The names of the fields, level with those of a row of tall cards whose top is that of `room`.
    void drawLegend(const CardFormat &format, const QRectF &room);
    double legendWidth();
    /// The same above a wide card whose left side is that of `room`.
    void drawFieldNames(const CardFormat &format, const QRectF &room);

    /// The label P0, P1 on its partition's colour.
    void drawTag(int partition, const QRectF &rect);
    /// The small shape that tells the records of one input file from those of another.
    void drawFileMark(int file, QPointF centre, size_t id = 0);

private:
    void drawFields(RecordId record, const CardFormat &format, QPointF corner, const CardState &state);
    [[nodiscard]] size_t idOf(const char *part, RecordId record, const CardState &state, int field = 0) const;

    Canvas &m_canvas;
    const Trace &m_trace;
    const Step &m_step;
    std::vector<int> m_emphasised;
    std::vector<RecordId> m_followed;
    /// The names of the fields of the records that have the most.
    QStringList m_keyNames;
    QStringList m_valueNames;
    /// In font sizes.
    std::vector<double> m_keyWidths;
    std::vector<double> m_valueWidths;
    double m_valueWidth = 0;
    double m_widestValueField = 0;
    double m_tagWidth = 0;
};

/// "P0"
QString partitionLabel(int partition);

/// How many columns of a fixed-width font a text takes: Chinese takes two for each character.
int columnsOf(QStringView text);

} // namespace shufflescope
