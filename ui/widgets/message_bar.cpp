#include "ui/widgets/message_bar.h"

#include "ui/tr.h"
#include "ui/widgets/controls.h"

#include <QLabel>

#include <array>

namespace ws::ui {

Messages warningsOf(const QStringList &texts)
{
    Messages messages;
    for (const QString &text : texts)
        messages.append({Tone::Warning, text});
    return messages;
}

Messages messagesOf(const Error &error)
{
    if (error.cause == Error::Cause::Cancelled)
        return {{Tone::Warning, Tr::tr("Cancelled. Nothing was printed or written.")}};
    return {{Tone::Error, error.message}};
}

MessageBar::MessageBar(QWidget *parent) : QScrollArea(parent), m_label(plainLabel({}, this))
{
    m_label->setWordWrap(true);
    m_label->setMargin(7);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWidget(m_label);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(Tr::tr("Messages"));
    hide();
}

void MessageBar::setMessages(const Messages &messages)
{
    QStringList lines;
    Tone tone = Tone::Done;
    for (const Message &message : messages) {
        lines.append(message.text);
        tone = std::max(tone, message.tone);
    }
    // Both colours are set, so that the text reads in a light or a dark palette.
    constexpr std::array<QRgb, 3> grounds{0xffdcf1dd, 0xfffff1c2, 0xfffddcd9};
    QPalette colours = m_label->palette();
    colours.setColor(QPalette::Window, grounds.at(static_cast<size_t>(tone)));
    colours.setColor(QPalette::WindowText, Qt::black);
    m_label->setPalette(colours);
    m_label->setText(lines.join(u'\n'));
    setAccessibleDescription(text());
    fitHeight();
    setVisible(!lines.isEmpty());
}

QString MessageBar::text() const
{
    return m_label->text();
}

void MessageBar::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    fitHeight();
}

void MessageBar::fitHeight()
{
    const int most = 4 * fontMetrics().lineSpacing() + 2 * m_label->margin();
    setFixedHeight(std::clamp(m_label->heightForWidth(width()), 0, most));
}

} // namespace ws::ui
