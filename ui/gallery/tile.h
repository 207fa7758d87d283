#pragma once

#include "core/store/worksheet.h"

namespace ws::ui {

/// A sheet on offer in a gallery.
struct Tile
{
    QString key; ///< Tiles with one key and version have one picture.
    QString title;
    QString note;
    std::function<Result<Worksheet>()> worksheet; ///< For the picture; called on another thread.
    std::function<void()> open;
    size_t version = 0; ///< Differs once the sheet is saved with other settings.
};

struct TileGroup
{
    QString heading;
    QList<Tile> tiles;
    /// If set, only one row is shown, and the heading leads to the rest.
    std::function<void()> showAll;
};

} // namespace ws::ui
