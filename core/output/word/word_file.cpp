#include "core/output/word/word_file.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/output/word/body.h"
#include "core/output/word/package.h"
#include "core/page/paper.h"

namespace ws {

namespace {

/// Word needs a paragraph after a table, and rounds each row up, so a page gets this much more.
constexpr double wordSlackMm = 3;

/// What the pages of one of Word's sections share.
struct WordSection
{
    QSizeF sizeMm;
    double marginMm = 0;
    bool isNumbered = false;
    int firstNumber = 0;
};

void writeSection(word::Markup &xml, const WordSection &section)
{
    using word::twips;
    xml.within("w:sectPr", [&] {
        xml.empty("w:footerReference",
                  {{"w:type", "default"}, {"r:id", word::footerId(section.isNumbered)}});
        xml.empty("w:pgSz", {{"w:w", twips(section.sizeMm.width())},
                             {"w:h", twips(section.sizeMm.height())},
                             {"w:orient", isLandscape(section.sizeMm) ? "landscape" : "portrait"}});
        const int margin = twips(section.marginMm);
        const double bottomMm = section.marginMm - wordSlackMm;
        xml.empty("w:pgMar", {{"w:top", margin},
                              {"w:right", margin},
                              {"w:bottom", twips(bottomMm)},
                              {"w:left", margin},
                              {"w:header", 0},
                              {"w:footer", twips(section.isNumbered ? bottomMm : bottomMm - 1)},
                              {"w:gutter", 0}});
        if (section.isNumbered)
            xml.empty("w:pgNumType", {{"w:start", section.firstNumber}});
    });
}

/// As low as a paragraph can be. It may end a section.
void endPage(word::Markup &xml, const WordSection *ending)
{
    xml.within("w:p", [&] {
        xml.within("w:pPr", [&] {
            xml.empty("w:spacing", {{"w:line", 20}, {"w:lineRule", "exact"}});
            if (ending)
                writeSection(xml, *ending);
        });
    });
}

QString describedPatch(const Job &job, const PageRef &page, const Patch &patch, Side side)
{
    if (page.sheet == PageRef::cover)
        return job.title();
    const Composition &body = *job.sheets()[page.sheet].body;
    const Section &section = body.sections()[patch.section];
    const Question question = section.dealt.questions.value(patch.block.question);
    if (question.text.isEmpty() || !section.generator->asksInWords())
        return body.outcomeOf(patch.section).title;
    return side == Side::Key ? (QStringList(question.text) + question.answers).join(u' ')
                             : question.text;
}

} // namespace

Result<QByteArray> toWordFile(const Job &job, Part part, const Progress &progress)
{
    const Job plain = job.unimposed();
    if (const auto printable = pagesOf(plain, {part}); !printable)
        return printable.error();
    const QList<int> leaves = leavesOf(plain, part);
    if (leaves.size() > maxWordPages) {
        return badSetting(Tr::tr("That makes %1 pages, and a Word file holds at most %2. Export a "
                                 "PDF, or ask for fewer sheets.")
                              .arg(leaves.size())
                              .arg(maxWordPages));
    }

    word::Markup xml;
    word::ParagraphWriter paragraphs(xml, job.spec().paper.palette);
    std::optional<WordSection> section;
    for (int index = 0; index < leaves.size(); ++index) {
        if (!progress.step(index, static_cast<int>(leaves.size())))
            return cancelled();
        const Leaf &leaf = plain.leaves()[leaves[index]];
        const PageRef page = *leaf.firstPage();
        const Side side = leaf.isKey ? Side::Key : Side::Sheet;
        PageParts parts = plain.partsOf(page, side);

        const WordSection own{parts.sizeMm, parts.marginMm,
                              job.spec().paper.pageNumbers && page.number > 0, page.number};
        const bool goesOn = section && section->sizeMm == own.sizeMm
                            && section->marginMm == own.marginMm
                            && section->isNumbered == own.isNumbered && page.number != 1;
        if (section)
            endPage(xml, goesOn ? nullptr : &*section);
        if (!goesOn)
            section = own;

        double headerMm = 0;
        for (const transcript::Paragraph &line : parts.header)
            headerMm += line.lineMm;
        parts.header.push_back({.lineMm = std::max(0.0, parts.bodyTopMm - headerMm - 1)});
        paragraphs.setSide(side);
        for (bool breaks = goesOn; const transcript::Paragraph &line : parts.header)
            paragraphs.write(line, {.startsPage = std::exchange(breaks, false)});
        word::writeBody(
            {std::move(parts.bands), parts.sizeMm.width() - 2 * parts.marginMm, side,
             [&](const Patch &patch) { return describedPatch(plain, page, patch, side); }},
            xml, paragraphs);
    }
    endPage(xml, nullptr);
    writeSection(xml, *section);
    return word::packaged(xml.bytes(), paragraphs.pictures());
}

} // namespace ws
