#include "tests/generators/chinese/oracle.h"

#include "core/base/literals.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace ws::test {

const QHash<QString, QList<QStringList>> &cedict()
{
    static const auto words = [] {
        const QString text =
            QString::fromUtf8(fileBytes(sourceFile(QString::fromUtf8(CEDICT_FILE))));
        const QRegularExpression entry(uR"re(\["[^"]+","([^"]+)","([^"]+)",)re"_s);
        QHash<QString, QList<QStringList>> all;
        for (const QRegularExpressionMatch &match : entry.globalMatch(text))
            all[match.captured(1)].append(
                match.captured(2).toLower().replace(u"u:"_s, u"ü"_s).split(u' '));
        return all;
    }();
    return words;
}

QSet<QString> cedictReadings(const QString &word, qsizetype index)
{
    QSet<QString> readings;
    for (const QStringList &syllables : cedict().value(word))
        readings.insert(syllables.value(index));
    return readings;
}

bool isCedictSyllable(const QString &numbered)
{
    static const auto syllables = [] {
        QSet<QString> all;
        for (const QList<QStringList> &readings : cedict()) {
            for (const QStringList &reading : readings)
                all.insert(reading.first());
        }
        return all;
    }();
    return syllables.contains(numbered);
}

QString numberedPinyin(const QString &marked)
{
    QString letters = marked.normalized(QString::NormalizationForm_D);
    int tone = 5;
    for (int number = 1; const QChar mark : u"\u0304\u0301\u030c\u0300"_s) {
        if (letters.contains(mark))
            tone = number;
        letters.remove(mark);
        ++number;
    }
    return letters.normalized(QString::NormalizationForm_C) + QString::number(tone);
}

QList<Posed> posedIn(const Job &job, const QString &kind, int sheet)
{
    QList<Posed> all;
    const QJsonArray questions =
        job.sheets()[sheet].exercise->content().value(u"questions").toArray();
    for (const QJsonValue json : questions) {
        if (kind.isEmpty() || json[u"kind"].toString() == kind) {
            all.append({json[u"kind"].toString(), json[u"text"].toString(),
                        json[u"prompts"].toVariant().toStringList(),
                        json[u"answers"].toVariant().toStringList(), json[u"stroke"].toInt()});
        }
    }
    return all;
}

QString unitWords()
{
    return u"1 看见 哪里 那边 头顶 眼睛 雪白 肚皮 孩子\n"
           "2 天空 傍晚 人们 冬天 花朵 平常 江河 海洋 田地 工作"_s;
}

Result<Job> makeQuiz(const QString &text, const QString &settings, Seed seed, QJsonObject more)
{
    more.insert(u"text", text);
    return makeJob(u"chinese"_s, settings, more, seed);
}

} // namespace ws::test
