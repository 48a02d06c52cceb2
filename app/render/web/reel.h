#pragma once

// How scenes are stored. resources/web/reel.js reads them back.
//
// A scene is a list of items: marks, hotspots, places and docks, each a short list of integers. An item is stored once,
// however many scenes have it. A card's marks lie relative to its place, so a card that moves is the same items and
// one new place. A scene is then stored as pieces, each a stretch of the scene before it or of the table of items.

#include "app/scene/scene.h"

#include <QJsonArray>
#include <QJsonObject>

namespace shufflescope {

/// Numbers each distinct value in the order of its first coming.
template <typename Value> class Numbering {
public:
    int numberOf(const Value &value)
    {
        const auto known = m_numbers.constFind(value);
        if (known != m_numbers.constEnd())
            return *known;
        m_values.append(value);
        return *m_numbers.insert(value, static_cast<int>(m_values.size()) - 1);
    }
    [[nodiscard]] const QList<Value> &values() const { return m_values; }

private:
    QHash<Value, int> m_numbers;
    QList<Value> m_values;
};

QJsonArray jsonOf(const QList<int> &numbers);

/// The items that all the scenes of one run share.
class ItemTable {
public:
    /// The numbers of the items of one scene, which is given in both themes.
    QList<int> itemsOf(const Scene &light, const Scene &dark);
    [[nodiscard]] QJsonObject toJson() const;

private:
    QList<int> itemOf(const Mark &mark, const Mark &dark, QPointF origin);

    Numbering<QList<int>> m_items;
    Numbering<QList<int>> m_styles;
    Numbering<QString> m_texts;
    Numbering<size_t> m_ids;
};

/// A list of items as pairs of a jump and a length. A positive length is taken from `before`, and a negative one from
/// the table. Each of the two has a cursor, which the jump moves first; that of the table runs on from scene to scene.
QList<int> piecesOf(const QList<int> &items, const QList<int> &before, int &tableCursor);

} // namespace shufflescope
