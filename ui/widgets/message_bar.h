#pragma once

#include "core/base/result.h"

#include <QScrollArea>

class QLabel;

namespace ws::ui {

/// In order of weight.
enum class Tone { Done, Warning, Error };

struct Message
{
    Tone tone = Tone::Done;
    QString text;
};

using Messages = QList<Message>;

Messages warningsOf(const QStringList &texts);
Messages messagesOf(const Error &error);

/// Warnings and errors, in place. It takes no room while there are none.
class MessageBar : public QScrollArea
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget *parent);

    void setMessages(const Messages &messages);
    QString text() const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitHeight();

    QLabel *m_label;
};

} // namespace ws::ui
