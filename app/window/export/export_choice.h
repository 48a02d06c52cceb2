#pragma once

#include "app/render/render.h"
#include "core/export/export.h"

#include <variant>

namespace shufflescope {

struct WebPageFormat {};

/// One thing that the Export dialog can make.
struct ExportChoice {
    std::variant<ExportFormat, PictureFormat, WebPageFormat> format;
    /// What follows the job's name in the name proposed: ".csv", "-output".
    QString ending;
    Message title;
    Message description;
    /// The heading above it in the list, if it starts a group.
    Message group = {};

    /// Null unless it is drawn from the trace.
    [[nodiscard]] const PictureFormat *picture() const { return std::get_if<PictureFormat>(&format); }
    /// Null unless it is the job's result or its code.
    [[nodiscard]] const ExportFormat *result() const { return std::get_if<ExportFormat>(&format); }
    [[nodiscard]] bool isWebPage() const { return std::holds_alternative<WebPageFormat>(format); }
    [[nodiscard]] bool isFolder() const { return result() && makesFolder(*result()); }
};

/// In the order of the list.
const std::vector<ExportChoice> &exportChoices();

} // namespace shufflescope
