// Every string of the source has its Chinese in the file that the program loads.
#include "core/base/files.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

namespace ws::test {

namespace {

QStringList placeholders(const QString &text)
{
    static const QRegularExpression placeholder(uR"(%\d|\{name\})"_s);
    QStringList found;
    for (const auto &match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    found.removeDuplicates();
    return found;
}

struct SourceString
{
    QString context;
    QString text;
    QString comment;
};

QList<SourceString> stringsIn(const QString &tsFile)
{
    QList<SourceString> strings;
    QString context;
    for (QXmlStreamReader xml(fileBytes(tsFile)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"source")
            strings.append({context, xml.readElementText()});
        else if (xml.name() == u"comment")
            strings.last().comment = xml.readElementText();
    }
    return strings;
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyStringIsTranslated()
    {
        const QTemporaryDir folder;
        const Outcome update =
            runTool(u"env"_s, {u"OUTPUT_DIR="_s + folder.path(),
                               sourceFile(u"resources/translations/update.sh"_s)});
        QVERIFY2(update.status == 0, qUtf8Printable(update.errors));
        QTranslator chinese;
        QVERIFY(chinese.load(dataFolder() + u"/translations/zh_CN.qm"_s));

        int count = 0;
        QStringList faults;
        for (const QFileInfo &file : QDir(folder.path()).entryInfoList(QDir::Files)) {
            for (const auto &[context, text, comment] : stringsIn(file.filePath())) {
                const QString translated = chinese.translate(
                    qUtf8Printable(context), qUtf8Printable(text), qUtf8Printable(comment));
                if (translated.isEmpty() || placeholders(translated) != placeholders(text))
                    faults.append(context + u": "_s + text);
                ++count;
            }
        }
        QVERIFY(count > 1000);
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }
};

WS_TEST(TranslationsTest)

} // namespace ws::test

#include "test_translations.moc"
