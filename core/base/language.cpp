#include "core/base/language.h"

#include "core/base/files.h"
#include "core/base/literals.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace ws {

namespace {

std::atomic<Language> languageInUse = Language::English;

/// Translators live as long as the application, since a worker may be reading one.
QTranslator *translatorFor(const QString &path)
{
    auto *application = QCoreApplication::instance();
    auto *translator = application->findChild<QTranslator *>(path, Qt::FindDirectChildrenOnly);
    if (!translator) {
        translator = new QTranslator(application);
        translator->setObjectName(path);
        if (!translator->load(path))
            qInfo("No translations at %s", qUtf8Printable(path));
    }
    return translator;
}

} // namespace

Language currentLanguage()
{
    return languageInUse;
}

Language systemLanguage()
{
    const bool chinese = QLocale::system().uiLanguages().value(0).startsWith(u"zh");
    return chinese ? Language::Chinese : Language::English;
}

void setLanguage(Language language)
{
    if (languageInUse.exchange(language) == language)
        return;
    const QStringList paths{QLibraryInfo::path(QLibraryInfo::TranslationsPath)
                                + u"/qtbase_zh_CN.qm"_s,
                            dataFolder() + u"/translations/zh_CN.qm"_s};
    for (const QString &path : paths) {
        if (language == Language::Chinese)
            QCoreApplication::installTranslator(translatorFor(path));
        else
            QCoreApplication::removeTranslator(translatorFor(path));
    }
}

QString languageCode(Language language)
{
    return language == Language::Chinese ? u"zh_CN"_s : u"en"_s;
}

std::optional<Language> languageFromCode(const QString &code)
{
    for (const Language language : {Language::English, Language::Chinese}) {
        if (code == languageCode(language))
            return language;
    }
    return std::nullopt;
}

} // namespace ws
