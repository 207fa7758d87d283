// Measuring and breaking text. Safe on any thread once loadFonts() has succeeded.
#pragma once

#include "core/page/drawing.h"

#include <QStringList>

namespace ws {

double textWidth(const QString &text, const Font &font);

/// The box around the ink of `text`, with the left end of its baseline at the origin.
QRectF textInk(const QString &text, const Font &font);

/// The outlines of `text`, placed likewise.
QPainterPath textOutline(const QString &text, const Font &font);

/// The baseline that centres digits, capitals or Chinese characters on the height `middleY`.
double centredBaseline(double middleY, const Font &font);

/// `font`, made smaller if `text` would otherwise be wider than `widthMm`.
Font fittedFont(const QString &text, Font font, double widthMm);

/// Breaks `text` into lines no wider than `widthMm`, by the Unicode rules where it can.
QStringList wrapText(const QString &text, const Font &font, double widthMm);

/// As many lines as wrapText() gives, but of about equal length, so that none is a stub.
QStringList wrapEvenly(const QString &text, const Font &font, double widthMm);

/// Each character of `text` that neither a font of the role nor an installed one has, once. These
/// print as a gap, never as a box, so whoever prints a user's text names them in a warning.
QStringList missingCharacters(const QString &text, FontRole role = FontRole::Text);

/// Whether the program's own fonts have all of it. What is dealt must not depend on any others.
bool isInOwnFonts(const QString &text);

/// The warning for those characters; empty if there are none.
QStringList missingCharacterWarnings(const QString &text, FontRole role = FontRole::Text);

} // namespace ws
