#include "core/generators/own/typed.h"

#include "core/base/tr.h"
#include "core/generators/generator.h"
#include "core/generators/own/choices.h"

#include <QRegularExpression>

namespace ws::own {

namespace {

using Shape = Blank::Shape;

/// A question that is pasted from a document brings its number along. The 1 of "1、2、3" is not
/// one, and neither is the first of several.
QString withoutNumber(const QString &text)
{
    static const QRegularExpression number(uR"(^\d{1,2}[.．、]\s*(?=[\p{L}“"《]))"_s);
    static const QRegularExpression later(uR"(\s\d{1,2}(?:[.．](?!\d)|、)\s*\S)"_s);
    const auto match = number.match(text);
    if (!match.hasMatch() || text.contains(later))
        return text;
    return text.sliced(match.capturedEnd());
}

/// Spaces at the start of a line stay, since they indent a paragraph or a poem.
QString tidied(QString text)
{
    static const QRegularExpression lineEnd(uR"(\h*\R)"_s);
    static const QRegularExpression ends(uR"(^\n+|[\h\n]+$)"_s);
    return text.remove(blankMark).replace(lineEnd, u"\n"_s).remove(ends);
}

void markBlanks(Asked &asked, const QRegularExpression &pattern)
{
    for (const auto &match : pattern.globalMatch(asked.text)) {
        const QChar first = match.captured().front();
        if (first == u'_' || first == u'＿')
            asked.blanks.append({Shape::Line});
        else if (first == u'(' || first == u'（')
            asked.blanks.append({Shape::Brackets});
        else
            asked.blanks.append({first == u'□' ? Shape::Box : Shape::Circle});
    }
    asked.text.replace(pattern, blankMark);
}

/// The strongest separator that she has used decides, so an answer may hold the weaker ones.
QStringList partedAnswers(const QString &answer, qsizetype blanks)
{
    static const QRegularExpression strong(uR"(\h*[;；]\s*|\h*\n\s*)"_s);
    // A comma that parts thousands is none.
    static const QRegularExpression comma(uR"(\h*(?:[，、]|(?<!\d),|,(?!\d{3}(?!\d)))\h*)"_s);
    static const QRegularExpression space(uR"(\h+)"_s);
    static const QRegularExpression anyComma(uR"(,(?!0\d))"_s);
    for (const QRegularExpression *separator : {&strong, &comma, &space, &anyComma}) {
        QStringList parts = answer.split(*separator);
        if (parts.size() > blanks && parts.last().isEmpty())
            parts.removeLast();
        if (parts.size() > 1 || blanks == 1)
            return parts;
    }
    return {answer};
}

std::optional<bool> verdictOf(const QString &answer)
{
    static const QRegularExpression noise(uR"([\s\p{P}\x{fe0f}])"_s);
    static const QStringList yes =
        u"√ ✓ ✔ ☑ ✅ v t y 1 true yes right correct 对 對 对的 正确 是 勾 对勾"_s.split(u' ');
    static const QStringList no =
        u"× ✗ ✘ ✕ ✖ ╳ ☒ ❌ x f n 0 false no wrong incorrect 错 錯 错的 错误 不对 不正确 否 不是 叉"_s
            .split(u' ');
    const QString word = answer.normalized(QString::NormalizationForm_KC).toLower().remove(noise);
    if (yes.contains(word) || no.contains(word))
        return yes.contains(word);
    return std::nullopt;
}

class CardReader
{
public:
    CardReader(const Card &card, Verdicts verdicts)
        : m_card(card), m_verdicts(verdicts), m_answer(tidied(card.answer).trimmed())
    {
    }

    Asked read()
    {
        static const QRegularExpression blank(uR"([_＿]+|[(（][\h_＿]*[)）])"_s);
        m_asked.text = withoutNumber(tidied(m_card.text));
        markBlanks(m_asked, blank);
        switch (m_card.kind) {
        case Kind::Blanks:
            fillBlanks();
            break;
        case Kind::Choice:
            choose();
            break;
        case Kind::TrueFalse:
            judge();
            break;
        case Kind::Problem:
            answerBelow();
            break;
        }
        if (m_answer.isEmpty())
            warn(Tr::tr("“%1” has no answer for the key."));
        return m_asked;
    }

private:
    /// `message` takes the start of the question as %1, and `more` as %2.
    void warn(const QString &message, const QString &more = {})
    {
        constexpr int longest = 24;
        QString start = (m_card.text.isEmpty() ? m_card.choices : m_card.text).simplified();
        if (start.size() > longest)
            start = start.first(start[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
        if (start.isEmpty())
            start = Tr::tr("Picture", "own question");
        m_asked.warnings.append(more.isEmpty() ? message.arg(start) : message.arg(start, more));
    }

    void answerBelow()
    {
        m_asked.below = m_answer;
        if (!m_answer.isEmpty())
            m_asked.answers = {m_answer};
    }

    void fillBlanks()
    {
        // Beside other blanks these are unknowns, as in ○ + ○ = 8, ○ = ( ).
        static const QRegularExpression figure(u"[○◯□]"_s);
        if (m_asked.blanks.isEmpty())
            markBlanks(m_asked, figure);
        if (m_asked.blanks.isEmpty()) {
            warn(Tr::tr("“%1” has no blank, so one is put at its end. Type ___ where you want it, "
                        "or make it a Written answer."));
            m_asked.text += blankMark;
            m_asked.blanks.append({Shape::Line});
        }
        if (m_answer.isEmpty())
            return;
        const QStringList parts = partedAnswers(m_answer, m_asked.blanks.size());
        if (parts.size() != m_asked.blanks.size()) {
            warn(Tr::tr("In “%1” the blanks and answers differ in number (%2), so the key has the "
                        "answers below it. Part them with semicolons."),
                 Tr::tr("blanks: %1, answers: %2").arg(m_asked.blanks.size()).arg(parts.size()));
            answerBelow();
            return;
        }
        if (parts.contains(QString()))
            warn(Tr::tr("A blank in “%1” has no answer for the key."));
        m_asked.answers = parts;
        for (qsizetype index = 0; index < parts.size(); ++index)
            m_asked.blanks[index].answer = parts[index];
    }

    /// Brackets that stand alone at either end go to the margin, where they line up.
    void bracketsToMargin()
    {
        static const QRegularExpression afterSentence(uR"([.。?？!！]\s*\x{fffc}$)"_s);
        const bool anywhere = m_card.kind == Kind::TrueFalse;
        QString &text = m_asked.text;
        if (text.endsWith(blankMark) && m_asked.blanks.last().shape == Shape::Brackets
            && (anywhere || text.contains(afterSentence))) {
            text = text.chopped(1).trimmed();
            m_asked.blanks.removeLast();
        } else if (anywhere && text.startsWith(blankMark)
                   && m_asked.blanks.first().shape == Shape::Brackets) {
            text = text.sliced(1).trimmed();
            m_asked.blanks.removeFirst();
        }
    }

    void judge()
    {
        bracketsToMargin();
        m_asked.margin = {Shape::Brackets};
        if (const auto verdict = verdictOf(m_answer)) {
            const QString signs = m_verdicts == Verdicts::Ticks ? u"√×"_s : u"TF"_s;
            m_asked.margin->answer = signs[*verdict ? 0 : 1];
            m_asked.answers = {m_asked.margin->answer};
        } else if (!m_answer.isEmpty()) {
            warn(Tr::tr("The answer to “%1” is neither true nor false. Type √ or ×, T or F."));
            answerBelow();
        }
    }

    void choose()
    {
        m_asked.choices = choicesIn(m_card.choices);
        if (m_asked.choices.size() < 2)
            warn(Tr::tr("“%1” needs at least two choices, one on each line."));
        if (std::ranges::count(m_asked.blanks, Shape::Brackets, &Blank::shape) == 1)
            bracketsToMargin();
        // Letters go into brackets. A line shows where the chosen words belong.
        QList<Blank *> places;
        for (Blank &blank : m_asked.blanks) {
            if (blank.shape == Shape::Brackets)
                places.append(&blank);
        }
        if (places.isEmpty())
            places.append(&m_asked.margin.emplace(Blank{Shape::Brackets}));
        if (m_answer.isEmpty())
            return;

        const Picked picked = pickedBy(m_answer, m_asked.choices);
        const QString letters = lettersOf(picked.places);
        if (letters.isEmpty()) {
            warn(Tr::tr("The answer to “%1” is none of its choices. Type the choice's letter."));
            answerBelow();
        } else if (places.size() == 1) {
            m_asked.answers = {places.first()->answer = letters};
        } else if (places.size() == letters.size()) {
            for (qsizetype index = 0; index < places.size(); ++index)
                m_asked.answers.append(places[index]->answer = letters[index]);
        } else {
            warn(Tr::tr("“%1” needs one letter for each pair of brackets."));
            answerBelow();
        }
        if (picked.isDoubtful) {
            warn(Tr::tr("The answer to “%1” is both a letter and the words of another choice. The "
                        "key says %2."),
                 letters);
        }
    }

    const Card &m_card;
    Verdicts m_verdicts;
    QString m_answer;
    Asked m_asked;
};

} // namespace

QString Asked::plainText() const
{
    // In the order of Blank::Shape.
    static const QStringList forms{u"___"_s, u"( )"_s, u"○"_s, u"□"_s};
    const QStringList between = text.split(blankMark);
    QString plain = between.first();
    for (qsizetype index = 0; index < blanks.size(); ++index)
        plain += forms[static_cast<int>(blanks[index].shape)] + between[index + 1];
    for (int index = 0; index < choices.size(); ++index)
        plain += u'\n' + lettersOf({index}) + u". "_s + choices[index];
    return plain;
}

Asked askedBy(const Card &card, Verdicts verdicts, const QString &name)
{
    Asked asked = CardReader(card, verdicts).read();
    const Request request{.pupil = QString(name).remove(blankMark)};
    const auto putName = [&](QString &text) {
        if (namesPupil(text))
            text = withPupilName(text, request);
    };
    putName(asked.text);
    putName(asked.below);
    std::ranges::for_each(asked.choices, putName);
    std::ranges::for_each(asked.answers, putName);
    for (Blank &blank : asked.blanks)
        putName(blank.answer);
    return asked;
}

} // namespace ws::own
