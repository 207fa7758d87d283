#include "core/generators/arithmetic/read/plain_line.h"

#include "core/generators/arithmetic/maths/lexer.h"
#include "core/generators/arithmetic/read/spelling.h"

#include <algorithm>
#include <vector>

namespace ws::arithmetic {
namespace {

struct Rewrite
{
    Rewrite(const char16_t *from, const char16_t *to)
        : pattern(sumPattern(QString::fromUtf16(from))), replacement(QString::fromUtf16(to))
    {
    }

    QRegularExpression pattern;
    QString replacement;
};

using Rewrites = std::vector<Rewrite>;

const Rewrites &markupRewrites()
{
    static const Rewrites all{
        {uR"(^\s*(?:```|~~~).*|^[-=*_+|:~\s─-╿]{3,}+$)", u""},
        {uR"(^\s*(?:(?:>|#+|[-*+](?: \[[ xX]\])?)\s+|[•●▪◆◇■★☆·\x{f0b7}]\s*)+)", u""},
        // The stars of 2**3 + 4**2 are powers, which must not pass for bold type.
        {uR"((?<!\d)\*\*(?=\S)(.+?)(?:(?<!\d)\*\*|\*\*(?!\d)))", uR"(\1)"},
        {uR"(`|\x{fe0f})", u""},
        {uR"(\\([_*%.#=+-]))", uR"(\1)"},
        {uR"([|│┃]|<br ?/?>|</t[dh]>)", u"\t"},
        {uR"(<u>(?:\s|&nbsp;)*</u>)", u"_"},
        {uR"(</?(?:[bipu]|em|strong|span|div|li|[ou]l|t[rdh])>)", u""},
        {uR"(&(?:nb|en|em)sp;)", u" "},
        {u"&times;", u"×"},
        {u"&divide;", u"÷"},
    };
    return all;
}

const Rewrites &latexRewrites()
{
    static const Rewrites all{
        {uR"(\\(?:begin|end)\{\w+\*?\}|\\\\|\\qquad)", u"\t"},
        {uR"(\$|\\[()\[\]]|\\(?:left|right|displaystyle)(?![a-z])|&(?= *=))", u""},
        {uR"(\\[ ,;:!]|\\quad|\\(?:hspace|phantom)\{[^{}]*\}|~)", u" "},
        {uR"(\\(?:text|mathrm|mathbf|textbf)\{([^{}]*)\})", uR"(\1)"},
        {uR"(\\(?:underline|boxed)\{[ _]*\}|\\square|\\Box)", u"□"},
        {uR"((?<=\d) ?(?=\\[dt]?frac))", u"又"},
        {uR"(\\[dt]?frac *(?|\{ *(\d+) *\}|(\d)) *(?|\{ *(\d+) *\}|(\d)))", uR"(\1⁄\2)"},
        {uR"(\\(?:underline|boxed)\{ *(NUMBER) *\})", uR"((\1))"},
        {uR"(\\[cl]?dots(?: *\\[cl]?dots)*)", u"…"},
        {uR"(\\times|\\cdot)", u"×"},
        {uR"(\\div)", u"÷"},
        {uR"(\\approx)", u"≈"},
        {uR"(\\bigcirc)", u"○"},
    };
    return all;
}

const Rewrites &spellingRewrites()
{
    static const Rewrites all{
        {u"[➕﹢]", u"+"},
        {u"[➖﹣‐‑]", u"-"},
        {u"[✖╳⨯∗]", u"×"},
        {u"➗", u"÷"},
        {u"[☐▢⬜]|(?<!\\p{sc=Han})口(?!\\p{sc=Han})", u"□"},
        {uR"((?<=[\d)]) *(?:等于|﹦))", u"="},
        {uR"(= *(?:多少|几)\??)", u"="},
        {uR"((?<=[\d_□)])\?(?=\s*$))", u""},
        {uR"((?<=\d) (?=0\d\d(?!\d)))", u""},
        // An answer that is written on its line.
        {uR"((?<![\d_])_+(NUMBER)_+)", uR"((\1))"},
        // An empty cell, or underlined spaces, in the place of an operand.
        {uR"(([-+−×÷])\s{2,}+(?==))", uR"(\1_)"},
        {uR"((\t[-+−×÷])\t\t(?=[-+−×÷]))", uR"(\1_)"},
    };
    return all;
}

/// Turns the x of an equation into χ, which neither multiplies nor marks an answer as wrong.
const Rewrites &letterRewrites()
{
    static const Rewrites all{
        {u"𝑥", u"χ"},
        // A sign follows it, or comes before it.
        {uR"((?<![A-Za-z])(?!(?<=\()[xX]\))[xX](?= ?[-+−–—×*÷/=:)]))", u"χ"},
        {uR"(([-+−–—×*÷/:] ?)[xX](?![A-Za-z]))", uR"(\1χ)"},
        // It ends an equation: 5x=20−3x, 20=4x.
        {uR"((χ[^=\t;]*=[^=\t;]*?\d|^ *NUMBER ?=[^=\t;]*?\d)[xX](?! ?[\d(]))", uR"(\1χ)"},
    };
    return all;
}

/// Turns a × that marks an answer as wrong into ✗, which multiplies nothing.
const Rewrites &crossRewrites()
{
    static const Rewrites all{
        // No number follows it, or only a remark.
        {uR"((=\s*RESULT)\s*[×xX✕](?!\s*(?:[\d\[_?□]|\([\d\s_()])))", u"\\1 ✗ "},
        // It ends a row that has no answer, or no `=` before the answer's cell.
        {uR"((=|\d\t+RESULT)\s*[×xX✕]\s*$)", u"\\1 ✗"},
        // A list number follows.
        {uR"((=\s*RESULT)\s*[×xX✕](?=\s*\(\d+\)\s*[\d(]|\s+\d+(?:[、)]|\. )))", u"\\1 ✗ "},
        // A whole sum follows, which has an answer too or stands apart from this one.
        {uR"((=\s*RESULT)\s*[×xX✕](?=\s+[\d.\s]*\d\s*OPERATOR[^=]+=\s?\d++(?!\s*OPERATOR\s?\d+\s?=)))",
         u"\\1 ✗ "},
        {uR"((=RESULT ?|= RESULT)[×xX✕](?=\s+[\d.\s]*\d\s*OPERATOR[^=]+=))", u"\\1 ✗ "},
    };
    return all;
}

void rewrite(QString &text, const Rewrites &rewrites)
{
    for (const auto &[pattern, replacement] : rewrites)
        text.replace(pattern, replacement);
}

/// 1½ becomes 1又1⁄2.
QString withFractionsSpelled(const QString &line)
{
    QString text;
    for (const QChar c : line) {
        if (c.decompositionTag() != QChar::Fraction) {
            text += c;
            continue;
        }
        if (!text.isEmpty() && text.back().isDigit())
            text += u'又';
        text += c.decomposition();
    }
    return text;
}

const QRegularExpression &thousandsComma()
{
    static const QRegularExpression comma(uR"((?<=\d),(?=\d{3}(?!\d)))"_s);
    return comma;
}

/// True of `124+113,450-8`, where each comma stands between two sums that are written alike.
bool commasPartSums(const QString &text)
{
    static const QRegularExpression sum = sumPattern(uR"(^(?!0\d).*\d\s*OPERATOR)"_s);
    const QStringList parts = text.split(thousandsComma());
    return std::ranges::all_of(parts, [&](const QString &part) {
        return part.contains(sum) && part.contains(u'=') == parts.front().contains(u'=');
    });
}

} // namespace

bool hasCommaCells(const QString &text)
{
    static const QRegularExpression comma(uR"(,(?! |\d{3}(?!\d)))"_s);
    return text.contains(comma);
}

PlainLine plainLine(const QString &line, bool commaCells)
{
    // Neither a full-width comma nor a full-width space ever stands inside a number.
    QString text = withFractionsSpelled(line).replace(u'，', u'\t').replace(u'\u3000', u"  "_s);
    text = narrowed(text);
    rewrite(text, markupRewrites());
    if (text.contains(u'\\') || text.contains(u'$'))
        rewrite(text, latexRewrites());

    const bool guessed = text.contains(thousandsComma()) && !commasPartSums(text);
    if (guessed && !commaCells)
        text.remove(thousandsComma());
    text.replace(u',', u'\t').remove(u'"');
    rewrite(text, spellingRewrites());
    rewrite(text, letterRewrites());
    rewrite(text, crossRewrites());
    return {text, guessed};
}

} // namespace ws::arithmetic
