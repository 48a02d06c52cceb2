#pragma once

#include "app/scene/scene.h"
#include "core/storage/output_file.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <map>
#include <set>

namespace shufflescope {

struct PlacedScene {
    Scene scene;
    QPointF corner = {};
};

/// Scenes in painting order, on a ground of one colour.
struct PdfPage {
    QColor ground;
    std::vector<PlacedScene> parts;
};

/// A PDF whose text can be searched and copied as it was written.
class PdfFile {
public:
    /// At this resolution a pixel is a pixel of CSS, and 1280 × 720 is the usual 16:9 slide.
    static constexpr int dotsPerInch = 96;

    /// A pixel of a scene takes `scale` pixels of the paper.
    PdfFile(const QString &title, const QPageSize &paper, double scale);

    void add(const PdfPage &page);
    /// Ends the document. Throws Storage.
    void write(const OutputPath &place);

private:
    QBuffer m_bytes;
    QPdfWriter m_writer;
    QPainter m_painter;
    double m_scale;
    /// The characters that were painted, by Mark::bold and Mark::code.
    std::map<std::pair<bool, bool>, std::set<char16_t>> m_painted;
};

} // namespace shufflescope
