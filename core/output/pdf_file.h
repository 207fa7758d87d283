// What Qt's PDF files need after they are written.
#pragma once

#include <QByteArray>

namespace ws {

/// On a full disk Qt reports success, so only the file can tell.
bool isWholePdf(const QByteArray &pdf);

/// Asks viewers to print at actual size, where they would fit the page to the printer's margins.
/// `pdf` is whole, and Qt's.
QByteArray withoutPrintScaling(QByteArray pdf);

} // namespace ws
