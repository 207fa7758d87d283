#include "core/generators/dictation/question_layout.h"

#include "core/base/tr.h"
#include "core/generators/dictation/blank.h"
#include "core/generators/dictation/caption.h"
#include "core/generators/dictation/clues.h"
#include "core/page/text.h"

#include <algorithm>
#include <limits>

namespace ws::dictation {
namespace {

/// Between a prompt and the blank beside it.
constexpr double promptGapMm = 2;
/// Arrangements are compared on this many questions, so that a long list is laid out only once.
constexpr qsizetype sampleSize = 150;

struct Task
{
    QString term;
    Phrases prompt;
    Blank blank;
};

struct Arrangement
{
    Columns columns;
    /// From the number to the blank when prompts stand beside their blanks; otherwise unset.
    std::optional<double> promptMm;
};

class QuestionLayout
{
public:
    QuestionLayout(const Quiz &quiz, const Settings &settings, QSizeF area)
        : m_settings(settings), m_mode(quiz.mode), m_area(area), m_font(printFont(settings)),
          m_numberMm(numberWidth(quiz.questions.size(), m_font)),
          m_correctionMm(settings.correction && quiz.mode != Mode::Trace ? 0.25 * area.width() : 0)
    {
        for (const Question &question : quiz.questions) {
            m_tasks.append({question.entry.term, promptOf(question, quiz.mode, m_font),
                            Blank(question, quiz.mode, settings)});
            m_lettered =
                m_lettered || (question.asked == Asked::Term && !hasHanzi(question.entry.term));
        }
    }

    Result<Pages> pages() const
    {
        const Result<Arrangement> arrangement = bestArrangement();
        if (!arrangement)
            return arrangement.error();
        Result<BlockPages> blocks = flow(*arrangement, m_tasks.size());
        if (!blocks)
            return blocks.error();
        return m_correctionMm > 0 ? withCorrections(*blocks) : pagesOf(std::move(*blocks));
    }

private:
    Columns columns(int count) const
    {
        return {count, m_area.width() - m_correctionMm, count > 3 ? 3.0 : 5.0};
    }
    double shortestBlankMm() const { return 7 * m_settings.bandMm; }
    double headingMm() const { return m_correctionMm > 0 ? lineHeight(m_font) + 1 : 0; }

    /// Prompts beside blanks, if nearly every question then keeps to one column.
    std::optional<Arrangement> besideIn(const Columns &grid) const
    {
        const double room = grid.widthOf(1) - m_numberMm;
        const double widest =
            std::min(room - shortestBlankMm(), (grid.count == 1 ? 0.3 : 0.5) * room) - promptGapMm;
        if (widest < 2 * m_font.sizeMm && m_mode != Mode::Listening)
            return std::nullopt;
        const QList<Task> sample = m_tasks.mid(0, sampleSize);
        double promptMm = 0;
        for (const Task &task : sample) {
            const Caption caption(task.prompt, m_font, widest);
            if (caption.lineCount() == 1 || caption.lineCount() == 2)
                promptMm = std::max(promptMm, caption.widthMm() + promptGapMm);
        }
        const Arrangement arrangement{grid, promptMm};
        const auto misfits = std::ranges::count_if(
            sample, [&](const Task &task) { return !besideSpan(task, arrangement, 1); });
        if (m_mode != Mode::Listening && misfits > sample.size() / 8)
            return std::nullopt;
        return arrangement;
    }

    /// From the roomiest to the densest.
    QList<Arrangement> arrangements() const
    {
        const auto fits = [&](int count) {
            return columns(count).widthOf(1) - m_numberMm >= shortestBlankMm();
        };
        const int fixed = m_mode == Mode::Trace ? 1 : m_settings.columns;
        const int fewest = fixed > 0 ? fixed : std::max(1, qRound(columns(1).totalMm / 85));
        const int most = fixed > 0 ? fixed : std::max(1, qRound(columns(1).totalMm / 40));
        QList<Arrangement> all;
        for (int count = fewest; count <= most && fits(count); ++count) {
            if (const auto beside = besideIn(columns(count)))
                all.append(*beside);
            all.append({columns(count)});
        }
        if (all.isEmpty() && fixed == 0 && fits(1))
            all.append({columns(1)});
        return all;
    }

    Result<Arrangement> bestArrangement() const
    {
        const QList<Arrangement> all = arrangements();
        if (all.isEmpty()) {
            return badSetting(Tr::tr("The blanks would be too short to write in. Choose fewer "
                                     "columns, a smaller letter size or larger paper."));
        }
        Arrangement best = all.first();
        int fewestPages = std::numeric_limits<int>::max();
        for (const Arrangement &arrangement : all) {
            const Result<BlockPages> trial =
                flow(arrangement, std::min(m_tasks.size(), sampleSize));
            if (trial && trial->count() < fewestPages) {
                fewestPages = trial->count();
                best = arrangement;
            }
        }
        return best;
    }

    /// The columns, up to `most`, in which the prompt and one line of blank stand side by side.
    std::optional<int> besideSpan(const Task &task, const Arrangement &arrangement, int most) const
    {
        const double promptMm = *arrangement.promptMm;
        const Caption caption = besideCaption(task, promptMm);
        if (caption.lineCount() > 2 || caption.widthMm() > promptMm)
            return std::nullopt;
        for (int span = 1; span <= most; ++span) {
            if (m_numberMm + promptMm + task.blank.naturalWidthMm()
                <= arrangement.columns.widthOf(span))
                return span;
        }
        return std::nullopt;
    }

    Caption besideCaption(const Task &task, double promptMm) const
    {
        return {task.prompt, m_font, promptMm - promptGapMm + 0.01};
    }

    Block blockOf(qsizetype index, const Arrangement &arrangement) const
    {
        const Task &task = m_tasks[index];
        const Columns &grid = arrangement.columns;
        const double lineMm = task.blank.writingLines().lineMm();
        const auto beside =
            arrangement.promptMm ? besideSpan(task, arrangement, grid.count) : std::nullopt;

        int span = beside.value_or(1);
        const auto room = [&] { return grid.widthOf(span) - m_numberMm; };
        Caption caption;
        double captionTop = 0;
        double blankLeft = 0;
        if (beside) {
            caption = besideCaption(task, *arrangement.promptMm);
            captionTop = (lineMm - caption.heightMm()) / 2;
            blankLeft = *arrangement.promptMm;
        } else {
            for (;; ++span) {
                caption = Caption(task.prompt, m_font, room());
                if (span == grid.count
                    || (task.blank.naturalWidthMm() <= room() && caption.lineCount() <= 2))
                    break;
            }
            captionTop = -caption.heightMm() - (caption.lineCount() > 0 ? 0.6 : 0);
        }

        const double numberMiddle =
            caption.lineCount() > 0 ? captionTop + lineHeight(m_font) / 2 : lineMm / 2;
        const double blankMm = room() - blankLeft;
        const auto draw = [=, blank = task.blank, font = m_font, numberMm = m_numberMm](
                              Drawing &drawing, QPointF origin, double widthMm) {
            origin.rx() += numberMm;
            drawNumber(drawing, index + 1, origin.x(), origin.y() + numberMiddle, font);
            caption.draw(drawing, origin + QPointF(0, captionTop));
            blank.draw(drawing, origin + QPointF(blankLeft, 0), widthMm - numberMm - blankLeft);
        };
        return {task.term, span, std::max(0.0, -captionTop),
                std::max(task.blank.heightMm(blankMm), captionTop + caption.heightMm()), draw};
    }

    Result<BlockPages> flow(const Arrangement &arrangement, qsizetype count) const
    {
        QList<Block> blocks;
        for (qsizetype index = 0; index < count; ++index)
            blocks.append(blockOf(index, arrangement));
        const double band = m_settings.bandMm;
        // With no prompts between them, two sets of four lines must be more than a band apart.
        const bool banded = m_lettered && m_settings.ruling == Ruling::FourLines;
        const double least = arrangement.promptMm && banded ? 1.2 * band : 0.85 * band;
        return BlockPages::flow(blocks, arrangement.columns, edgeMm + headingMm(),
                                m_area.height() - edgeMm, {least, 4.2 * band});
    }

    Pages withCorrections(const BlockPages &blocks) const;

    Settings m_settings;
    Mode m_mode;
    QSizeF m_area;
    Font m_font;
    double m_numberMm;
    double m_correctionMm; ///< The width of the column, its gutter included.
    QList<Task> m_tasks;
    bool m_lettered = false; ///< Whether any answer is a word in an alphabet.
};

Pages QuestionLayout::withCorrections(const BlockPages &blocks) const
{
    constexpr double gutterMm = 6;
    const QRectF column(m_area.width() - m_correctionMm + gutterMm, 0, m_correctionMm - gutterMm,
                        headingMm());
    const QString heading = Tr::tr("Corrections");
    const Font font = fittedFont(heading, m_font, column.width() - 0.5);
    const WritingLines lines(m_settings, m_lettered);
    const auto draw = [=](int index) {
        Drawing body = blocks.draw(index);
        body.text(heading, {column.center().x(), centredBaseline(column.center().y(), font)}, font,
                  Ink::Text, Align::Centre);
        double bottom = 0;
        for (const BlockPages::Row &row : blocks.rows(index)) {
            lines.draw(body, {column.left(), row.levelMm}, column.width(),
                       lines.linesWithin(row.belowMm));
            bottom = row.levelMm + row.belowMm;
        }
        const double x = column.left() - gutterMm / 2;
        body.line({x, edgeMm}, {x, bottom}, Ink::Rule, {0.25, Dash::Dashed});
        return body;
    };
    return {blocks.count(), draw};
}

} // namespace

Result<Pages> layOutQuestions(const Quiz &quiz, const Settings &settings, QSizeF area)
{
    return QuestionLayout(quiz, settings, area).pages();
}

} // namespace ws::dictation
