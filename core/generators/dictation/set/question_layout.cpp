#include "core/generators/dictation/set/question_layout.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/dictation/set/blank.h"
#include "core/generators/dictation/set/caption.h"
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
    Phrases prompt;
    Blank blank;
};

struct Arrangement
{
    Packing packing;
    /// From the number to the blank when prompts stand beside their blanks; otherwise unset.
    std::optional<double> promptMm;
};

class QuestionLayout
{
public:
    QuestionLayout(const Quiz &quiz, const Settings &settings, const Room &room)
        : m_quiz(quiz), m_settings(settings), m_room(room), m_font(printFont(settings)),
          m_numberMm(numberWidth(quiz.items.size(), m_font)),
          m_correctionMm(settings.correction && quiz.mode != Mode::Trace ? 0.25 * room.area.width()
                                                                         : 0)
    {
        for (const QuizItem &item : quiz.items) {
            m_tasks.append({promptOf(item, m_font), Blank(item, settings)});
            m_lettered = m_lettered || (!item.asksMeaning() && !hasHanzi(item.entry.term));
        }
    }

    Result<Run> run() const
    {
        const Result<Arrangement> arrangement = bestArrangement();
        if (!arrangement)
            return arrangement.error();
        return ifItFits(runOf(*arrangement, m_tasks.size()), m_quiz, m_room);
    }

private:
    Packing columns(int count) const
    {
        return {.columns = count,
                .columnGapMm = count > 3 ? 3.0 : 5.0,
                .fillsRows = true,
                .asideMm = m_correctionMm};
    }
    /// What `span` columns leave after the number.
    double roomMm(const Packing &grid, int span = 1) const
    {
        return grid.widthOf(span, m_room.area.width()) - m_numberMm;
    }
    double shortestBlankMm() const { return 7 * m_settings.bandMm; }

    /// Prompts beside blanks, if nearly every question then keeps to one column.
    std::optional<Arrangement> besideIn(const Packing &grid) const
    {
        // Pinyin stands above its word, as in a school test.
        if (m_room.mixed && m_quiz.isFromPinyin())
            return std::nullopt;
        const double room = roomMm(grid);
        const double widest =
            std::min(room - shortestBlankMm(), (grid.columns == 1 ? 0.3 : 0.5) * room)
            - promptGapMm;
        if (widest < 2 * m_font.sizeMm && m_quiz.mode != Mode::Listening)
            return std::nullopt;
        const QList<Task> sample = m_tasks.mid(0, sampleSize);
        double promptMm = 0;
        for (const Task &task : sample) {
            const Caption caption(task.prompt, m_font, widest);
            // The lowest arrangement would otherwise be one that breaks short prompts in two.
            if (m_room.mixed && grid.columns > 2 && caption.lineCount() > 1)
                return std::nullopt;
            if (caption.lineCount() == 1 || caption.lineCount() == 2)
                promptMm = std::max(promptMm, caption.widthMm() + promptGapMm);
        }
        const Arrangement arrangement{grid, promptMm};
        const auto misfits = std::ranges::count_if(
            sample, [&](const Task &task) { return !besideSpan(task, arrangement, 1); });
        if (m_quiz.mode != Mode::Listening && misfits > sample.size() / 8)
            return std::nullopt;
        return arrangement;
    }

    /// From the roomiest to the densest.
    QList<Arrangement> arrangements() const
    {
        const auto fits = [&](int count) { return roomMm(columns(count)) >= shortestBlankMm(); };
        const double totalMm = m_room.area.width() - m_correctionMm;
        const int fixed = m_quiz.mode == Mode::Trace ? 1 : m_settings.columns;
        const int fewest = fixed > 0 ? fixed : std::max(1, qRound(totalMm / 85));
        const int most = fixed > 0 ? fixed : std::max(1, qRound(totalMm / 40));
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
        double least = std::numeric_limits<double>::max();
        for (const Arrangement &arrangement : all) {
            const Result<double> paper =
                paperFor(runOf(arrangement, std::min(m_tasks.size(), sampleSize)), m_quiz, m_room);
            if (paper && *paper < least) {
                least = *paper;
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
            if (promptMm + task.blank.naturalWidthMm() <= roomMm(arrangement.packing, span))
                return span;
        }
        return std::nullopt;
    }

    Caption besideCaption(const Task &task, double promptMm) const
    {
        return {task.prompt, m_font, promptMm - promptGapMm + 0.01};
    }

    Block blockOf(int index, const Arrangement &arrangement) const
    {
        const Task &task = m_tasks[index];
        const Packing &grid = arrangement.packing;
        const double lineMm = task.blank.writingLines().lineMm();
        const auto beside =
            arrangement.promptMm ? besideSpan(task, arrangement, grid.columns) : std::nullopt;

        int span = beside.value_or(1);
        const auto room = [&] { return roomMm(grid, span); };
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
                if (span == grid.columns
                    || (task.blank.naturalWidthMm() <= room() && caption.lineCount() <= 2))
                    break;
            }
            captionTop = -caption.heightMm() - (caption.lineCount() > 0 ? 0.6 : 0);
        }

        // The blocks of a row hang from the tops of their blanks, so that the lines run on.
        const double level = edgeMm + std::max(0.0, -captionTop);
        const double below =
            std::max(task.blank.heightMm(room() - blankLeft), captionTop + caption.heightMm());
        const double numberMiddle =
            caption.lineCount() > 0 ? captionTop + lineHeight(m_font) / 2 : lineMm / 2;
        const auto draw = [=, blank = task.blank, left = m_numberMm](Drawing &drawing,
                                                                     double widthMm) {
            caption.draw(drawing, {left, level + captionTop});
            blank.draw(drawing, {left + blankLeft, level}, widthMm - left - blankLeft);
        };
        const auto transcribe = [=, left = m_numberMm, font = m_font](Side side, double widthMm) {
            const double promptTop =
                level
                + (caption.lineCount() > 0 ? captionTop : numberMiddle - lineHeight(font) / 2);
            const transcript::Paragraph prompt = paragraphOf(task.prompt, font, {left, promptTop});
            const double start = left + blankLeft;
            if (!beside && caption.lineCount() > 0)
                return Transcript{
                    {{prompt, task.blank.paragraph(side, {start, 0}, widthMm - start)}}};
            return Transcript{
                {{prompt}}, {{task.blank.paragraph(side, {start, level}, widthMm - start)}, start}};
        };
        return {.size = {m_numberMm + room(), level + below + edgeMm},
                .draw = draw,
                .question = index,
                .numberAt = numberPlace(m_numberMm, level + numberMiddle, m_font),
                .levelMm = level,
                .span = span,
                .transcribe = transcribe};
    }

    /// Of the first `count` questions.
    Run runOf(const Arrangement &arrangement, qsizetype count) const
    {
        Run run{.packing = arrangement.packing, .numbering = numberingFor(m_font)};
        for (int index = 0; index < count; ++index)
            run.blocks.push_back(blockOf(index, arrangement));
        const double band = m_settings.bandMm;
        // With no prompts between them, two sets of four lines must be more than a band apart.
        const bool banded = m_lettered && isBanded(m_settings.ruling);
        const double least = arrangement.promptMm && banded ? 1.2 * band : 0.85 * band;
        spaceRows(run.packing, least, 4.2 * band, m_room);
        if (m_correctionMm > 0)
            addCorrections(run);
        return run;
    }

    void addCorrections(Run &run) const;

    const Quiz &m_quiz;
    const Settings &m_settings;
    Room m_room;
    Font m_font;
    double m_numberMm;
    double m_correctionMm; ///< The width of the column, its gutter included.
    QList<Task> m_tasks;
    bool m_lettered = false; ///< Whether any answer is a word in an alphabet.
};

void QuestionLayout::addCorrections(Run &run) const
{
    constexpr double gutterMm = 6;
    const QRectF head(m_room.area.width() - m_correctionMm + gutterMm, 0, m_correctionMm - gutterMm,
                      lineHeight(m_font) + 1);
    const QString heading = Tr::tr("Corrections");
    const Font font = fittedFont(heading, m_font, head.width() - 0.5);
    const auto drawHead = [=](Drawing &drawing, double) {
        drawing.text(heading, {head.center().x(), centredBaseline(head.center().y(), font)}, font,
                     Ink::Text, Align::Centre);
    };
    run.pageTop = Block{{m_room.area.width(), head.height()}, drawHead};
    run.pageTop->transcribe = [=](Side, double) {
        return Transcript{
            {{{{Phrase{heading, font}}, head.height(), head.left(), 0, Align::Centre}}}};
    };

    const WritingLines lines(m_settings, m_lettered);
    run.drawAside = [=](Drawing &drawing, const QList<RowPlace> &rows) {
        for (const RowPlace &row : rows) {
            lines.draw(drawing, {head.left(), row.levelMm}, head.width(),
                       lines.linesWithin(row.bottomMm - edgeMm - row.levelMm));
        }
        const double x = head.left() - gutterMm / 2;
        drawing.line({x, rows.first().topMm - head.height() + edgeMm},
                     {x, rows.last().bottomMm - edgeMm}, Ink::Rule, {0.25, Dash::Dashed});
    };
}

} // namespace

Result<Run> setQuestions(const Quiz &quiz, const Settings &settings, const Room &room)
{
    return QuestionLayout(quiz, settings, room).run();
}

} // namespace ws::dictation
