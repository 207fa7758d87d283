#pragma once

#include "core/settings/field.h"

#include <QIcon>

namespace ws::ui {

enum class Symbol {
    New,
    Undo,
    Redo,
    Print,
    Export,
    Book,
    Up,
    Down,
    Left,
    Right,
    Remove,
    More,
    Edit,
    Keep,
    Add,
    Save,
    Board
};

/// A line drawing in the text colour of the palette in force when it is painted.
QIcon icon(Symbol symbol);

QIcon applicationIcon();

/// A choice's picture, on white paper.
QIcon icon(const Picture &picture);

} // namespace ws::ui
