// Taking a text apart, and telling whether it is Chinese.
#pragma once

#include <QStringList>
#include <QTextBoundaryFinder>

namespace ws {

QStringList splitAt(QTextBoundaryFinder::BoundaryType type, const QString &text);

/// What a reader sees as its letters, each with its accents.
QStringList graphemesOf(const QString &text);

QStringList codePointsOf(const QString &text);

/// Radicals such as ⺮ count, and punctuation does not. In a regular expression that is
/// `\p{sc=Han}`: without `sc=` it also matches 、 。 and 【.
bool hasHanzi(const QString &text);

/// False for an empty text.
bool isAllChinese(const QString &text);

} // namespace ws
