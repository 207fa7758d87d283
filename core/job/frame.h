// What the job adds around an exercise: header and footer, and a workbook's cover.
#pragma once

#include "core/job/job_spec.h"

namespace ws {

/// The words of one page's header and footer. Empty ones are left out.
struct Captions
{
    QString title;
    QString day;     ///< Left of the title.
    QString version; ///< Right of it.
    QString name;
    QString className;
    QString date;
    QString keyLabel; ///< On a key, it takes the place of the blanks.
    QString code;
    QString pageNumber;
    QString school;
    QString subtitle;
};

/// The layout of a page around its body. It is the same for every pupil and for the key.
class Frame
{
public:
    Frame(const JobSpec &spec, const SheetSettings &sheet);

    QSizeF pageSize() const { return m_pageSize; }
    /// Inside the margins.
    QRectF inner() const { return m_inner; }
    QRectF body() const;

    Drawing draw(const Captions &captions, Side side) const;

private:
    int blankRows() const;
    double titleHeight() const;
    double titleRoomMm() const;
    void drawTitle(Drawing &drawing, const Captions &captions) const;
    void drawBlanks(Drawing &drawing, const Captions &captions) const;

    QSizeF m_pageSize;
    QRectF m_inner;
    bool m_showTitle;
    bool m_hasSideLabels; ///< The day or the version, beside the title.
    bool m_hasFooter;
    int m_titleLines = 1;
    bool m_hasSchool;
    bool m_hasSubtitle;
    QList<Blank> m_blanks;
};

/// `captions.day` holds the dates that the book covers.
Drawing drawCover(const QRectF &inner, const Captions &captions);

} // namespace ws
