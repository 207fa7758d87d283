// The one language of the window, the messages and the sheets.
#pragma once

#include <QString>

#include <optional>

namespace ws {

enum class Language { English, Chinese };

Language currentLanguage();
Language systemLanguage();

/// Installs the translations. Call it on the main thread.
void setLanguage(Language language);

/// `en` or `zh_CN`.
QString languageCode(Language language);
std::optional<Language> languageFromCode(const QString &code);

} // namespace ws
