#pragma once

#include "app/render/pdf_file.h"
#include "app/scene/drawing/canvas.h"

#include <functional>

namespace shufflescope {

struct PaperTable {
    QStringList headings;
    /// A row may have fewer cells than there are headings. A row with an empty cell is tall enough to write in.
    std::vector<QStringList> rows = {};
    /// If set, the width of each column as a share of the page. Else the cells decide.
    std::vector<double> shares = {};
};

/// Text and tables that flow over A4 pages. Nothing is ever cut short: what is too wide wraps.
class Paper {
public:
    /// For PdfFile. Text of 15 px is printed at 9 points.
    static constexpr double scale = 0.8;

    Paper();
    Q_DISABLE_COPY_MOVE(Paper)
    ~Paper() = default;

    void title(const QString &text);
    /// A heading, the paragraphs after it and the next table or listing stay on one page, if they fit on one.
    void heading(const QString &text);
    void paragraph(const QString &text, bool isBold = false);
    void listing(const QString &title, const QString &text);
    void table(const PaperTable &table);

    /// Each page has `owner` at its head, and at its foot `foot` and its number. With `fillsLastLeaf` their number is
    /// even, so that when both sides are printed no leaf has two owners.
    [[nodiscard]] std::vector<PdfPage> pages(const QString &owner, const QString &foot, bool fillsLastLeaf) const;

private:
    /// A strip across the page, which is never divided.
    struct Band {
        double height = 0;
        std::function<void(Canvas &, QRectF)> draw = {};
        bool keepsWithNext = true;
    };

    void addLines(const QString &text, const TextStyle &style);
    void addRow(const QStringList &cells, const std::vector<double> &widths, bool isHeading);
    void endBlock();
    [[nodiscard]] std::vector<double> widthsOf(const PaperTable &table);
    [[nodiscard]] std::vector<std::vector<const Band *>> paginate() const;

    Look m_look;
    /// Only measures.
    Canvas m_ruler;
    std::vector<Band> m_bands;
};

} // namespace shufflescope
